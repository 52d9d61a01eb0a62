// A suite's oracle says by selectors what each step means, so that a test goes on past a step that words decline.
import { readFileSync } from 'node:fs';
import { Undecided } from '../../../src/vocabulary/errors.ts';

const at = (selector) => ({ readings: [{ selector }] });
const pointing = (verb) => (selector) => ({ do: verb, target: at(selector) });

const ACTIONS = {
  goto: (url) => ({ do: 'open', url }),
  back: () => ({ do: 'back' }),
  reload: () => ({ do: 'reload' }),
  click: pointing('click'),
  dblclick: pointing('doubleClick'),
  rightclick: pointing('rightClick'),
  hover: pointing('hover'),
  check: pointing('check'),
  uncheck: pointing('uncheck'),
  fill: (selector, value) => ({ do: 'fill', target: at(selector), value }),
  select: (selector, option) => ({ do: 'select', target: at(selector), option }),
  press: (key) => ({ do: 'press', key }),
  accept: () => ({ do: 'answer', accept: true }),
};

/** For each step, its actions and, for a check, a twin: the same words changed so that they are false. */
export function readOracle(file) {
  return JSON.parse(readFileSync(file, 'utf8')).map(({ ops, twin }) => {
    const actions = ops.flatMap(([op, ...given]) => ACTIONS[op]?.(...given) ?? []);
    return { actions: actions.toSorted((a, b) => (a.do === 'answer') - (b.do === 'answer')), twin };
  });
}

export const selectorOf = (action) => action.target?.readings[0].selector;

/** Runs in the page: which of the selectors mean the control, a part of it, its label or a link to the same address. */
export function selectorsMeaning({ ref, selectors }) {
  const control = globalThis.__rote.element(ref);
  const foundBy = (selector) => {
    if (!/^\(*\//.test(selector)) return [...document.querySelectorAll(selector)];
    const result = document.evaluate(selector, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return [...Array(result.snapshotLength)].map((_, index) => result.snapshotItem(index));
  };
  const addressOf = (element) => element.closest('a[href]:not([href^="#"])')?.href;
  const isSame = (element) =>
    element.contains(control) ||
    control.contains(element) ||
    element.closest('label')?.control === control ||
    (addressOf(element) !== undefined && addressOf(element) === addressOf(control));
  return selectors.filter((selector) => foundBy(selector).some(isSame));
}

/** A selector may mean something that takes a click without being a control. */
export async function act(recorder, action) {
  const { session } = recorder.scene;
  if (action.do === 'answer' && !session.tabs.dialog) return;
  await recorder.act(action).catch(async (error) => {
    if (!(error instanceof Undecided) || action.do !== 'click') throw error;
    await recorder.act({ ...action, do: 'hover' });
    await session.page
      .locator(session.filled(selectorOf(action)))
      .filter({ visible: true })
      .dispatchEvent('click');
  });
}
