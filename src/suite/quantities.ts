import { SetupError } from '../vocabulary/errors.ts';
import type { Viewport } from './test.ts';

/** Timers overflow at about 24 days, and then fire at once. */
const LONGEST_SECONDS = 86_400;
const LARGEST_SIDE = 10_000;

/** `setting` is the flag, the input, or the file, line and key. */
export const badValue = (setting: string, text: string, expected: string): SetupError =>
  new SetupError(`${setting} is "${text}". Expected ${expected}.`);

export function parseViewport(text: string, setting: string): Viewport {
  const [width = 0, height = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
    throw badValue(setting, text, `a width and height of up to ${LARGEST_SIDE} pixels, such as 1280x720`);
  }
  return { width, height };
}

/** Seconds in, milliseconds out. */
export function parseSeconds(text: string, setting: string): number {
  const seconds = Number(/^(\d*\.?\d+)\s*(?:s|seconds?)?$/.exec(text.trim())?.[1]);
  if (!(seconds > 0 && seconds <= LONGEST_SECONDS)) {
    throw badValue(setting, text, `seconds, above 0 and up to ${LONGEST_SECONDS}, such as 30`);
  }
  return Math.ceil(seconds * 1000);
}

/** Entries on lines of their own or between commas. */
export const parseList = (text: string): string[] =>
  text
    .split(/[,\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
