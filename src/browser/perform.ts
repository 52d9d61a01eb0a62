// The one executor: carries out an action, whoever proposed it, and reports what it caused.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame } from 'playwright';
import type { Action } from '../vocabulary/actions.ts';
import type { Effects } from '../vocabulary/effects.ts';
import { Missing, StepFailed } from '../vocabulary/errors.ts';
import type { Target } from '../vocabulary/targets.ts';
import { callApi } from './api-steps.ts';
import { AFTER_TYPING, USUAL } from './calm.ts';
import {
  awaitDownload,
  drag,
  ensureToggled,
  isAlreadySo,
  selectOption,
  setFiles,
  uploadThrough,
  useOf,
} from './controls.ts';
import { awaitEffects, type Outcome } from './effects.ts';
import { ensureNoFault } from './faults.ts';
import { answerDialog, ensureNoDialog, navigate, resolveAddress, switchTab } from './navigation.ts';
import { type Reached, reach, type Seeker } from './reach.ts';
import { remember, store } from './reading.ts';
import { addressOf, type Session } from './session.ts';
import { aimAt, askFrames, type Spot } from './sight.ts';
import { fill } from './typing.ts';

export interface Direction {
  seekerFor(target: Target): Seeker;
  /** The effects of each recording of this action, asked for once its control is known. */
  expected(): Effects[];
  /** Called with the address of the document that is about to get the input. */
  beforeInput(address: string): void;
  /** The real path of a file to upload. */
  resolveFile(path: string): string;
}

export interface Performance extends Outcome {
  /** The control was already as the action would have left it. */
  wasIdle?: boolean;
  everyKey?: boolean;
}

type Targeted = Extract<Action, { target: Target }>;
const MOST_MISSES = 5;
const NOTHING: Performance = { effects: {} };

async function onlyFileInput(session: Session): Promise<{ frame: Frame; ref: number }> {
  const answers = await askFrames(
    session.framesFor([]),
    (frame) => session.ask(frame, 'fileInputs'),
    (refs) => refs.length > 0,
  );
  const inputs = answers.flatMap(({ frame, answer }) => answer.map((ref) => ({ frame, ref })));
  if (inputs[0] && inputs.length === 1) return inputs[0];
  throw new Missing(`Expected one file input. Found ${inputs.length || 'none'}.`);
}

async function workControl(
  session: Session,
  action: Action,
  control: Reached,
  direction: Direction,
  onto?: Reached,
): Promise<Partial<Performance>> {
  const { mouse, keyboard } = session.page;
  const { point, frame, ref } = control;
  const text = (template: string): string => session.rules.variables.fill(template);
  switch (action.do) {
    case 'fill':
      return { everyKey: await fill(session, control, point, text(action.value), action.everyKey) };
    case 'select':
      await selectOption(session, control, text(action.option));
      break;
    case 'upload': {
      const paths = action.files.map((file) => direction.resolveFile(text(file)));
      await (control.traits.input === 'file' ? setFiles(control, paths) : uploadThrough(session, control, paths));
      break;
    }
    case 'press':
      if (!(await session.ask(frame, 'focus', ref)))
        throw new StepFailed('The control did not take the keyboard focus.');
      await session.send(() => keyboard.press(action.key));
      break;
    case 'drag':
      await drag(session, point, async () => {
        const aim = onto && (await aimAt(session, { ...onto, aim: undefined }, 'point'));
        return aim && 'point' in aim ? aim.point : (onto?.point ?? point);
      });
      break;
    case 'scroll':
      await session.ask(frame, 'scroll', ref, action.to);
      break;
    case 'scrollTo':
      await session.ask(frame, 'scrollTo', ref);
      break;
    case 'hover':
      await session.send(() => mouse.move(point.x, point.y));
      break;
    default:
      await session.send(() =>
        mouse.click(point.x, point.y, {
          button: action.do === 'rightClick' ? 'right' : 'left',
          clickCount: action.do === 'doubleClick' ? 2 : 1,
        }),
      );
  }
  return {};
}

async function workBrowser(
  session: Session,
  action: Exclude<Action, Targeted>,
  direction: Direction,
  previousAt: number,
): Promise<unknown> {
  const { variables } = session.rules;
  switch (action.do) {
    case 'open': {
      const address = resolveAddress(session, action.url);
      return navigate(session, (page, options) => page.goto(address, options));
    }
    case 'back':
      return navigate(session, (page, options) => page.goBack(options));
    case 'forward':
      return navigate(session, (page, options) => page.goForward(options));
    case 'reload':
      return navigate(session, (page, options) => page.reload(options));
    case 'press':
      return session.send(() => session.page.keyboard.press(action.key));
    case 'scroll':
      return session.ask(session.page.mainFrame(), 'scrollPage', action.to);
    case 'upload':
      return setFiles(
        await onlyFileInput(session),
        action.files.map((file) => direction.resolveFile(variables.fill(file))),
      );
    case 'answer':
      return answerDialog(session, action.accept, action.text && variables.fill(action.text), previousAt);
    case 'switchTab':
      return switchTab(session, variables.fill(action.to));
    case 'closeTab':
      return session.page.close();
    default:
      return undefined;
  }
}

/** These leave the page alone, so a toast that the action before them raised still counts for the next check. */
async function performAside(session: Session, action: Action): Promise<boolean> {
  if (action.do === 'request') await callApi(session, action);
  else if (action.do === 'remember') await remember(session, action);
  else if (action.do === 'store') await store(session, action);
  else if (action.do === 'pause') await sleep(action.seconds * 1000, undefined, { signal: session.rules.signal });
  else return false;
  return true;
}

/** What the action gives to the page, and what must therefore stay on its origin. */
export function carriedBy(action: Action): string {
  return action.do === 'fill'
    ? action.value
    : action.do === 'select'
      ? action.option
      : action.do === 'answer'
        ? (action.text ?? '')
        : '';
}

async function attempt(session: Session, action: Action, direction: Direction): Promise<Performance> {
  const target = 'target' in action ? action.target : undefined;
  const onto = action.do === 'drag' ? await reach(session, direction.seekerFor(action.onto), 'point') : undefined;
  const needsPoint = ({ traits }: Spot): boolean =>
    !isAlreadySo(action, traits) &&
    !action.do.startsWith('scroll') &&
    !(action.do === 'upload' && traits.input === 'file');
  const control = target && (await reach(session, direction.seekerFor(target), useOf(action), needsPoint));
  if (control && isAlreadySo(action, control.traits)) return { ...NOTHING, wasIdle: true };
  const address = control ? addressOf(control.frame) : session.page.url();
  session.rules.origins.permit(carriedBy(action), address);
  direction.beforeInput(address);

  const before = { route: session.route(), opened: session.tabs.opened };
  const [previousAt, downloads] = [session.last.at, session.tabs.downloads.length];
  session.beginAction(control?.frame ?? (action.do === 'press' ? session.last.frame : undefined));
  const learnt = control
    ? await workControl(session, action, control, direction, onto)
    : void (await workBrowser(session, action as Exclude<Action, Targeted>, direction, previousAt));
  const outcome = await awaitEffects(
    session,
    before,
    direction.expected(),
    action.do === 'fill' ? AFTER_TYPING : USUAL,
  );
  if (outcome.missed && control) await session.ask(control.frame, 'expectAnyPress');
  if (outcome.missed) return outcome;
  await ensureNoFault(session);
  if (control && !session.tabs.dialog) await ensureToggled(session, action, control);
  if (action.do === 'download') await awaitDownload(session, downloads);
  return { ...outcome, ...learnt };
}

export async function perform(session: Session, action: Action, direction: Direction): Promise<Performance> {
  if (action.do !== 'answer') ensureNoDialog(session);
  if (await performAside(session, action)) return NOTHING;
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    const performance = await attempt(session, action, direction);
    if (!performance.missed) return performance;
  }
  throw new StepFailed('The control kept moving away from under the pointer.');
}
