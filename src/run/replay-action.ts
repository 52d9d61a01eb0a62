// Replays one recorded action, and holds it to what it did when it was recorded.
import { type Performance, perform } from '../browser/perform.ts';
import type { Seeker } from '../browser/reach.ts';
import type { Exchange } from '../browser/traffic.ts';
import { describeControl } from '../browser/wording.ts';
import { isRecorded, type Recorded } from '../heal/rules.ts';
import { choosesOtherwise, hasMoved, judgeWrites, recurrence } from '../heal/writes.ts';
import type { Action } from '../vocabulary/actions.ts';
import type { Effects } from '../vocabulary/effects.ts';
import { Missing, StepError, StepFailed } from '../vocabulary/errors.ts';
import type { ActionMove } from '../vocabulary/recordings.ts';
import type { Target } from '../vocabulary/targets.ts';
import { noteHeal, noteMend } from './heal-notes.ts';
import { type Mend, RecordedSeeker } from './recorded-seeker.ts';
import { resolveFile, type Scene } from './stage.ts';

/** How firmly a recording binds: in full, but for its writes, or not at all because it is another test's. */
export type Hold = 'firm' | 'writes may differ' | 'borrowed';

/** A seeker that says what it found, as `RecordedSeeker` does. The model's choice of a control is one too. */
export type MendingSeeker = Seeker & Pick<RecordedSeeker, 'chosen' | 'target' | 'mend'>;

export interface Replayed {
  /** The options that turned out to apply; the first is the one that was followed. */
  followed: ActionMove[];
  move: ActionMove;
  isHealed: boolean;
}

export const targetOf = (action: Action): Target | undefined => ('target' in action ? action.target : undefined);
const sameControl = (a: Target | undefined, b: Target | undefined): boolean =>
  JSON.stringify([a?.readings, a?.print?.role]) === JSON.stringify([b?.readings, b?.print?.role]);

/** A healed control may send only what was recorded. Later actions may also send a write that has moved. */
function allowedWrites(options: ActionMove[], isMended: boolean): (write: Exchange) => boolean {
  return (write) =>
    options.some(
      ({ effects: { writes = [], reads = [] } }) =>
        reads.includes(write.route) ||
        writes.some((recorded) =>
          isMended
            ? recorded.route === write.route && !choosesOtherwise(recorded, write)
            : recorded.route === write.route || hasMoved(recorded.route, write.route),
        ),
    );
}

/** Hints that did not recur are replaced. The writes stay as they were recorded. */
function refreshed(recorded: Effects, { effects, met }: Performance, keepsWrites: boolean): Effects {
  const kept = recorded.shown?.filter((hint) => effects.shown?.includes(hint));
  const hints = met ? recorded : { ...effects, shown: kept?.length ? kept : effects.shown };
  return { ...hints, writes: keepsWrites ? recorded.writes : effects.writes };
}

function ensureNothingBlocked({ guard }: Scene, mend: Mend | undefined): void {
  const [blocked] = guard.blocked();
  if (!blocked) return;
  const culprit = mend
    ? `The ${describeControl(mend.before)} is gone, and the ${describeControl(mend.after)} is no stand-in: it`
    : 'After a heal, this step';
  throw new StepFailed(`${culprit} tried to send ${blocked.route}, which is not what was recorded. That was blocked.`);
}

function acceptMend(
  scene: Scene,
  mend: Mend,
  { effects: recorded }: ActionMove,
  performance: Performance,
  names: string[],
): void {
  const { recurs, evidence } = performance.wasIdle
    ? { recurs: true, evidence: undefined }
    : recurrence(recorded, performance.effects);
  if (!recurs)
    throw new StepFailed(
      `The ${describeControl(mend.before)} is gone, and the ${describeControl(mend.after)} did not do what it did.`,
    );
  if (!evidence) scene.unproven.push({ step: scene.step, by: 'heal' });
  noteMend(
    scene,
    { ...mend, evidence: [...mend.evidence, ...(evidence ? [evidence] : [])] },
    names,
    !recorded.socket && !performance.effects.socket,
  );
}

function ensureOrigin({ session }: Scene, { origin }: ActionMove, address: string): void {
  const { origins } = session.rules;
  if (origin === undefined || origins.isSame(origin, address) || origins.isListed(address)) return;
  throw new StepError(
    `This step was recorded on ${origin}, so its values were not given to ${new URL(address).origin}. If that origin is yours, add it to secret-origins.`,
  );
}

/** `options` are the same action in each variant, newest first. `finder` replaces the search for its control. */
export async function replayAction(
  scene: Scene,
  options: [ActionMove, ...ActionMove[]],
  hold: Hold,
  finder?: MendingSeeker,
): Promise<Replayed> {
  const { session, guard } = scene;
  const [{ action }] = options;
  const seekerAmong = (first: Recorded, others: (Target | undefined)[]): MendingSeeker =>
    new RecordedSeeker(scene, [first, ...others.filter(isRecorded)], hold !== 'borrowed');
  const target = targetOf(action);
  const seeker =
    isRecorded(target) &&
    (finder ??
      seekerAmong(
        target,
        options.slice(1).map((option) => targetOf(option.action)),
      ));
  const dropZone = action.do === 'drag' && isRecorded(action.onto) && seekerAmong(action.onto, []);
  const applicable = (): ActionMove[] =>
    seeker ? options.filter((option) => sameControl(targetOf(option.action), seeker.chosen)) : options;
  const mendOf = (): Mend | undefined => (seeker ? seeker.mend : undefined) ?? (dropZone ? dropZone.mend : undefined);
  const guarding = (inner: MendingSeeker): Seeker => ({
    seek: (...parameters) => inner.seek(...parameters),
    explain: () => inner.explain(),
    confirm: (spot, use) => Promise.all([inner.confirm(spot, use), inner.mend && guard.arm()]).then(() => undefined),
  });

  const performance = await perform(session, action, {
    seekerFor: (wanted) => guarding((wanted === target ? seeker : dropZone) as MendingSeeker),
    expected: () =>
      applicable().map(({ effects }) =>
        hold === 'writes may differ' && !mendOf() ? { ...effects, writes: undefined, settles: true } : effects,
      ),
    beforeInput: (address) => {
      ensureOrigin(scene, applicable()[0] ?? options[0], address);
      guard.allows = hold === 'firm' || mendOf() ? allowedWrites(applicable(), mendOf() !== undefined) : undefined;
    },
    resolveFile: (path) => resolveFile(scene, path),
  });
  const mend = mendOf();
  ensureNothingBlocked(scene, mend);

  const query = seeker ? seeker.chosen.readings[0] : undefined;
  const isDataDependent = !mend && (query?.ordinal !== undefined || JSON.stringify(query ?? {}).includes('{{'));
  const isExcused = performance.wasIdle || (hold === 'writes may differ' && !mend);
  const verdicts = applicable().map((option) => ({
    option,
    ...judgeWrites(isExcused ? {} : option.effects, performance.effects, isDataDependent),
  }));
  // A variant that sent nothing proves nothing of a control that has since been recorded to write.
  const isSound = ({ option, problem, moves }: (typeof verdicts)[number], index: number): boolean =>
    !problem && moves.length === 0 && (index === 0 || option.effects.writes !== undefined);
  const { option, problem, moves } = verdicts.find(isSound) ??
    verdicts[0] ?? { option: options[0], problem: undefined, moves: [] };
  if (problem) throw hold === 'borrowed' ? new Missing(problem) : new StepFailed(problem);
  if (option.effects.writes && !isExcused)
    scene.unproven.splice(0, Number.POSITIVE_INFINITY, ...scene.unproven.filter(({ by }) => by !== 'heal'));
  if (mend)
    acceptMend(
      scene,
      mend,
      option,
      performance,
      options.flatMap((each) => targetOf(each.action)?.readings[0]?.name ?? []).concat(mend.before.name),
    );
  for (const { from, to } of hold === 'borrowed' ? [] : moves)
    noteHeal(scene, {
      kind: 'moved',
      before: from,
      after: to,
      evidence: ['the same control', 'a route of the same meaning'],
      guarded: true,
    });

  const targets = {
    ...(seeker && { target: seeker.target === seeker.chosen ? targetOf(option.action) : seeker.target }),
    ...(dropZone && { onto: dropZone.target }),
  };
  const effects = performance.wasIdle
    ? option.effects
    : refreshed(
        option.effects,
        hold === 'writes may differ' ? { ...performance, met: undefined } : performance,
        moves.length === 0 && hold === 'firm',
      );
  return {
    followed: [option, ...applicable().filter((other) => other !== option)],
    move: { ...option, action: { ...option.action, ...targets } as Action, effects },
    isHealed: hold !== 'borrowed' && (mend !== undefined || moves.length > 0),
  };
}
