// A click on a column's heading sorts one way or the other, so the column itself must tell which.

import { attempts } from '../../browser/calm.ts';
import { askFrames } from '../../browser/sight.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import type { Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';

const AMOUNT = /^\p{Sc}? ?(-?\d+(?:,\d{3})*(?:\.\d+)?) ?[\p{Sc}%]?$/u;
const { compare } = new Intl.Collator('en');

/** Undefined where the texts have no plain order, as sizes with units and most dates have not. */
function signsOfSteps(texts: string[]): number[] | undefined {
  const amounts = texts.map((text) => Number(AMOUNT.exec(text)?.[1]?.replaceAll(',', '')));
  if (!amounts.some(Number.isNaN)) return amounts.slice(1).map((amount, at) => Math.sign(amount - (amounts[at] ?? 0)));
  const isPlain = texts.every((text) => /^\D+$|^\d{4}-\d\d-\d\d/.test(text));
  return isPlain ? texts.slice(1).map((text, at) => compare(text, texts[at] ?? '')) : undefined;
}

async function stepsIn({ scene: { session } }: Recorder, column: Target): Promise<number[] | undefined> {
  for await (const { settledForMs } of attempts(session)) if (settledForMs !== undefined) break;
  const [table, another] = await askFrames(
    session.framesFor(column.readings),
    (frame) => session.ask(frame, 'texts', session.filled(column.readings[0] ?? {})),
    (columns) => columns.length === 1,
  );
  const cells = (!another && table?.answer[0]?.split('\n')) || [];
  return cells.length > 1 ? signsOfSteps(cells) : undefined;
}

export async function sortBy(recorder: Recorder, column: Target, isDescending: boolean): Promise<void> {
  const wanted = isDescending ? -1 : 1;
  await recorder.firstPresent([[column, 'press']]);
  if (!(await stepsIn(recorder, column)))
    throw new Undecided('Expected a column whose order is plain to see. Found none.');
  for (let clicks = 0; clicks < 2; clicks++) {
    await recorder.act({ do: 'click', target: column });
    const steps = await stepsIn(recorder, column);
    if (steps?.includes(wanted) && !steps.includes(-wanted)) return;
  }
  throw new Undecided('Its heading was clicked twice, and the column is not in that order.');
}
