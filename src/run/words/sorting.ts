// A click on a column's heading sorts one way or the other, so the column itself must tell which.

import { attempts } from '../../browser/calm.ts';
import { askFrames } from '../../browser/sight.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import type { Routine } from '../../vocabulary/intents.ts';
import type { Recorder } from '../recorder.ts';

const AMOUNT = /^\p{Sc}? ?(-?\d+(?:,\d{3})*(?:\.\d+)?) ?[\p{Sc}%]?$/u;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const { compare } = new Intl.Collator('en');

type Sort = Extract<Routine, { routine: 'sort' }>;

/** Undefined where the texts have no plain order of that sort, as priorities, sizes with units and most dates have not. */
function signsOfSteps(texts: string[], of: Sort['of']): number[] | undefined {
  const amounts = texts.map((text) => Number(AMOUNT.exec(text)?.[1]?.replaceAll(',', '')));
  if (!amounts.some(Number.isNaN))
    return of === 'dates' ? undefined : amounts.slice(1).map((amount, at) => Math.sign(amount - (amounts[at] ?? 0)));
  const isPlain = texts.every((text) => (ISO_DATE.test(text) ? of !== 'amounts' : !of && !/\d/.test(text)));
  return isPlain ? texts.slice(1).map((text, at) => compare(text, texts[at] ?? '')) : undefined;
}

async function stepsIn({ scene: { session } }: Recorder, { target: column, of }: Sort): Promise<number[] | undefined> {
  for await (const { settledForMs } of attempts(session)) if (settledForMs !== undefined) break;
  const [table, another] = await askFrames(
    session.framesFor(column.readings),
    (frame) => session.ask(frame, 'texts', session.filled(column.readings[0] ?? {})),
    (columns) => columns.length === 1,
  );
  const cells = (!another && table?.answer[0]?.split('\n')) || [];
  return cells.length > 1 ? signsOfSteps(cells, of) : undefined;
}

export async function sortBy(recorder: Recorder, sort: Sort): Promise<void> {
  const { target: column, isDescending } = sort;
  const wanted = isDescending ? -1 : 1;
  await recorder.firstPresent([[column, 'press']]);
  if (!(await stepsIn(recorder, sort)))
    throw new Undecided('Expected a column whose order is plain to see. Found none.');
  for (let clicks = 0; clicks < 2; clicks++) {
    await recorder.act({ do: 'click', target: column });
    const steps = await stepsIn(recorder, sort);
    if (steps?.includes(wanted) && !steps.includes(-wanted)) return;
  }
  throw new Undecided('Its heading was clicked twice, and the column is not in that order.');
}
