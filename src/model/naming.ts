// The model may find the control that a step names under other wording. It may never take another for it.

import { changeOfMeaning } from '../heal/meaning.ts';
import { HYPHENATED_PROSE } from '../language/literals.ts';
import { hasPhrase, looseKey, nameKey, undecorated, wordsOf } from '../page/phrases.ts';
import type { Intent } from '../vocabulary/intents.ts';
import { plainestReading } from '../vocabulary/readings.ts';
import type { Fingerprint } from '../vocabulary/targets.ts';
import { contentWords, isDatum, quotesIn, sharesWord, tokensOf } from './terms.ts';

export interface Name {
  text: string;
  /** A quotation or a datum is exact. A capital letter marks a label copied from the screen. The rest describe. */
  force: 'exact' | 'label' | 'description';
}

type Control = Pick<Fingerprint, 'name' | 'icon' | 'isData'>;

const SYNONYMS = [
  /^(log|sign)(in|on)$/,
  /^(log|sign)(out|off)$/,
  /^(signup|register)$/,
  /^(delete|remove)$/,
  /^(setting|preference)$/,
];

export function nameIn(step: string, text: string): Name {
  const isQuoted = quotesIn(step).some((quote) => nameKey(quote) === nameKey(text));
  const isData =
    text.includes('{{') ||
    tokensOf(text).every((token) => isDatum(token) || (/\w-\w/.test(token) && !HYPHENATED_PROSE.test(token)));
  return { text, force: isQuoted || isData ? 'exact' : /^\p{Lu}/u.test(text) ? 'label' : 'description' };
}

/** The name of the control that the intent works, in its least literal reading, which has shed places and nouns. */
export function namesOfIntent(step: string, intent: Intent): Name[] {
  if ('routine' in intent && intent.routine === 'operate') return [];
  if ('option' in intent) return [nameIn(step, intent.option)];
  const readings = 'target' in intent ? (intent.target?.readings ?? []) : [];
  const names = readings.flatMap(({ name }) => (name ? nameIn(step, name) : []));
  return names.toSorted((a, b) => a.text.length - b.text.length).slice(0, 1);
}

/** The rows that the intent's words pick by name. */
export function rowsOfIntent(step: string, intent: Intent): string[] {
  const places = ('target' in intent && intent.target && plainestReading(intent.target).places) || [];
  return places.flatMap(({ name, kind, relation }) => {
    const force = name && nameIn(step, name).force;
    const isRow = kind === 'row' || kind === 'item' || relation === 'near';
    return name && (force === 'exact' || (isRow && force === 'label') || (kind === 'row' && !name.includes(' ')))
      ? name
      : [];
  });
}

export const destroys = ({ name, icon = '' }: Control): boolean =>
  /destroys/.test(changeOfMeaning('', name || icon) ?? '');

/** In a step that words could not read: what follows a verb of clicking, if it is written as a name. */
export function clickedNames(step: string): Name[] {
  const after = step.matchAll(
    /\b(?:[Cc]lick|[Tt]ap|[Pp]ress|[Hh]it|[Cc]hoose|[Pp]ick|[Ff]ollow)(?: on)?(?: the)? (["“'‘].*|\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*(?= (?:button|link|tab)\b))/gu,
  );
  return [...after]
    .map(([, rest = '']) => (/^\p{Lu}/u.test(rest) ? rest : quotesIn(rest)[0]))
    .flatMap((text) => (text && !/^(enter|escape|tab)$|\w\+\w/i.test(text) ? nameIn(step, text) : []));
}

const keysOf = (text: string): string[] => wordsOf(undecorated(text)).map(looseKey);

/** "Dependents" and "Dependencies". */
function hasTwinWord(a: string, b: string): boolean {
  const [ours, theirs] = [keysOf(a), keysOf(b)];
  const isTwin = (word: string, other: string): boolean =>
    word.length > 5 && word.slice(0, 6) === other.slice(0, 6) && !other.startsWith(word) && !word.startsWith(other);
  return ours.some(
    (word) => !theirs.includes(word) && theirs.some((other) => !ours.includes(other) && isTwin(word, other)),
  );
}

/** So like the name that it cannot be a mere way to it, such as a menu. */
export const resembles = ({ text }: Name, { name }: Control): boolean =>
  sharesWord(text, name) || hasTwinWord(text, name);

/** Whether the control can be the one that the step calls so. `name` has its variables filled in. */
export function bears({ text, force }: Name, control: Control, step: string): boolean {
  const { name, icon = '', isData } = control;
  if (nameKey(undecorated(name)) === nameKey(text) || looseKey(name) === looseKey(text)) return true;
  if (SYNONYMS.some((same) => same.test(looseKey(text)) && same.test(looseKey(name)))) return force !== 'exact';
  if (!/[\p{L}\p{N}]/u.test(name)) return force === 'description' || !changeOfMeaning(text, icon);
  const change = changeOfMeaning(text, name);
  if (force === 'description')
    return !hasTwinWord(text, name) && !(change && (sharesWord(text, name) || /destroys/.test(change)));
  if (change) return false;
  const said = keysOf(step);
  const addsNothing = keysOf(name).every((word) => said.includes(word) || /^\d+$/.test(word));
  if (force === 'exact' || isData) return hasPhrase(name, text) && addsNothing;
  return hasPhrase(name, text) || (addsNothing && contentWords(name).length > 0 && hasPhrase(text, name));
}
