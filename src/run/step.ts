// The story of one step: the first source that serves is used.
import { holdsNow } from '../browser/verify.ts';
import { normaliseStep } from '../journal/hash.ts';
import { readConditional } from '../language/conditional.ts';
import { namesIn } from '../suite/variables.ts';
import { StepError, Undecided } from '../vocabulary/errors.ts';
import type { Source } from '../vocabulary/events.ts';
import type { Move, Variant } from '../vocabulary/recordings.ts';
import { carryOutWords } from './by-words.ts';
import type { Memory } from './memory.ts';
import { Recorder } from './recorder.ts';
import { replay } from './replay.ts';
import type { Scene } from './stage.ts';

export interface Progress {
  /** The source that is being tried, and in the end the one that served or failed. */
  source: Source;
  skipped?: boolean;
  savedUsd: number;
  /** The step's own recording no longer fits the page. */
  isStale?: boolean;
}

const MOST_VARIANTS = 4;

/** Digests of the step's variables that no move carries, such as a name that the model matched to a row. */
function bindingsOf({ step, session, run }: Scene, moves: Move[]): Variant['boundTo'] {
  const { variables } = session.rules;
  const carried = namesIn(
    JSON.stringify(moves, (key, value) => (key === 'print' || key === 'origin' ? undefined : value)),
  );
  const stored = moves.flatMap((move) => ('action' in move && 'as' in move.action ? move.action.as : []));
  const loose = namesIn(step.text).filter(
    (name) => !carried.includes(name) && !stored.includes(name) && variables.has(name),
  );
  if (loose.length === 0) return undefined;
  return Object.fromEntries(
    loose.map((name) => [name, run.journals?.digest(variables.get(name) ?? '', variables.isSecret(name)) ?? '']),
  );
}

const stillHolds = (scene: Scene, { by, boundTo, moves }: Variant): boolean =>
  by !== 'model' || JSON.stringify(boundTo) === JSON.stringify(bindingsOf(scene, moves));

async function record(scene: Scene, words: string, progress: Progress): Promise<Variant> {
  scene.guard.allows = undefined;
  const recorder = new Recorder(scene);
  progress.source = 'words';
  try {
    await carryOutWords(recorder, words);
    return { by: 'words', moves: recorder.moves };
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    throw new StepError(`This step needs a model, and there is no API key. ${error.message}`);
  }
}

/** Gives the step's variants as the journal should now hold them. */
async function carryOut(
  scene: Scene,
  words: string,
  known: Variant[],
  hold: Parameters<typeof replay>[2] | undefined,
  progress: Progress,
): Promise<Variant[]> {
  const [newest, ...older] = known.filter((variant) => stillHolds(scene, variant));
  const kept = hold === 'borrowed' ? [] : known;
  const adding = (variant: Variant): Variant[] => [variant, ...kept].slice(0, MOST_VARIANTS);
  if (!newest || !hold) return adding(await record(scene, words, progress));

  progress.source = 'journal';
  const { followed, moves, isHealed, stuck } = await replay(scene, [newest, ...older], hold);
  if (stuck && hold === 'borrowed' && moves.length === 0) return adding(await record(scene, words, progress));
  if (stuck) {
    progress.isStale = true;
    throw stuck;
  }
  progress.savedUsd = followed.spend?.cost_usd ?? 0;
  if (followed.by === 'model' && moves.some((move) => 'action' in move) && 'action' in (moves.at(-1) ?? {}))
    scene.unproven.push({ step: scene.step, by: 'model' });
  if (isHealed) progress.source = 'heal';
  if (isHealed) return adding({ ...followed, by: followed.by === 'model' ? 'model' : 'heal', moves });
  return hold === 'borrowed'
    ? [{ ...followed, moves }]
    : known.map((variant) => (variant === followed ? { ...variant, moves } : variant));
}

export async function runStep(scene: Scene, memory: Memory, progress: Progress): Promise<void> {
  const { session, step } = scene;
  const [words, route] = [session.rules.variables.redactor.redact(normaliseStep(step.text)), session.route()];
  const { variants: known = [], hold } = memory.recall(words, route) ?? {};
  const conditional = readConditional(step.text);
  progress.skipped = conditional && !(await holdsNow(session, conditional.condition)) ? true : undefined;
  if (progress.skipped) progress.source = memory.own ? 'journal' : 'words';
  const variants = progress.skipped
    ? hold === 'borrowed'
      ? []
      : known
    : await carryOut(scene, conditional?.rest ?? step.text, known, hold, progress);
  memory.steps.push({ words, route: memory.own?.steps[memory.steps.length]?.route ?? route, variants });
}
