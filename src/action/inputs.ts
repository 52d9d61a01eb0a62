import { getInput } from '@actions/core';
import { badValue } from '../run/setting-values.ts';

/** An input that is empty, as a missing secret or an unset expression is, counts as not given. */
export function input<T>(name: string, parse: (text: string, setting: string) => T): T | undefined {
  const text = getInput(name);
  return text === '' ? undefined : parse(text, labelOf(name));
}

export const textInput = (name: string): string | undefined => input(name, (text) => text);

export const flagInput = (name: string): boolean | undefined =>
  input(name, (text, setting) => {
    if (!/^(?:true|false)$/i.test(text)) throw badValue(setting, text, 'true or false');
    return text.toLowerCase() === 'true';
  });

export const labelOf = (name: string): string => `The input "${name}"`;
