// What each action does to the browser, once any control that it needs has been reached.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame } from 'playwright';
import type { Action } from '../vocabulary/actions.ts';
import { Missing, StepFailed } from '../vocabulary/errors.ts';
import { callApi } from './api-steps.ts';
import { drag, selectOption, setFiles, uploadThrough } from './controls.ts';
import type { Direction, Performance, Targeted } from './direction.ts';
import { answerDialog, navigate, resolveAddress, switchTab } from './navigation.ts';
import type { Reached } from './reach.ts';
import { remember, store } from './reading.ts';
import type { Session } from './session.ts';
import { aimAt, askFrames } from './sight.ts';
import { fill } from './typing.ts';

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

export async function workControl(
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
      session.typed.push(text(action.value));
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
      // A click on an item of a tree may only select it.
      if (control.print.role === 'treeitem' && (action.do === 'expand' || action.do === 'collapse'))
        await session.send(() => keyboard.press(action.do === 'expand' ? 'ArrowRight' : 'ArrowLeft'));
  }
  return {};
}

export async function workBrowser(
  session: Session,
  action: Exclude<Action, Targeted>,
  direction: Direction,
  previousAt: number,
): Promise<unknown> {
  const { variables } = session.rules;
  switch (action.do) {
    case 'open': {
      const address = resolveAddress(session, action.url);
      session.typed.push(...new URL(address).searchParams.values());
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
export async function performAside(session: Session, action: Action): Promise<boolean> {
  if (action.do === 'request') await callApi(session, action);
  else if (action.do === 'remember') await remember(session, action);
  else if (action.do === 'store') await store(session, action);
  else if (action.do === 'pause') await sleep(action.seconds * 1000, undefined, { signal: session.rules.signal });
  else return false;
  return true;
}
