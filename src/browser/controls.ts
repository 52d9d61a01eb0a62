// The actions that work a control, with real input.
import type { Point } from '../page/aim.ts';
import type { Bridged } from '../page/api.ts';
import type { Use } from '../page/uses.ts';
import type { Action } from '../vocabulary/actions.ts';
import { Missing, StepFailed } from '../vocabulary/errors.ts';
import { attempts } from './calm.ts';
import type { Reached } from './reach.ts';
import type { Session } from './session.ts';
import type { Spot } from './sight.ts';

const USES: Partial<Record<Action['do'], Use>> = {
  click: 'press',
  download: 'press',
  expand: 'press',
  collapse: 'press',
  fill: 'type',
  select: 'set',
  check: 'toggle',
  uncheck: 'toggle',
  upload: 'upload',
};

export const useOf = (action: Action): Use => USES[action.do] ?? 'point';

/** The state that the action is to bring about, and whether the control is in it. */
export function isAlreadySo(action: Action, { checked, expanded }: Spot['traits']): boolean | undefined {
  if (action.do === 'check' || action.do === 'uncheck')
    return checked === undefined ? undefined : checked === (action.do === 'check');
  if (action.do === 'expand' || action.do === 'collapse')
    return expanded === undefined ? undefined : expanded === (action.do === 'expand');
  return undefined;
}

/** A control that was drawn anew has left the page, and later checks must tell. */
export async function ensureToggled(
  session: Session,
  action: Action,
  { frame, ref, traits, print }: Spot,
): Promise<void> {
  if (isAlreadySo(action, traits) !== false) return;
  for await (const _ of attempts(session)) {
    const now = await session.ask(frame, 'traits', ref);
    if (!now || isAlreadySo(action, now) !== false) return;
  }
  // A tree may have a handle of its own for that, which words do not find.
  throw new (print.role === 'treeitem' ? Missing : StepFailed)(`The control was clicked, but did not ${action.do}.`);
}

export async function selectOption(session: Session, { frame, ref }: Spot, option: string): Promise<void> {
  let options: string[] = [];
  for await (const _ of attempts(session)) {
    const answer = await session.ask(frame, 'chooseOption', ref, option);
    if (answer === true) return;
    options = answer ?? options;
  }
  throw new Missing(
    `Expected one option "${option}". Found ${
      options
        .slice(0, 12)
        .map((text) => `"${text}"`)
        .join(', ') || 'none'
    }.`,
  );
}

export async function setFiles({ frame, ref }: Pick<Spot, 'frame' | 'ref'>, paths: string[]): Promise<void> {
  const input = await frame.evaluateHandle((wanted) => (globalThis as Bridged).__rote.element(wanted), ref);
  await input.asElement()?.setInputFiles(paths);
}

export async function uploadThrough(session: Session, { frame, ref, point }: Reached, paths: string[]): Promise<void> {
  const { page } = session;
  const opening = page.waitForEvent('filechooser', { timeout: session.rules.stepTimeoutMs }).catch(() => undefined);
  // Input can overtake the order to intercept choosers. An answer from the page shows that the order has arrived.
  await session.ask(frame, 'traits', ref);
  await session.send(() => page.mouse.click(point.x, point.y));
  const chooser = await opening;
  if (!chooser) throw new StepFailed('The control was clicked, but no file chooser opened.');
  await chooser.setFiles(paths);
}

/** Drag libraries start only after a small move, and find the drop zone only after another. */
export async function drag(session: Session, from: Point, reachTarget: () => Promise<Point>): Promise<void> {
  const { mouse } = session.page;
  await session.send(async () => {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + 6, from.y + 6, { steps: 2 });
  });
  const to = await reachTarget();
  await session.send(async () => {
    await mouse.move(to.x, to.y, { steps: 6 });
    await mouse.move(to.x, to.y + Math.sign(to.y - from.y) * 2);
    await mouse.up();
  });
}

export async function awaitDownload(session: Session, countBefore: number): Promise<void> {
  for await (const _ of attempts(session)) {
    const download = session.tabs.downloads[countBefore];
    if (!download) continue;
    const failure = await download.failure();
    if (!failure) return;
    throw new StepFailed(`The download of "${download.suggestedFilename()}" failed: ${failure}.`);
  }
  throw new StepFailed('The control was clicked, but no download began.');
}
