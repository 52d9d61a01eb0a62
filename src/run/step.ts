// The story of one step: the first source that serves is used.

import { holdsNow } from '../browser/verify.ts';
import { normaliseStep } from '../journal/hash.ts';
import { readConditional } from '../language/conditional.ts';
import { leansOnPrevious } from '../language/references.ts';
import { Missing, StepError } from '../vocabulary/errors.ts';
import type { Source } from '../vocabulary/events.ts';
import { MOST_VARIANTS, type Move, type Variant } from '../vocabulary/recordings.ts';
import { sumSpend } from '../vocabulary/spend.ts';
import type { Memory } from './memory.ts';
import { isPassive } from './model/actions.ts';
import { bindingsOf, stillHolds } from './model/bindings.ts';
import { carryOutByModel } from './model/by-model.ts';
import { isBasis, rescue } from './model/rescue.ts';
import { Adviser } from './model/talk.ts';
import { Recorder } from './recorder.ts';
import { noteEarlierRenames } from './replay/heal-notes.ts';
import { MayBeInMenu, openMenuWith } from './replay/new-menus.ts';
import { type Replay, replay } from './replay/replay.ts';
import type { Hold } from './replay/replay-action.ts';
import type { Scene } from './stage.ts';
import { carryOutWords } from './words/by-words.ts';

export interface Progress {
  /** The source that is being tried, and in the end the one that served or failed. */
  source: Source;
  skipped?: boolean;
  savedUsd: number;
  /** The step's own recording no longer fits the page. */
  isStale?: boolean;
}

interface Work {
  scene: Scene;
  words: string;
  progress: Progress;
  known: Variant[];
  /** Made when the model is first needed. */
  adviser?: Adviser;
}

function turnToModel(work: Work, why: string): Adviser {
  const { scene, words, known, progress } = work;
  const { client, settings } = scene.run;
  const lack = settings.model.apiKey ? 'budget-usd is 0' : 'there is no API key';
  if (!client) throw new StepError(`This step needs a model, and ${lack}. ${why}`);
  if (!scene.mayAskModel)
    throw new StepError(`This step needs a model, which strict mode does not ask for a stale test. ${why}`);
  progress.source = 'model';
  work.adviser ??= new Adviser(
    scene,
    client,
    words,
    known.some(({ neededLargeModel }) => neededLargeModel),
  );
  return work.adviser;
}

const paidFor = ({ scene, adviser }: Work, moves: Move[]): Variant => ({
  by: 'model',
  moves,
  boundTo: bindingsOf(scene, moves),
  spend: sumSpend(scene.spent),
  neededLargeModel: adviser?.conversation.isLarge || undefined,
});

/** `done` are moves that another test's recording made before it ceased to fit. */
async function record(work: Work, done: Move[] = []): Promise<Variant> {
  const { scene, words, progress } = work;
  scene.guard.allows = undefined;
  const recorder = new Recorder(scene, done);
  const orElse: Parameters<typeof carryOutWords>[2] = (why, intent) =>
    carryOutByModel(turnToModel(work, why), recorder, intent && { intent, why });
  progress.source = 'words';
  if (done.length > 0) await orElse('Its recording in another test fits only in part.');
  else await carryOutWords(recorder, words, orElse);
  return work.adviser ? paidFor(work, recorder.moves) : { by: 'words', moves: recorder.moves };
}

/** Goes on with a replay that has stopped for a control which may be in a menu. */
async function throughMenus(scene: Scene, replayed: Replay, hold: Hold): Promise<Replay> {
  const { stuck, followed, moves, isHealed } = replayed;
  scene.hasTriedMenus = true;
  if (!(stuck instanceof MayBeInMenu)) return replayed;
  const opening = await openMenuWith(scene, stuck);
  const done = opening ? [...moves, opening] : moves;
  const rest = await replay(
    scene,
    [{ ...followed, moves: [...done, ...followed.moves.slice(moves.length)] }],
    hold,
    done,
  );
  return {
    ...rest,
    followed: opening || rest.stuck ? rest.followed : followed,
    isHealed: isHealed || rest.isHealed || Boolean(opening),
  };
}

/** Has the model mend a stuck replay, as often as it sticks. */
async function finish(work: Work, replayed: Replay, hold: Hold): Promise<Variant> {
  const { scene, progress } = work;
  const { stuck, followed, moves } = replayed;
  if (!stuck) {
    const isPlanned =
      followed.by === 'model' ||
      scene.heals.some(({ line, kind }) => line === scene.step.line && kind === 'planned anew');
    return { ...paidFor(work, moves), by: isPlanned ? 'model' : 'heal' };
  }
  progress.isStale ||= stuck instanceof Missing;
  if (stuck instanceof Missing && (!scene.run.client || scene.run.settings.cache === 'strict')) throw stuck;
  const { done, variant } = await rescue(turnToModel(work, stuck.message), replayed, hold);
  return finish(work, await replay(scene, [variant], hold, done), hold);
}

/** Gives the variant that served, and the step's variants as the journal should now hold them. */
async function carryOut(work: Work, hold: Hold | undefined): Promise<{ served: Variant; variants: Variant[] }> {
  const { scene, known, progress } = work;
  const [newest, ...older] = known.filter((variant) => stillHolds(scene, variant));
  const kept = hold === 'borrowed' ? [] : known;
  const adding = (served: Variant) => ({ served, variants: [served, ...kept].slice(0, MOST_VARIANTS) });
  if (!newest || !hold) return adding(await record(work));

  progress.source = 'journal';
  const replayed = await throughMenus(scene, await replay(scene, [newest, ...older], hold), hold);
  const { followed, moves, isHealed, stuck } = replayed;
  if (stuck && hold === 'borrowed') return adding(await record(work, moves.every(isBasis) ? [] : moves));
  if (stuck) return adding(await finish(work, replayed, hold));
  progress.savedUsd = followed.spend?.cost_usd ?? 0;
  if (isHealed) progress.source = 'heal';
  if (isHealed) return adding({ ...followed, by: followed.by === 'model' ? 'model' : 'heal', moves });
  const served = { ...followed, moves };
  return hold === 'borrowed'
    ? adding(served)
    : { served, variants: known.map((variant) => (variant === followed ? served : variant)) };
}

/** What the model planned counts only once a later check passes. */
function awaitsProof({ by, moves }: Variant): boolean {
  const last = moves.findLast((move) => ('check' in move ? !isBasis(move) : !isPassive(move.action.do)));
  return by === 'model' && last !== undefined && 'action' in last;
}

export async function runStep(scene: Scene, memory: Memory, progress: Progress): Promise<void> {
  const { session, step } = scene;
  const context = leansOnPrevious(step.text) ? `${memory.steps.at(-1)?.words}\n` : '';
  const [words, route] = [context + session.rules.variables.redactor.redact(normaliseStep(step.text)), session.route()];
  const { variants: known = [], hold } = memory.recall(words, route) ?? {};
  const keep = (variants: Variant[]): void =>
    void memory.steps.push({ words, route: memory.own?.steps[memory.steps.length]?.route ?? route, variants });
  const conditional = readConditional(step.text);
  if (conditional && !(await holdsNow(session, conditional.condition))) {
    [progress.skipped, progress.source] = [true, memory.own ? 'journal' : 'words'];
    return keep(hold === 'borrowed' ? [] : known);
  }
  const { served, variants } = await carryOut({ scene, words: conditional?.rest ?? step.text, progress, known }, hold);
  if (hold !== 'borrowed') noteEarlierRenames(scene, known, served.moves);
  if (awaitsProof(served)) scene.unproven.push({ step, by: 'model' });
  keep(variants);
}
