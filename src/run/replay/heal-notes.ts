// How a heal is reported, with the corrected step where the step quotes the old name.
import { describeControl } from '../../browser/wording.ts';
import { labelOf } from '../../heal/peers.ts';
import { readStep } from '../../language/read-step.ts';
import { reworded } from '../../suite/rewording.ts';
import type { Heal } from '../../vocabulary/events.ts';
import type { Move, Variant } from '../../vocabulary/recordings.ts';
import type { Target } from '../../vocabulary/targets.ts';
import type { Scene } from '../stage.ts';
import type { Mend } from './recorded-seeker.ts';

/** Gives the step's words with the control's new name, if they call it by one of `names`. */
function reword(scene: Scene, names: string[], newName: string): string | undefined {
  const current = scene.fix ?? { text: scene.step.text, edits: [] };
  const isAsReadable = (text: string): boolean => readStep(text) !== undefined || readStep(current.text) === undefined;
  const fix = names.flatMap((name) => reworded(current, name, newName) ?? []).find(({ text }) => isAsReadable(text));
  if (!fix) return undefined;
  scene.fix = fix;
  // Two renames in one step have one corrected line.
  const { file, line } = scene.step;
  for (const heal of scene.heals) if (heal.file === file && heal.line === line && heal.fix) heal.fix = fix.text;
  return fix.text;
}

export function noteHeal({ step, heals }: Scene, heal: Omit<Heal, 'file' | 'line' | 'text'>): void {
  heals.push({ ...step, ...heal });
}

/** `names` are what the step may call the control: the names under which it has been recorded. */
export function noteMend(
  scene: Scene,
  { before, after, evidence, screenshot }: Mend,
  names: string[],
  guarded: boolean,
): void {
  const isRenamed = labelOf(before) !== labelOf(after);
  noteHeal(scene, {
    kind: isRenamed ? 'renamed' : 'moved',
    before: describeControl(before),
    after: describeControl(after),
    evidence,
    guarded,
    fix: isRenamed ? reword(scene, names, after.name) : undefined,
    screenshot,
  });
}

function targetIn(move: Move | undefined): Target | undefined {
  const instruction = move && ('check' in move ? move.check : move.action);
  return instruction && 'target' in instruction ? instruction.target : undefined;
}

/** A hit on a variant that an earlier run healed is no heal, but the step still has the name of the oldest. */
export function noteEarlierRenames(scene: Scene, variants: Variant[], made: Move[]): void {
  const oldest = variants.at(-1)?.moves ?? [];
  if (oldest.length !== made.length) return;
  for (const [index, move] of made.entries()) {
    const [before, after] = [targetIn(oldest[index]), targetIn(move)];
    if (!before?.print || !after?.print || labelOf(before.print) === labelOf(after.print)) continue;
    // Words that found the control as they stand, such as "the first result", are still right.
    if (before.readings[0]?.name === after.readings[0]?.name) continue;
    reword(scene, [before.readings[0]?.name ?? '', before.print.name], after.print.name);
  }
}
