import { stripVTControlCharacters } from 'node:util';

/** Control characters, and those that reorder the text round them. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Untrusted text made safe for a log. A terminal obeys control characters, and a CI runner obeys `::command::` at the
 * start of a line and `##[command]` anywhere.
 */
export function plain(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(/##(?=(?:vso|teamcity)?\[)/gi, '## ');
}

export const plainLine = (text: string): string => plain(plain(text).replace(/\s+/g, ' ').trim());
