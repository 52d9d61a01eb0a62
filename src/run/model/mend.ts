// The model on a recorded step that names something: it may find that control or place again, and nothing else.

import { claimsAbsence, verify } from '../../browser/verify.ts';
import { describeControl, describeExpectation, describeQuery } from '../../browser/wording.ts';
import { changeOfMeaning } from '../../heal/meaning.ts';
import { isRecorded, objectionTo, type Recorded } from '../../heal/rules.ts';
import { ensureSound } from '../../model/compiled-checks.ts';
import { destroys, nameIn, resembles } from '../../model/naming.ts';
import { Refused, type Reply } from '../../model/reply.ts';
import { contextOf, textIn } from '../../model/snapshot.ts';
import { hasPhrase } from '../../page/phrases.ts';
import type { Action } from '../../vocabulary/actions.ts';
import type { Check } from '../../vocabulary/checks.ts';
import { Missing } from '../../vocabulary/errors.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import type { Query, Target } from '../../vocabulary/targets.ts';
import { savePicture } from '../pictures.ts';
import type { Recorder } from '../recorder.ts';
import { behindGuard } from '../replay/behind-guard.ts';
import { noteHeal } from '../replay/heal-notes.ts';
import { type Hold, replayAction } from '../replay/replay-action.ts';
import { noteCheckPassed } from '../stage.ts';
import { enact, type Proposal, propose } from './actions.ts';
import { describeCheck, READ_AS } from './checks.ts';
import { asPlaces, PointedSeeker, queryAt, spotOf } from './pointing.ts';
import { type Adviser, describeMove } from './talk.ts';
import type { Pointed } from './view.ts';

const EVIDENCE = 'the model found it';

/** Opening a menu sends nothing and goes nowhere. Anything more is a detour. */
export async function prepare(adviser: Adviser, make: () => Promise<ActionMove>): Promise<ActionMove> {
  const move = await behindGuard(adviser.scene, () => false, make);
  if (move.effects.route) throw new Missing(`The model tried a detour by ${move.effects.route}.`);
  return move;
}

function ensurePrepares({ action, spot }: Proposal): void {
  if (!/^(click|rightClick|hover|expand|scroll|scrollTo|pause)$/.test(action.do) || (spot && destroys(spot.print)))
    throw new Refused('Before that control you may only open menus or scroll.');
}

/** The rows and data that the recorded words name must be those of the part that stands in. */
function ensureSameData(adviser: Adviser, things: Query[], part: Pointed): void {
  const around = `${textIn(part)}\n${contextOf(part)}`;
  for (const { name, kind, ...rest } of things) {
    if (!name || hasPhrase(around, adviser.fill(name))) continue;
    const isData = kind === 'row' || kind === 'item' || ('relation' in rest && rest.relation === 'near');
    const titles = contextOf(part)
      .split('\n')
      .filter((title) => resembles(nameIn(adviser.step, name), { name: title }));
    if (
      isData ||
      nameIn(adviser.step, name).force !== 'description' ||
      titles.some((title) => changeOfMeaning(name, title))
    )
      throw new Refused(`That is not at "${name}". If that is not there, answer missing.`);
  }
}

async function ensureMayStandIn(adviser: Adviser, lost: Recorded, part: Pointed) {
  const spot = await spotOf(adviser.scene.session, part);
  const objection = objectionTo(spot.print, lost);
  if (objection) throw new Refused(`The ${describeControl(spot.print)} cannot stand in: ${objection}.`);
  ensureSameData(adviser, lost.readings[0]?.places ?? [], part);
  return spot;
}

export function mendAction(
  adviser: Adviser,
  recorder: Recorder,
  move: ActionMove,
  lost: Recorded,
  hold: Hold,
): Promise<void> {
  const { scene, view } = adviser;
  const standIn = async (part: Pointed, verb: Action['do']): Promise<void> => {
    const spot = await ensureMayStandIn(adviser, lost, part);
    const mend = {
      before: lost.print,
      after: spot.print,
      evidence: [EVIDENCE],
      screenshot: await savePicture(scene, spot),
    };
    const action = move.action.do === 'click' && verb === 'doubleClick' ? { ...move.action, do: verb } : move.action;
    const finder = Object.assign(new PointedSeeker(adviser, part), { chosen: lost, mend });
    recorder.moves.push((await replayAction(scene, [{ ...move, action }], hold, finder)).move);
  };
  const follow = async ({ moves, outcome }: Reply): Promise<void> => {
    const drafts = moves.filter((draft) => 'do' in draft);
    const last = outcome === 'done' ? drafts.pop() : undefined;
    for (const draft of drafts) {
      await view.refresh();
      const proposal = await propose(adviser, draft);
      ensurePrepares(proposal);
      await prepare(adviser, () => enact(adviser, recorder, proposal));
    }
    if (outcome !== 'done') return;
    if (!last || (last.ref ?? last.name) === undefined) throw new Refused('End with the action on that control.');
    await view.refresh();
    await standIn(
      last.ref === undefined ? view.called(adviser.fill(last.name ?? '')) : view.pointedAt(last.ref),
      last.do,
    );
  };
  const brief = `This move was recorded, and its control is not found now: ${describeMove(move)}. If that same control was renamed or moved, make only this move on it, after opening any menu that hides it. If it now opens on a double click, use doubleClick. Otherwise answer missing.`;
  return adviser.consult({ brief, done: recorder.moves, follow });
}

/** An absence would hold in any wrong place, so its place is never found again. */
export const isMendable = (check: Check): check is Check & { target: Target } =>
  'target' in check && check.target !== undefined && !claimsAbsence(check);

export function mendCheck(adviser: Adviser, recorder: Recorder, recorded: Check & { target: Target }): Promise<void> {
  const { scene, view } = adviser;
  const [old = {}] = recorded.target.readings;
  // An indicator that the model chose is found again as a whole, under the rules for a new check.
  const isIndicator =
    recorded.check === 'visible' && old.selector !== undefined && !adviser.step.includes(old.selector);
  const isAround = recorded.check === 'count' || (recorded.check === 'visible' && !isIndicator);
  const follow = async ({ moves, outcome }: Reply): Promise<void> => {
    if (moves.some((draft) => 'do' in draft)) throw new Refused('This is a check, so make no action.');
    if (outcome !== 'done') return;
    if (moves[0]?.ref === undefined) throw new Refused('Give the check with the ref of its place.');
    await view.refresh();
    const part = view.pointedAt(moves[0].ref);
    if (isIndicator)
      ensureSound(describeCheck(adviser, { check: 'visible', ref: moves[0].ref }), `${adviser.step} ${old.selector}`);
    const expected = 'text' in recorded ? [recorded.text] : 'value' in recorded ? [recorded.value] : [];
    const found = await queryAt(adviser, part, isAround ? 'place' : (READ_AS[recorded.check] ?? 'place'), expected);
    // A row that the new query names is the recorded one by construction.
    const places = (old.places ?? []).filter(
      ({ name }) => !name || !found.places?.some((place) => place.name === name),
    );
    if (isRecorded(recorded.target) && !isAround) await ensureMayStandIn(adviser, recorded.target, part);
    else ensureSameData(adviser, [...(isAround ? [] : [old]), ...places], part);
    const query = isAround ? { ...old, places: asPlaces(found) } : found;
    const check = { ...recorded, target: { readings: [query] } } as Check;
    await verify(scene.session, check, { isRecorded: true });
    recorder.moves.push({ check });
    noteCheckPassed(scene);
    noteHeal(scene, {
      kind: 'moved',
      before: describeQuery(old),
      after: describeQuery(query),
      evidence: [EVIDENCE, 'the same check holds there'],
      guarded: true,
    });
  };
  const brief = `This check was recorded, and its place is not found now: expected ${describeExpectation(recorded)}. If that same place was renamed or moved, give one check with its ref, whatever it shows. Otherwise answer missing.`;
  return adviser.consult({ brief, done: recorder.moves, follow });
}
