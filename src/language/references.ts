// "It", "its" and "that card": words that point back at the step before.

import { type Intent, targetOf } from '../vocabulary/intents.ts';
import { plainestReading } from '../vocabulary/readings.ts';
import type { Query, Target } from '../vocabulary/targets.ts';
import { Mask } from './masking.ts';
import { areaOf, hasKind, inside } from './targets.ts';

type Read = (step: string) => Intent[] | undefined;

const IT_SHOWS =
  /^((?:and |then |now )?(?:(?:verify|check|confirm|ensure|make sure|expect)(?: that)? )?)(?:it |(?=should ))(?=(?:should |to |now |also |still |does |doesn't |shouldn't |not )*(?:says?|shows?|contains?|has|have|includes?|lists?|mentions?|displays?|offers?|asks?|warns?|reports?|states?)\b)/i;
const ITS = /(?<=^| )(?:[Ii]ts|[Hh]is|[Hh]er|[Tt]heir|[Tt]hat [a-z]+['’]s) (?=\S)/;
const ITS_ALL = new RegExp(ITS, 'g');
const SAME_CONTROL =
  /(?<=^| )the (?:same (?!row\b)[a-z]+(?: header| button| link)?|dropdown|field|checkbox)(?=$| (?:is|should|again|once|to) ?)/i;
const THAT_ONE =
  /(?<!\b(?:verify|check|confirm|ensure|sure|expect|see|note|say|says) )(?<=^| )(?:that (?!page|is|was|has|says|reads|shows|opens)[a-z]+|the same row|(?<=\b(?:beside|next to) )it|(?<=^(?:now |then |and )?\w+(?: on| over)? )it)(?=$|[ ,;])/i;
const IN_THAT_ONE = /\b(?:in|on|of|from|for) (?:that [a-z]+|the same row)|\b(?:beside|next to) it\b/i;
const MEANS_DIALOG = /\b(?:it|that (?:dialog|modal|popup|window|prompt|box))\b/i;
const THAT_THING = '\uE002';
/** A message is no entry. */
const SENTENCE = /[.!?]$|(?:\S+ ){8}/;

/** Its meaning changes when the step before it does. */
export const leansOnPrevious = (step: string): boolean =>
  [IT_SHOWS, ITS, THAT_ONE, SAME_CONTROL].some((words) => words.test(step) && words.test(new Mask(step).text));

const opens = (intent: Intent): boolean => 'do' in intent && /^(open|reload|back|click|doubleClick)$/.test(intent.do);

const isDialog = (intent: Intent): boolean =>
  'check' in intent && !('not' in intent) && Boolean(targetOf(intent)?.readings.some(({ kind }) => kind === 'dialog'));

/** After a check in a place, "it" is that place. After a step that opens something, it is what has opened. */
function readItShows(step: string, before: Intent, read: Read): Intent[] | undefined {
  const checks = read(step.replace(IT_SHOWS, '$1the page '));
  const isAnywhere = (check: Intent): boolean =>
    'check' in check && (check.check === 'text' ? !check.target : check.check === 'visible' && !check.not);
  if (!checks) return undefined;
  if (!checks.every(isAnywhere)) return opens(before) && checks.every((check) => targetOf(check)) ? checks : undefined;
  const target = targetOf(before);
  const within = (area: Target | undefined): Intent[] | undefined =>
    checks.every((check) => 'text' in check)
      ? checks.map((check) => ({ ...check, target: area }) as Intent)
      : undefined;
  if ('check' in before && before.check === 'text') return target ? within(target) : checks;
  if ('check' in before)
    return target && before.check === 'visible' && !before.not ? within(areaOf(inside(target))) : undefined;
  if (target?.readings.some(({ kind }) => kind === 'menu')) return within({ readings: [{ kind: 'menu' }] });
  // After "Click Follow" it may be the button, but a button says no more than a word or two.
  const isMessage = checks.every((check) => 'text' in check && check.text?.includes(' '));
  const hasNoSubject = !/\bit\b/i.test(step);
  const isImpersonal = hasNoSubject || (isMessage && /\b(?:say|ask|warn|report|state)s?\b/.test(step));
  if (isImpersonal && !('value' in before)) return checks;
  return opens(before) && (!target || hasKind(target, 'tab', 'link', 'item')) ? checks : undefined;
}

/** The one entry that an intent saw or pointed at: by its name, or by its position. */
function entryIn(intent: Intent): Query | undefined {
  const readings = targetOf(intent)?.readings ?? [];
  const row = readings
    .flatMap((query): Query[] => [query, ...(query.places ?? [])])
    .findLast(({ kind }) => kind === 'row');
  const named = (name: string | undefined): Query | undefined => (name ? { kind: 'row', name } : undefined);
  if (row?.name) return named(row.name);
  if (!('check' in intent)) {
    const query = readings.length > 0 ? plainestReading({ readings }) : undefined;
    return 'do' in intent && /^(hover|scrollTo|check)$/.test(intent.do)
      ? named(query?.name ?? query?.places?.[0]?.name)
      : undefined;
  }
  const isOnlyOne = intent.check === 'count' && intent.compare === 'exactly' && intent.count === '1';
  const counted = isOnlyOne
    ? readings.findLast(({ kind, name }) => !name && (kind === 'row' || kind === 'item'))
    : undefined;
  if (counted) return { ...counted, ordinal: 1 };
  if (row?.ordinal && !('namesEntry' in intent)) return { kind: 'row', ordinal: row.ordinal, places: row.places };
  return intent.check === 'text' && !intent.not && !intent.guess && !SENTENCE.test(intent.text)
    ? named(intent.text)
    : undefined;
}

/** A step may say several things of one entry. Of two entries, nothing says which is meant. */
function entryOf(previous: Intent[]): Query | undefined {
  const checks = previous.filter((intent) => 'check' in intent);
  const [first, ...others] = checks.length > 1 ? checks : previous.slice(-1);
  const entry = first && entryIn(first);
  const isOfIt = (check: Intent): boolean =>
    JSON.stringify(targetOf(check) ?? {}).includes(JSON.stringify(entry?.name));
  return others.every(isOfIt) ? entry : undefined;
}

/** `sentence` has the entry's quoted name in it. One with no name is put in afterwards. */
function readWithEntry(entry: Query, sentence: (name: string) => string, read: Read): Intent[] | undefined {
  const intents = read(sentence(`«${entry.name ?? THAT_THING}»`));
  if (!intents || entry.name) return intents;
  const { places: outer = [], ...thing } = entry;
  const filled = JSON.stringify(intents, (_, value) => {
    if (value?.name === THAT_THING && !value.relation) return entry;
    if (!value?.places?.some(({ name }: Query) => name === THAT_THING)) return value;
    const places = value.places.flatMap((place: Query) =>
      place.name === THAT_THING ? [{ relation: 'in', ...thing }, ...outer] : place,
    );
    return { ...value, places };
  });
  return filled.includes(THAT_THING) ? undefined : JSON.parse(filled);
}

/** After "Open Bob", "its title" is the page's. After "Bob is listed", "its pencil" is the one beside him. */
function readIts(step: string, previous: Intent[], read: Read): Intent[] | undefined {
  if (/(?:,| and| then) /.test(step.slice(0, step.search(ITS)))) return undefined;
  const before = previous.at(-1);
  const entry = entryOf(previous);
  const plain = step.replace(ITS_ALL, 'the ');
  const clause = plain.replace(/^./, (first) => first.toLowerCase());
  if (entry) {
    const intents = readWithEntry(entry, (name) => `In the row for ${name}, ${clause}`, read);
    return intents?.length === 1 || intents?.every((intent) => 'check' in intent) ? intents : undefined;
  }
  if (before && isDialog(before)) return read(`In the dialog, ${clause}`);
  const intents = read(plain);
  // The one button of that name might be another entry's.
  const isOfOne =
    previous.filter((intent) => 'check' in intent).length < 2 && intents?.every((intent) => 'value' in intent);
  return (before && opens(before)) || isOfOne ? intents : undefined;
}

/** The step with the control of the step before in the place of the words that point at it. */
function readWithControl(step: string, words: RegExp, target: Target | undefined, read: Read): Intent[] | undefined {
  const intents =
    target &&
    read(step.replace(words, `«${THAT_THING}»`))?.map((intent) =>
      targetOf(intent)?.readings[0]?.name === THAT_THING ? ({ ...intent, target } as Intent) : intent,
    );
  return JSON.stringify(intents)?.includes(THAT_THING) ? undefined : intents;
}

function meansControl(step: string, before: Intent): boolean {
  if (/\bthat (?!field|box|button|link|dropdown|checkbox)/.test(step)) return false;
  const isPointing = /\b(?:click|open|tap)\b/i.test(step);
  if (!('check' in before))
    return 'value' in before || (opens(before) && /^click .*\bit (?:again|once more)$/i.test(step));
  // To click a value that was read is not to click its label.
  if (before.check === 'value' || before.check === 'text')
    return before.check === 'value' ? !isPointing : /^(?:change|set) it /i.test(step);
  return before.check === 'state' || (before.check === 'visible' && !before.not);
}

/** "Open that card" means the entry that was seen, and "Clear it" the control that was read or filled. */
function readThatOne(step: string, previous: Intent[], before: Intent, read: Read): Intent[] | undefined {
  const entry = entryOf(previous);
  if (IN_THAT_ONE.test(step)) {
    const opened = opens(before) ? targetOf(before)?.readings[0]?.name : undefined;
    const row = entry ?? (opened ? { name: opened } : undefined);
    return row && readWithEntry(row, (name) => step.replace(IN_THAT_ONE, () => `in the row for ${name}`), read);
  }
  if (/\b(?:that|the same) row\b/i.test(step))
    return entry && readWithEntry(entry, (name) => step.replace(THAT_ONE, () => `the row for ${name}`), read);
  if (isDialog(before) && MEANS_DIALOG.test(step)) return read(step.replace(THAT_ONE, 'the dialog'));
  if (previous.length === 1 && meansControl(step, before))
    return readWithControl(step, THAT_ONE, targetOf(before), read);
  const intents = entry && readWithEntry(entry, (name) => step.replace(THAT_ONE, () => name), read);
  return intents?.some((intent) => 'value' in intent) ? undefined : intents;
}

/** `previous` is empty if words could not read the step before, which may then have been about any place. */
export function readReference(unmasked: string, previous: Intent[], readPlain: Read): Intent[] | undefined {
  const mask = new Mask(unmasked);
  const [step, read] = [mask.text, (text: string) => readPlain(mask.reveal(text))];
  const before = previous.at(-1);
  if (IT_SHOWS.test(step)) return before && readItShows(step, before, read);
  if (SAME_CONTROL.test(step)) {
    // After a click, "the dropdown" is what has dropped down.
    const hasDropped = before && opens(before) && /\bthe dropdown\b/i.test(step);
    const isOneControl =
      before && !hasDropped && !('text' in before) && previous.filter((intent) => 'check' in intent).length < 2;
    return isOneControl ? readWithControl(step, SAME_CONTROL, targetOf(before), read) : undefined;
  }
  return ITS.test(step) ? readIts(step, previous, read) : before && readThatOne(step, previous, before, read);
}
