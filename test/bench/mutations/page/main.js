// Runs in the page, before the app's own scripts. With no mutation, it only reports the controls that the test uses.
import { CHANGES, relabel } from './changes.js';
import { CONTROLS, identify, isField, labelOf, onUse, outerBoxOf, tell, twinOf, unitOf } from './controls.js';

function survey() {
  onUse((control) => {
    const traits = {
      isField: isField(control),
      isChoice: control.matches('select,[type=checkbox],[type=radio]'),
      isSwappable: control.matches('a:not([role]),button:not([role])'),
      hasTwin: twinOf(control) !== undefined,
      hasSiblings: unitOf(control).parentElement.children.length > 1,
      hasOuterBox: outerBoxOf(control) !== undefined,
    };
    tell({ used: { identity: identify(control), ...traits } });
  });
}

function mutate(mutation) {
  const { identity, changes = [], names = {} } = mutation;
  const [changed, renamed] = [new WeakSet(), new WeakSet()];
  const isWaiting = (control) =>
    !changed.has(control) && JSON.stringify(identify(control)) === JSON.stringify(identity);
  const sweep = () => {
    for (const control of [...document.querySelectorAll(identity.chain)].filter(isWaiting)) {
      changed.add(control);
      changed.add(changes.reduce((current, change) => CHANGES[change](current, mutation) ?? current, control));
      tell({ applied: true });
    }
    if (Object.keys(names).length === 0) return;
    for (const control of document.querySelectorAll(CONTROLS)) {
      if (renamed.has(control) || !Object.hasOwn(names, labelOf(control))) continue;
      renamed.add(control);
      relabel(control, names[labelOf(control)]);
    }
  };
  onUse((control) => isWaiting(control) && tell({ escaped: true }));
  // The app's scripts bind to the markup that they were written for, and a client-rendered page changes at any time.
  addEventListener('DOMContentLoaded', () => {
    sweep();
    new MutationObserver(sweep).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

const { mutation } = document.currentScript.dataset;
document.currentScript.remove();
if (!mutation) survey();
else if (JSON.parse(mutation).identity) mutate(JSON.parse(mutation));
