// Replays one recorded action, and holds it to what it did when it was recorded.

import type { Direction, Performance } from '../../browser/direction.ts';
import { perform } from '../../browser/perform.ts';
import { reacts, showsReaction } from '../../browser/reaction.ts';
import { describeControl } from '../../browser/wording.ts';
import { judgeWrites, type WriteVerdict } from '../../heal/writes.ts';
import type { Action } from '../../vocabulary/actions.ts';
import type { Effects } from '../../vocabulary/effects.ts';
import { Missing, StepError, StepFailed } from '../../vocabulary/errors.ts';
import { targetOf } from '../../vocabulary/intents.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import { resolveFile, type Scene } from '../stage.ts';
import { ActionSearch, type MendingSeeker, type Options } from './action-search.ts';
import { noteHeal } from './heal-notes.ts';
import { acceptMend, allowedWrites, ensureNothingBlocked, mayBeAnotherField, noteWriteRecurred } from './heal-trial.ts';
import { leavesGestureOpen } from './recorded-seeker.ts';

/** How firmly a recording binds: in full, but for its writes, or not at all because it is another test's. */
export type Hold = 'firm' | 'writes may differ' | 'borrowed';

export interface Replayed {
  /** The options that turned out to apply; the first is the one that was followed. */
  followed: ActionMove[];
  move: ActionMove;
  isHealed: boolean;
}

const PRESSED_FOR_EFFECT = /^(button|link|tab|menuitem)$/;

/** A healed control is always held to its writes. */
const mayWriteOtherwise = (hold: Hold, { mend }: ActionSearch): boolean => hold === 'writes may differ' && !mend;

function ensureOrigin({ session }: Scene, { origin }: ActionMove, address: string): void {
  const { origins } = session.rules;
  if (origin === undefined || origins.isSame(origin, address) || origins.isListed(address)) return;
  throw new StepError(
    `This step was recorded on ${origin}, so its values were not given to ${new URL(address).origin}. If that origin is yours, add it to secret-origins.`,
  );
}

function directionOf(scene: Scene, search: ActionSearch, hold: Hold): Direction {
  const { guard } = scene;
  return {
    seekerFor: (target) => search.seekerFor(target),
    action: () => search.applicable[0].action,
    expected: () =>
      search.applicable.map(({ effects }) =>
        mayWriteOtherwise(hold, search) ? { ...effects, writes: undefined, settles: true } : effects,
      ),
    beforeInput: (address) => {
      const { applicable, mend } = search;
      ensureOrigin(scene, applicable[0], address);
      if (mend && mayBeAnotherField(applicable[0], mend)) guard.doubtsFields = true;
      guard.allows = hold === 'firm' || mend ? allowedWrites(scene, applicable, search.isDoubted) : undefined;
    },
    resolveFile: (path) => resolveFile(scene, path),
  };
}

/** The first option whose writes recurred, or else the newest with what is wrong or has moved. */
function judge(search: ActionSearch, observed: Effects): WriteVerdict & { option: ActionMove } {
  const query = search.chosen?.readings[0] ?? {};
  const isDataDependent = !search.mend && (query.ordinal !== undefined || JSON.stringify(query).includes('{{'));
  const verdictOn = (option: ActionMove) => ({ option, ...judgeWrites(option.effects, observed, isDataDependent) });
  const [newest, ...older] = search.applicable;
  // A variant that sent nothing proves nothing of a control that has since been recorded to write.
  const verdicts = [newest, ...older.filter(({ effects }) => effects.writes)].map(verdictOn);
  return verdicts.find(({ problem, moves }) => !problem && moves.length === 0) ?? verdictOn(newest);
}

/** What the page shows and reads may change freely, but a click that had an effect must still have one. */
async function ensureAlive(
  { session }: Scene,
  { action, effects: recorded }: ActionMove,
  { effects, met }: Performance,
) {
  const print = targetOf(action)?.print;
  if (action.do !== 'click' || !print || !PRESSED_FOR_EFFECT.test(print.role)) return;
  if (recorded.writes || !showsReaction(recorded)) return;
  // A replay does not wait for a bare change of markup, so effects that were met do not vouch for one.
  if (showsReaction({ ...effects, changes: undefined, reads: met?.reads })) return;
  if (await reacts(session, recorded)) return;
  throw new StepFailed(
    `Expected the page to react to the ${describeControl(print)}, as it did when recorded. Nothing changed.`,
  );
}

/** Hints that did not recur are replaced. */
function freshHints(recorded: Effects, observed: Effects): Effects {
  const kept = recorded.shown?.filter((hint) => observed.shown?.includes(hint));
  return { ...observed, shown: kept?.length ? kept : observed.shown };
}

function effectsToKeep(
  recorded: Effects,
  { effects, met, wasIdle }: Performance,
  hold: Hold,
  hasMoves: boolean,
): Effects {
  if (wasIdle) return recorded;
  const hints = met && hold !== 'writes may differ' ? recorded : freshHints(recorded, effects);
  return { ...hints, writes: hold === 'firm' && !hasMoves ? recorded.writes : effects.writes };
}

function noteMoves(scene: Scene, moves: WriteVerdict['moves']): void {
  const evidence = ['the same control', 'a route of the same meaning'];
  for (const { from, to } of moves)
    noteHeal(scene, { kind: 'moved', before: from, after: to, evidence, guarded: true });
}

/** A click on a healed entry went nowhere and sent nothing, as in a file browser where it only selects. */
function mayOpenOnDoubleClick(
  scene: Scene,
  { mend, applicable: [recorded] }: ActionSearch,
  { effects }: Performance,
): boolean {
  const wasOpening = recorded.action.do === 'click' && recorded.effects.route !== undefined && !recorded.effects.writes;
  return Boolean(mend?.before.isData) && wasOpening && leavesGestureOpen(scene) && !effects.route && !effects.writes;
}

/** `options` are the same action in each variant. `finder` replaces the search for its control. */
export async function replayAction(
  scene: Scene,
  options: Options,
  hold: Hold,
  finder?: MendingSeeker,
): Promise<Replayed> {
  const isOwn = hold !== 'borrowed';
  const search = new ActionSearch(scene, options, isOwn, finder);
  const performance = await perform(scene.session, options[0].action, directionOf(scene, search, hold));
  const { mend, applicable } = search;
  ensureNothingBlocked(scene, mend, applicable);
  if (!finder && mayOpenOnDoubleClick(scene, search, performance)) {
    const twice = { ...applicable[0], action: { ...applicable[0].action, do: 'doubleClick' } as Action };
    return { ...(await replayAction(scene, [twice], hold)), followed: applicable };
  }

  const isExcused = performance.wasIdle || mayWriteOtherwise(hold, search);
  const { option, problem, moves } = isExcused
    ? { option: applicable[0], problem: undefined, moves: [] }
    : judge(search, performance.effects);
  if (problem) throw isOwn ? new StepFailed(problem) : new Missing(problem);
  if (option.effects.writes && !isExcused) noteWriteRecurred(scene);

  const names = options.flatMap(({ action }) => targetOf(action)?.readings[0]?.name ?? []);
  if (mend) acceptMend(scene, mend, option.effects, performance, [...names, mend.before.name]);
  if (hold === 'firm' || (mend && isOwn)) await ensureAlive(scene, option, performance);
  if (isOwn) noteMoves(scene, moves);

  const effects = effectsToKeep(option.effects, performance, hold, moves.length > 0);
  return {
    followed: [option, ...applicable.filter((other) => other !== option)],
    move: { ...option, action: search.updated(option.action), effects },
    isHealed: isOwn && (mend !== undefined || moves.length > 0),
  };
}
