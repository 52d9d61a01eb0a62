import { lineage } from './tree.ts';

const pressed = new WeakSet<object>();
const watched = new WeakSet<object>();

/** Nothing in the DOM tells that a plain element listens to clicks, so the calls are noted as they are made. */
export function noteListeners(): void {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function addEventListener(this: EventTarget | undefined, ...parameters) {
    if (this && /^(click|dblclick|mousedown|mouseup|pointerdown)$/.test(parameters[0])) pressed.add(this);
    else if (this && /^(input|change|submit|keydown|keyup)$/.test(parameters[0])) watched.add(this);
    return add.apply(this, parameters);
  };
}

/** React listens at the root, and leaves a no-op `onclick` on each element that has a handler. */
export const listensToClicks = (element: Element): boolean =>
  pressed.has(element) || Boolean((element as HTMLElement).onclick ?? (element as HTMLElement).onmousedown);

export const isWired = (element: Element): boolean =>
  lineage(element).some((outer) => {
    const { oninput, onchange, onsubmit } = outer as HTMLElement;
    return listensToClicks(outer) || watched.has(outer) || Boolean(oninput ?? onchange ?? onsubmit);
  });
