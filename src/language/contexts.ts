// Last readings for a name that a step gives in its own words: part of it is the name, and the page must bear out the rest.
import { type Intent, targetOf } from '../vocabulary/intents.ts';
import type { Place, Query } from '../vocabulary/targets.ts';
import { BUTTON_VERB, isControl, isPlainDescription, KIND } from './nouns.ts';
import { SCREEN } from './sorts.ts';
import { isLowerCase, textOf, tokenise } from './tokens.ts';

type IsOwn = (name: string) => boolean;

const USUAL_LABELS = new Map([
  ['sender', 'From'],
  ['recipient', 'To'],
]);
const MOST_WORDS = 4;
const MOST_ADDED = 4;

/** "The shipping address" is Address under Shipping, and "the Quick export method" is Quick under Export method. */
function partsOf(query: Query, isOwn: IsOwn): Query[] {
  const { name = '', kind, purpose, partial, context } = query;
  if (!isOwn(name) || purpose || partial || context || (kind && !isControl(kind) && kind !== 'menu')) return [];
  const label = USUAL_LABELS.get(name);
  if (label) return [{ ...query, name: label }];
  const words = tokenise(name) ?? [];
  if (words.length > MOST_WORDS || !isPlainDescription(words) || KIND.occursIn(words) || BUTTON_VERB.leading(words))
    return [];
  return words.slice(1).flatMap((_, index) => {
    const [head, tail] = [words.slice(0, index + 1), words.slice(index + 1)];
    const byTail = { ...query, name: textOf(tail), context: textOf(head).replace(/['’]s$/, '') };
    const isSort = !kind && tail.every(isLowerCase) && !SCREEN.occursIn(tail.filter(({ key }) => key !== 'count'));
    return isSort ? [{ ...query, name: textOf(head), context: textOf(tail) }, byTail] : [byTail];
  });
}

/** "The history" may be the whole page, and "the invoice table" its only one, if the page is about that. */
function asWholeOfItsKind<Thing extends Query | Place>(thing: Thing, isOwn: IsOwn): Thing | undefined {
  const { name = '', kind } = thing;
  if (!/^\p{Ll}+(?: \p{Ll}+)?$/u.test(name) || !isOwn(name) || ('relation' in thing && thing.relation !== 'in'))
    return undefined;
  if (kind === 'list' || kind === 'table') return { ...thing, name: undefined, sole: true, context: name };
  return kind ? undefined : { ...thing, name: undefined, kind: 'main', context: name };
}

function inWholes(query: Query, isArea: boolean, isOwn: IsOwn): Query[] {
  const whole = isArea ? asWholeOfItsKind(query, isOwn) : undefined;
  if (whole) return [whole];
  const outermost = query.places?.at(-1);
  const place = outermost && asWholeOfItsKind(outermost, isOwn);
  return place ? [{ ...query, places: [...(query.places ?? []).slice(0, -1), place] }] : [];
}

const isOnlyList = (query: Query): boolean => [query, ...(query.places ?? [])].some(({ sole }) => sole);

/** A place that was guessed wrongly would lack a text too, so an absence gets none but the only list, which stands for all. */
export function withContexts(intent: Intent, step: string): Intent {
  const readings = targetOf(intent)?.readings;
  const isAbsence = 'not' in intent && intent.check !== 'state';
  const isBound = 'compare' in intent && (intent.count === '0' || !/^(exactly|atLeast|moreThan)$/.test(intent.compare));
  if (!readings) return intent;
  const isOwn: IsOwn = (name) =>
    ['the', 'its', 'list of', 'table of'].some((word) => step.toLowerCase().includes(`${word} ${name.toLowerCase()}`));
  const isArea = 'check' in intent && intent.check === 'text';
  const added = [
    ...(isArea || 'compare' in intent ? [] : readings.flatMap((query) => partsOf(query, isOwn))),
    ...readings.flatMap((query) => inWholes(query, isArea, isOwn)),
  ].filter((query) => !(isAbsence || isBound) || isOnlyList(query));
  return { ...intent, target: { readings: [...readings, ...added.slice(0, MOST_ADDED)] } } as Intent;
}
