import { createHash } from 'node:crypto';
import { PLACEHOLDER } from '../secrets/names.ts';
import { QUOTED } from '../suite/quotes.ts';
import type { Test, Viewport } from '../suite/test.ts';

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The form of a test hash, and so of every id on a shelf. */
export const isJournalId = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

const straightened = (text: string): string => text.replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"');

/** The same for every way to type one step. What is between quotes may be typed into the app, so it stays as it is. */
export function normaliseStep(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .split('\n')
    .map((line) => line.trim())
    .join(' ')
    .replace(PLACEHOLDER, '{{$1}}')
    .split(QUOTED)
    .map((part, index) =>
      index % 2 ? part.replace(/^.|.$/g, straightened) : straightened(part).replace(/\s+/g, ' ').normalize('NFC'),
    )
    .join('')
    .trim();
}

/** Covers what the test does and where: not its path, title or the values of its variables. */
export function testHash(test: Test, viewport: Viewport): string {
  const words = (steps: Test['steps'] = []): string[] => steps.map(({ text }) => normaliseStep(text));
  const { width, height } = test.viewport ?? viewport;
  return sha256(JSON.stringify([words(test.steps), words(test.auth?.steps), width, height]));
}

/** Where a failing test's verified steps are kept, apart from the journal that a pass would write. */
export const draftId = (hash: string): string => sha256(`draft ${hash}`);
