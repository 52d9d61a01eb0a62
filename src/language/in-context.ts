// Reads a step as part of its test: directly if the grammar can, and otherwise with what the steps before it said.
import type { Intent } from '../vocabulary/intents.ts';
import { readGuess } from './guesses.ts';
import { firstOf } from './lexicon.ts';
import { readStep } from './read-step.ts';
import { rewordings } from './rewording.ts';
import { withSoleLists } from './sole-list.ts';
import { areaOf, inside } from './targets.ts';
import { isQuoted, tokenise } from './tokens.ts';

const LONGEST_REWORDED = 300;
const MOST_REMEMBERED_STEPS = 20;
const IT =
  /^((?:and |then |now )?(?:(?:verify|check|confirm|ensure|make sure)(?: that)? )?)(?:it |(?=should ))(?=(?:should |now |also |does |doesn't |shouldn't |not )*(?:says?|shows?|contains?|has|have|includes?|lists?|mentions?|displays?)\b)/i;

/** Its meaning changes when the step before it does. */
export const leansOnPrevious = (step: string): boolean => IT.test(step);

function maskingQuotations(step: string, reword: (masked: string) => string[]): string[] {
  const quotations = (tokenise(step) ?? [])
    .filter(isQuoted)
    .map(({ start, end }) => ({ start, end, text: step.slice(start, end) }));
  const masked = quotations.reduceRight(
    (text, { start, end }, index) => `${text.slice(0, start)}\uE000${index}\uE001${text.slice(end)}`,
    step,
  );
  return reword(masked).map((text) =>
    text.replace(/\uE000(\d+)\uE001/g, (_, index) => quotations[Number(index)]?.text ?? ''),
  );
}

/** Texts that earlier steps typed, saw or clicked, and that therefore need no quotes now. */
function textsIn(intent: Intent): string[] {
  const clicked =
    'do' in intent && /click/i.test(intent.do) && 'target' in intent ? (intent.target?.readings ?? []) : [];
  const names = clicked.filter(({ kind }) => !kind || kind === 'item' || kind === 'row').map(({ name }) => name);
  const given = ['text', 'value', 'option'].map((key) => ('not' in intent ? undefined : Reflect.get(intent, key)));
  return [...names, ...given].filter(
    (text): text is string => typeof text === 'string' && /^[\p{L}\p{N} .,-]{3,}$/u.test(text),
  );
}

function quotingKnownTexts(masked: string, earlier: string[]): string[] {
  const known = earlier
    .slice(-MOST_REMEMBERED_STEPS)
    .flatMap((step) => readPlainer(step) ?? [])
    .flatMap(textsIn);
  if (known.length === 0) return [];
  const alternatives = known.toSorted((a, b) => b.length - a.length).map((text) => text.replaceAll('.', '\\.'));
  const quoted = masked.replace(
    new RegExp(`(?<=^| )(?<!\\bthe )(?:${alternatives.join('|')})(?=$|[ ,;])`, 'gu'),
    '"$&"',
  );
  return quoted === masked ? [] : [quoted, ...rewordings(quoted)];
}

const readPlainer = (step: string): Intent[] | undefined =>
  readStep(step) ??
  (step.length > LONGEST_REWORDED ? undefined : firstOf(maskingQuotations(step, rewordings), readStep));

/** After a check in a place, "it" is that place. After a step that opens a page, it is the page. */
function readIt(step: string, earlier: string[]): Intent[] | undefined {
  const checks = readPlainer(step.replace(IT, '$1the page '));
  const before = readInContext(earlier.at(-1) ?? '', earlier.slice(0, -1))?.at(-1);
  if (!checks?.every((check) => 'check' in check && check.check === 'text' && !check.target) || !before)
    return undefined;
  const target = 'target' in before ? before.target : undefined;
  const opensMenu = !('check' in before) && target?.readings.some(({ kind }) => kind === 'menu');
  if (opensMenu) return checks.map((check) => ({ ...check, target: { readings: [{ kind: 'menu' }] } }) as Intent);
  if ('check' in before && before.check === 'text') return checks.map((check) => ({ ...check, target }) as Intent);
  if ('check' in before)
    return target && before.check === 'visible' && !before.not
      ? checks.map((check) => ({ ...check, target: areaOf(inside(target)) }) as Intent)
      : undefined;
  return 'do' in before && /^(open|reload|back)$/.test(before.do) ? checks : undefined;
}

function readIndirectly(step: string, earlier: string[]): Intent[] | undefined {
  if (step.length > LONGEST_REWORDED) return undefined;
  if (leansOnPrevious(step)) return readIt(step, earlier.slice(-MOST_REMEMBERED_STEPS));
  const forms = [
    step,
    ...maskingQuotations(step, (masked) => [...rewordings(masked), ...quotingKnownTexts(masked, earlier)]),
  ];
  return firstOf(forms.slice(1), readStep) ?? firstOf(forms, readGuess);
}

/** `earlier` are the texts of the steps before it. Undefined declines the whole step. */
export function readInContext(step: string, earlier: string[]): Intent[] | undefined {
  const intents = readStep(step) ?? readIndirectly(step.trim().replace(/(?<=[^.])\.$/, ''), earlier);
  return intents && withSoleLists(intents);
}
