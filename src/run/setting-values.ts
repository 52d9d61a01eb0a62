import type { Redactor } from '../secrets/redactor.ts';
import { badValue, parseList } from '../suite/quantities.ts';
import { SetupError } from '../vocabulary/errors.ts';
import type { Settings } from './settings.ts';

// Each parser takes the text and the name of its flag or input, and throws a SetupError that shows both.
export { badValue, parseList, parseSeconds, parseViewport } from '../suite/quantities.ts';

export function parseShard(text: string, setting: string): NonNullable<Settings['shard']> {
  const [index = 0, count = 0] = /^(\d{1,6})\s*\/\s*(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw badValue(setting, text, 'I/N with I from 1 to N, such as 2/4');
  return { index, count };
}

export function parseCount(text: string, setting: string, least: number): number {
  const count = /^\d{1,6}$/.test(text.trim()) ? Number(text) : -1;
  if (count < least) throw badValue(setting, text, `a whole number, ${least} or more`);
  return count;
}

export function parseUsd(text: string, setting: string): number {
  const amount = /^\$?(\d*\.?\d+)$/.exec(text.trim())?.[1];
  if (amount === undefined) throw badValue(setting, text, 'US dollars, such as 0.50');
  return Number(amount);
}

/** As typed, less any closing slash, so that `{{base_url}}/login` has only one. */
export function parseUrl(text: string, setting: string): string {
  const url = text.trim();
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
    throw badValue(setting, text, 'a URL that starts with http:// or https://');
  }
  return url.replace(/\/+$/, '');
}

export function parseOrigins(text: string, setting: string): string[] {
  return parseList(text.replaceAll(' ', ',')).map((entry) => {
    if (!/^https?:\/\/[^/?#*@]+\/?$/i.test(entry) || !URL.canParse(entry)) {
      throw badValue(setting, entry, 'an origin with no path or wildcard, such as https://login.example.com');
    }
    return new URL(entry).origin;
  });
}

type CacheWish = 'off' | 'refresh' | 'strict';

const CONFLICTS: [CacheWish, CacheWish, string][] = [
  ['strict', 'refresh', 'one forbids changes to the journals and the other replaces them'],
  ['strict', 'off', 'with no journals, nothing can be found stale'],
  ['refresh', 'off', 'with no journals, there is nothing to refresh'],
];

/** `names` says what the user calls each wish, such as `--no-cache` for `off`. */
export function cacheMode(
  wishes: Partial<Record<CacheWish, boolean>>,
  names: Record<CacheWish, string>,
): Settings['cache'] {
  for (const [one, other, why] of CONFLICTS) {
    if (wishes[one] && wishes[other])
      throw new SetupError(`${names[one]} cannot be used with ${names[other]}: ${why}.`);
  }
  return (['off', 'refresh', 'strict'] as const).find((wish) => wishes[wish]) ?? 'on';
}

/** Rote's keys, the Action's inputs, the runner's tokens, and the files through which a step commands the runner. */
const WITHHELD =
  /^(?:ROTE_SIGNING_KEY|ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|INPUT_.*|ACTIONS_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;

/** The environment for the app and the browser. */
export function childEnvironment(env: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value === undefined || WITHHELD.test(name) ? [] : [[name, value]])),
  );
}

/** Local model servers take any word for a key, and hiding a word such as "test" would garble every report. */
const SHORTEST_REAL_KEY = 8;

/** Rote's own keys are no variables, so a test cannot type them, but no message may show them either. */
export function hideOwnKeys(redactor: Redactor, keys: Record<string, string | undefined>): void {
  for (const [name, key = ''] of Object.entries(keys)) if (key.length >= SHORTEST_REAL_KEY) redactor.add(name, key);
}
