import { isDeepStrictEqual } from 'node:util';
import { seal, unseal } from '../journal/envelope.ts';
import type { Keys } from '../journal/keys.ts';
import { MOST_VARIANTS, Recording, type StepRecording, type Variant } from '../vocabulary/recordings.ts';
import type { Texts } from './memory-shelf.ts';
import type { Entry } from './pack.ts';

function open(id: string, text: string | undefined, keys: Keys): Recording | undefined {
  const result = text === undefined ? undefined : unseal(id, text, keys, Recording);
  return result && 'content' in result ? result.content : undefined;
}

/**
 * Lays a pack over the journals under it, step by step. Taking the later journal whole would lose one of two heals
 * to different steps of a test, and a pull request's old journal would hide what its base has learned since.
 */
export function overlay(base: Texts, entries: readonly Entry[], keys: Keys): Texts {
  const texts = new Map(base);
  for (const entry of entries) texts.set(entry.id, combine(texts.get(entry.id), entry, keys));
  return texts;
}

function combine(baseText: string | undefined, { id, text, ownSteps }: Entry, keys: Keys): string {
  if (baseText === undefined || baseText === text) return text;
  const [under, over] = [open(id, baseText, keys), open(id, text, keys)];
  if (!under) return text;
  if (!over) return baseText;
  if (!keys.privateKey || !haveSameSteps(under, over)) return text;
  const steps = over.steps.map((step, index) => {
    const baseStep = under.steps[index] ?? step;
    return ownSteps && !ownSteps.includes(index) ? baseStep : withVariantsOf(step, baseStep);
  });
  if (isDeepStrictEqual(steps, under.steps)) return baseText;
  return isDeepStrictEqual(steps, over.steps) ? text : seal(id, { ...over, steps }, keys);
}

const wordsOf = ({ steps }: Recording): string[] => steps.map(({ words }) => words);
const haveSameSteps = (a: Recording, b: Recording): boolean => isDeepStrictEqual(wordsOf(a), wordsOf(b));

/** What a variant does, whatever that caused: a change of effects that was accepted replaces the old ones. */
const deedsOf = ({ moves, boundTo }: Variant) => [
  moves.map((move) => ('action' in move ? move.action : move)),
  boundTo,
];

function withVariantsOf(step: StepRecording, other: StepRecording): StepRecording {
  const isNew = (variant: Variant) => !step.variants.some((own) => isDeepStrictEqual(deedsOf(own), deedsOf(variant)));
  return { ...step, variants: [...step.variants, ...other.variants.filter(isNew)].slice(0, MOST_VARIANTS) };
}

/** The entry that gives `text` when it is laid over `base`. */
export function entryOver(base: Texts, id: string, text: string, keys: Keys): Entry {
  if (base.get(id) === text) return { id, text, ownSteps: [] };
  const under = open(id, base.get(id), keys);
  const over = under && open(id, text, keys);
  if (!under || !over || !haveSameSteps(under, over)) return { id, text };
  const ownSteps = over.steps.flatMap((step, index) => (isDeepStrictEqual(step, under.steps[index]) ? [] : [index]));
  return { id, text, ownSteps };
}
