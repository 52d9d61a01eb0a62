// Reads a step as part of its test: directly if the grammar can, and otherwise with what the steps before it said.

import { type Intent, targetOf } from '../vocabulary/intents.ts';
import type { Target } from '../vocabulary/targets.ts';
import { withContexts } from './contexts.ts';
import { readGuess } from './guesses.ts';
import { withPlacesAsHints } from './hints.ts';
import { firstOf } from './lexicon.ts';
import { Mask } from './masking.ts';
import { readStep } from './read-step.ts';
import { leansOnPrevious, readReference } from './references.ts';
import { rewordings } from './rewordings/index.ts';
import { withSoleLists } from './sole-list.ts';

const STATES = /\b(?:verify|check|confirm|ensure|expect|sure|should|must|is|are|has|have|see|shows?)\b/i;
const LONGEST_REWORDED = 300;
const MOST_REMEMBERED_STEPS = 20;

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

function quotingKnownTexts(mask: Mask, earlier: string[]): string[] {
  const known = earlier.flatMap((step) => readAlone(step, []) ?? []).flatMap(textsIn);
  if (known.length === 0) return [];
  const alternatives = known.toSorted((a, b) => b.length - a.length).map((text) => text.replaceAll('.', '\\.'));
  const quoted = mask.text.replace(
    new RegExp(`(?<=^| )(?<!\\bthe )(?:${alternatives.join('|')})(?=$|[ ,;])`, 'gu'),
    (text) => mask.quote(text),
  );
  return quoted === mask.text ? [] : [quoted, ...rewordings(quoted)];
}

const shapeOf = (intents: Intent[]): string =>
  JSON.stringify(intents, (key, value) => (key === 'target' || key === 'from' ? true : value));

const mayHaveSwallowedWords = (intent: Intent): boolean =>
  Boolean(
    ('from' in intent && typeof intent.from === 'object' ? intent.from : targetOf(intent))?.readings.some(
      ({ name = '', places }) => places ?? name.includes(' '),
    ),
  );

function withReadingsOf(target: Target, other: Target): Target {
  const readings = new Map([...target.readings, ...other.readings].map((query) => [JSON.stringify(query), query]));
  return { readings: [...readings.values()] };
}

/** "The pencil to the left of Bob" reads as one long name too, so what a plainer wording means is added to it. */
function widened(literal: Intent[], plainer: Intent[] | undefined): Intent[] {
  if (!plainer || shapeOf(plainer) !== shapeOf(literal)) return literal;
  return literal.map((intent, index) => {
    const other = plainer[index];
    if (
      'option' in intent &&
      'from' in intent &&
      intent.from &&
      other &&
      'option' in other &&
      'from' in other &&
      other.from
    )
      return { ...intent, from: withReadingsOf(intent.from, other.from) };
    if (!('target' in intent && intent.target && other && 'target' in other && other.target)) return intent;
    if ('not' in intent) return intent;
    return { ...intent, target: withReadingsOf(intent.target, other.target) };
  });
}

/** With no word that points back. */
function readAlone(step: string, earlier: string[]): Intent[] | undefined {
  const literal = readStep(step);
  if (step.length > LONGEST_REWORDED || (literal && !literal.some(mayHaveSwallowedWords))) return literal;
  const mask = new Mask(step.trim().replace(/(?<=[^.])\.$/, ''));
  const read = (text: string): Intent[] | undefined => readStep(mask.reveal(text));
  const plainer = rewordings(mask.text);
  if (literal) return widened(literal, firstOf(plainer, read));
  const reworded = firstOf(plainer, read);
  if (reworded) return reworded;
  const known = quotingKnownTexts(mask, earlier);
  return firstOf(known, read) ?? firstOf([mask.text, ...plainer, ...known], (text) => readGuess(text, mask));
}

/** A step that the model must take may still say plainly which row it is about, or that it checks nothing. */
function gistOf(step: string): Intent[] {
  const [row, other] = step.match(/\bthe row for (?:"[^"]+"|\S+(?=,| (?:is|has|should) ))/g) ?? [];
  if (row) return (!other && readStep(`Hover over ${row}`)) || [];
  return step === '' || STATES.test(step) ? [] : [{ do: 'pause', seconds: 0 }];
}

/** `earlier` are the texts of the steps before it. Undefined declines the whole step. */
export function readInContext(step: string, earlier: string[]): Intent[] | undefined {
  const recent = earlier.slice(-MOST_REMEMBERED_STEPS);
  const alone = (text: string): Intent[] | undefined => readAlone(text, recent);
  const previous = leansOnPrevious(step)
    ? (readInContext(recent.at(-1) ?? '', recent.slice(0, -1)) ?? gistOf(recent.at(-1) ?? ''))
    : undefined;
  const intents = (previous && readReference(step, previous, alone)) ?? alone(step);
  return intents && withSoleLists(intents).map((intent) => withPlacesAsHints(withContexts(intent, step)));
}
