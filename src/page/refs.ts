const elements = new Map<number, WeakRef<Element>>();
const refs = new WeakMap<Element, number>();
// A ref from the previous document must not mean something in this one.
let next = Math.floor(Math.random() * 2 ** 40);

/** A number by which the executor speaks of an element. */
export function refOf(element: Element): number {
  const ref = refs.get(element) ?? next++;
  refs.set(element, ref);
  elements.set(ref, new WeakRef(element));
  return ref;
}

export function elementOf(ref: number): Element | undefined {
  const element = elements.get(ref)?.deref();
  return element?.isConnected ? element : undefined;
}
