import type { Attempt } from '../../browser/calm.ts';
import { factsOf } from '../../browser/facts.ts';
import { verify } from '../../browser/verify.ts';
import { describeQuery, describeTarget } from '../../browser/wording.ts';
import { isRecorded } from '../../heal/rules.ts';
import { sha256 } from '../../journal/hash.ts';
import { AGE } from '../../page/phrases.ts';
import type { Check } from '../../vocabulary/checks.ts';
import { Missing, Undecided } from '../../vocabulary/errors.ts';
import type { Target } from '../../vocabulary/targets.ts';
import { useOfCheck } from '../recorder.ts';
import { noteCheckPassed, type Scene } from '../stage.ts';
import { noteHeal, noteMend } from './heal-notes.ts';
import { findByNeighbours, findByText, type MovedPlace } from './moved-places.ts';
import { RecordedSeeker } from './recorded-seeker.ts';

/** The model's verdict or choice was made from text that has changed, so it must be made again. */
export class Outdated extends Undecided {}

/** Entries age together, which changes no choice among them, though it may change a verdict. */
export function digestOfText(text: string, check: 'judged' | 'basis', { session }: Scene): string {
  const lasting = check === 'basis' ? text.replace(AGE, 'age') : text;
  return sha256(session.rules.variables.redactor.redact(lasting)).slice(0, 24);
}

async function checkAt(scene: Scene, recorded: Check, { query, evidence }: MovedPlace): Promise<Check> {
  const { target } = recorded as { target: Target };
  const check = { ...recorded, target: { ...target, readings: [query] } } as Check;
  await verify(scene.session, check, { isRecorded: true });
  if (check.check !== 'basis') noteCheckPassed(scene);
  noteHeal(scene, {
    kind: 'moved',
    before: describeTarget(target),
    after: describeQuery(query),
    evidence: [evidence],
    guarded: true,
  });
  return check;
}

/** What is expected never changes. Only the control or the place that the check reads may be found again. */
export async function replayCheck(
  scene: Scene,
  options: [Check, ...Check[]],
  mayHeal: boolean,
): Promise<{ followed: Check; check: Check }> {
  const { session } = scene;
  const [newest] = options;
  const targets = options.map((option) => ('target' in option ? option.target : undefined));
  const [first, ...others] = targets.filter(isRecorded);
  const seeker = first && mayHeal ? new RecordedSeeker(scene, [first, ...others], true) : undefined;
  let isFoundElsewhere = false;
  let moved: MovedPlace | undefined;
  const onLost = async (attempt: Attempt): Promise<boolean> => {
    if (!seeker && mayHeal && attempt.settledForMs !== undefined) {
      moved = await (newest.check === 'basis'
        ? findByText(session, (text) => digestOfText(text, 'basis', scene) === newest.digest)
        : findByNeighbours(scene, newest));
      // The recorded place may have come in the meantime.
      if (moved && (await factsOf(session, newest))?.located) moved = undefined;
      return moved !== undefined;
    }
    const spot = await seeker?.seek(attempt, useOfCheck(newest), false);
    if (!seeker || !spot || (!seeker.mend && seeker.chosen === first))
      return !mayHeal && attempt.settledForMs !== undefined;
    await seeker.confirm(spot, useOfCheck(newest));
    isFoundElsewhere = true;
    return true;
  };
  try {
    const { found } = await verify(session, newest, { isRecorded: true, onLost });
    if ('digest' in newest) {
      const same = options.find(
        (option) => 'digest' in option && option.digest === digestOfText(found, option.check, scene),
      );
      if (!same) throw new Outdated('The text that the model decided from has changed.');
      scene.wasJudged ||= same.check === 'judged';
      if (same.check === 'judged') noteCheckPassed(scene);
      return { followed: same, check: same };
    }
    noteCheckPassed(scene);
    return { followed: newest, check: newest };
  } catch (error) {
    if (moved && error instanceof Missing) return { followed: newest, check: await checkAt(scene, newest, moved) };
    if (!seeker || !isFoundElsewhere || !(error instanceof Missing)) throw error;
    const followed = options[targets.indexOf(seeker.chosen)] ?? newest;
    const check = seeker.mend ? ({ ...followed, target: seeker.target } as Check) : followed;
    await verify(session, check, { isRecorded: true });
    noteCheckPassed(scene);
    if (seeker.mend)
      noteMend(
        scene,
        seeker.mend,
        targets.flatMap((target) => target?.readings[0]?.name ?? []),
        true,
      );
    return { followed, check };
  }
}
