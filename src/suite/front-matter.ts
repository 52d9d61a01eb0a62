import { distance } from 'fastest-levenshtein';
import { isVariableName } from '../secrets/names.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { type Entry, readMapping } from './mapping.ts';
import { badValue, parseList, parseSeconds, parseViewport } from './quantities.ts';
import type { Test } from './test.ts';

export interface FrontMatter extends Partial<Pick<Test, 'tags' | 'skip' | 'allowStatuses' | 'viewport' | 'timeoutMs'>> {
  auth?: { name: string; setting: string };
}

const READERS: Record<string, (text: string, setting: string) => FrontMatter> = {
  version(text, setting) {
    if (!/^[12](?:\.0)?$/.test(text)) throw badValue(setting, text, '1 or 2');
    return {};
  },
  auth(name, setting) {
    if (!isVariableName(name)) throw badValue(setting, name, 'the name of a login, such as admin for admin_auth.md');
    return { auth: { name, setting } };
  },
  tags: (text) => ({ tags: text.split(/[\s,]+/).filter(Boolean) }),
  skip(text, setting) {
    if (text === '') throw badValue(setting, text, 'true, false or a reason');
    if (/^(?:false|no|off|0)$/i.test(text)) return {};
    return { skip: /^(?:true|yes|on|1)$/i.test(text) ? 'marked skip' : text };
  },
  'allow-status'(text, setting) {
    const statuses = parseList(text);
    if (statuses.length === 0 || !statuses.every((status) => /^[45]\d\d$/.test(status))) {
      throw badValue(setting, text, 'statuses from 400 to 599, such as 503 or [500, 503]');
    }
    return { allowStatuses: statuses.map(Number) };
  },
  viewport: (text, setting) => ({ viewport: parseViewport(text, setting) }),
  timeout: (text, setting) => ({ timeoutMs: parseSeconds(text, setting) }),
};

/** The body keeps blank lines in place of the front matter, so that its line numbers are the file's. */
export async function splitFrontMatter(text: string, file: string): Promise<{ settings: FrontMatter; body: string }> {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.trim() !== '');
  if (lines[start]?.trim() !== '---') return { settings: {}, body: text };
  const end = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)$/.test(line.trim()));
  if (end < 0)
    throw new SetupError(`${file}:${start + 1}: The front matter is never closed. End it with a line of ---.`);

  const yaml = '\n'.repeat(start + 1) + lines.slice(start + 1, end).join('\n');
  const entries = await readMapping(yaml, file, 'YAML');
  return {
    settings: Object.assign({}, ...entries.map(readEntry)),
    body: '\n'.repeat(end + 1) + lines.slice(end + 1).join('\n'),
  };
}

/** Other keys, such as `owner`, are the user's own, unless they look like a slip of the hand. */
function readEntry({ key, value, where }: Entry): FrontMatter {
  const [known, read] = Object.entries(READERS).find(([name]) => isNearly(key, name)) ?? [];
  if (!read) return {};
  if (key !== known) throw new SetupError(`${where}: Front matter has no "${key}". Did you mean "${known}"?`);
  const parts = [value ?? ''].flat();
  if (!parts.every((part) => typeof part === 'string')) {
    throw new SetupError(`${where}: Expected the value of ${key} to be plain text or a list.`);
  }
  return read(parts.join(', ').trim(), `${where}: ${key}`);
}

function isNearly(key: string, known: string): boolean {
  const typed = key.toLowerCase().replace(/(?:ped|[-_]?(?:ms|seconds))$/, '');
  const letters = (word: string): string => [...word].sort().join('');
  return distance(typed, known) <= Math.ceil(known.length / 4) || letters(typed) === letters(known);
}
