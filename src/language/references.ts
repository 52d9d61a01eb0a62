// "It", "its" and "that card": words that point back at the step before.

import { type Intent, targetOf } from '../vocabulary/intents.ts';
import type { Target } from '../vocabulary/targets.ts';
import { Mask } from './masking.ts';
import { areaOf, hasKind, inside } from './targets.ts';

type Read = (step: string) => Intent[] | undefined;

const IT_SHOWS =
  /^((?:and |then |now )?(?:(?:verify|check|confirm|ensure|make sure)(?: that)? )?)(?:it |(?=should ))(?=(?:should |now |also |still |does |doesn't |shouldn't |not )*(?:says?|shows?|contains?|has|have|includes?|lists?|mentions?|displays?|offers?|warns?|reports?|states?)\b)/i;
const ITS = /(?<=^| )[Ii]ts (?=\S)/;
const ITS_ALL = new RegExp(ITS, 'g');
const SAME_CONTROL =
  /(?<=^| )the (?:same [a-z]+(?: header| button| link)?|dropdown|field|checkbox)(?=$| (?:is|should|again|once|to) ?)/i;
const THAT_ONE =
  /(?<!\b(?:verify|check|confirm|ensure|sure|expect|see|note|say|says) )(?<=^| )(?:that (?!page|is|was|has|says|reads|shows|opens)[a-z]+|(?<=^(?:now |then |and )?\w+(?: on| over)? )it)(?=$|[ ,;])/i;
const THAT_THING = '\uE002';

/** Its meaning changes when the step before it does. */
export const leansOnPrevious = (step: string): boolean =>
  [IT_SHOWS, ITS, THAT_ONE, SAME_CONTROL].some((words) => words.test(step) && words.test(new Mask(step).text));

const opens = (intent: Intent): boolean => 'do' in intent && /^(open|reload|back|click|doubleClick)$/.test(intent.do);

/** After a check in a place, "it" is that place. After a step that opens something, it is what has opened. */
function readItShows(step: string, before: Intent, read: Read): Intent[] | undefined {
  const checks = read(step.replace(IT_SHOWS, '$1the page '));
  const isAnywhere = (check: Intent): boolean =>
    'check' in check && (check.check === 'text' ? !check.target : check.check === 'visible' && !check.not);
  if (!checks?.every(isAnywhere)) return undefined;
  const target = targetOf(before);
  const within = (area: Target | undefined): Intent[] | undefined =>
    checks.every((check) => 'text' in check)
      ? checks.map((check) => ({ ...check, target: area }) as Intent)
      : undefined;
  if ('check' in before && before.check === 'text') return target ? within(target) : checks;
  if ('check' in before)
    return target && before.check === 'visible' && !before.not ? within(areaOf(inside(target))) : undefined;
  if (target?.readings.some(({ kind }) => kind === 'menu')) return within({ readings: [{ kind: 'menu' }] });
  if (!opens(before)) return undefined;
  // After "Click Follow" it may be the button.
  return !target || hasKind(target, 'tab', 'link', 'item') ? checks : undefined;
}

/** The one entry that a step saw or pointed at. */
function entryIn(before: Intent): string | undefined {
  const [query] = targetOf(before)?.readings.slice(-1) ?? [];
  const row = [query, ...(query?.places ?? [])].find((thing) => thing?.kind === 'row')?.name;
  if ('check' in before)
    return row ?? (before.check === 'text' && !before.not && !before.guess ? before.text : undefined);
  if (!('do' in before) || !/^(hover|scrollTo|check)$/.test(before.do)) return undefined;
  return query?.name ?? query?.places?.[0]?.name;
}

/** After "Open Bob", "its title" is the page's. After "Bob is listed", "its pencil" is the one beside him. */
function readIts(step: string, before: Intent | undefined, read: Read): Intent[] | undefined {
  if (/(?:,| and| then) .*\bits /.test(step.slice(0, step.search(ITS) + 4))) return undefined;
  const entry = before && entryIn(before);
  const plain = step.replace(ITS_ALL, 'the ');
  if (entry)
    return /,| and | then /.test(step)
      ? undefined
      : read(`In the row for «${entry}», ${plain.replace(/^./, (first) => first.toLowerCase())}`);
  const intents = read(plain);
  // The one button of that name might be another entry's.
  return (before && opens(before)) || intents?.every((intent) => 'value' in intent) ? intents : undefined;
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

/** "Open that card" means the entry that was seen, and "Clear it" the control that was read or filled. */
function readThatOne(step: string, before: Intent, read: Read): Intent[] | undefined {
  const entry = entryIn(before);
  if (/\b(?:in|on|of|from|for) that /.test(step)) {
    const row = entry ?? (opens(before) ? targetOf(before)?.readings[0]?.name : undefined);
    return row ? read(step.replace(/\b(?:in|on|of|from|for) that [a-z]+/, () => `in the row for «${row}»`)) : undefined;
  }
  const isControl =
    'check' in before
      ? /^(value|state)$/.test(before.check) || (before.check === 'visible' && !before.not)
      : 'value' in before;
  if (isControl || (opens(before) && / it (?:again|once more)$/.test(step) && /^click /i.test(step)))
    return readWithControl(step, THAT_ONE, targetOf(before), read);
  const intents = entry ? read(step.replace(THAT_ONE, () => `«${entry}»`)) : undefined;
  return intents?.some((intent) => 'value' in intent) ? undefined : intents;
}

export function readReference(unmasked: string, previous: Intent[], readPlain: Read): Intent[] | undefined {
  const mask = new Mask(unmasked);
  const [step, read] = [mask.text, (text: string) => readPlain(mask.reveal(text))];
  const before = previous.at(-1);
  if (!before) return /^should /i.test(step) ? read(`The page s${step.slice(1)}`) : readIts(step, before, read);
  if (IT_SHOWS.test(step)) return readItShows(step, before, read);
  // Of two things that were checked, nothing says which is meant.
  if (previous.filter((intent) => 'check' in intent).length > 1) return undefined;
  if (SAME_CONTROL.test(step))
    return 'check' in before && before.check === 'text'
      ? undefined
      : readWithControl(step, SAME_CONTROL, targetOf(before), read);
  return ITS.test(step) ? readIts(step, before, read) : readThatOne(step, before, read);
}
