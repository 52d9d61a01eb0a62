// The page as it is drawn: open shadow roots and slots are followed everywhere.

let generation = 0;

/** Ends the life of everything remembered. The page cannot change during one call from the executor. */
export function lookAfresh(): void {
  generation++;
}

export function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let known = new WeakMap<Key, Value>();
  let knownAt = generation;
  return (key) => {
    if (knownAt !== generation) [known, knownAt] = [new WeakMap(), generation];
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export const isElement = (node: Node): node is Element => node.nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;

export const parentOf = (node: Node): Element | undefined =>
  (node as Element).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;

export function childNodesOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export const childrenOf = remembered((element: Element): Element[] => childNodesOf(element).filter(isElement));

/** The element itself, then outwards. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let next: Element | undefined = element; next; next = parentOf(next)) line.push(next);
  return line;
}

export function holds(outer: Node, inner: Node): boolean {
  for (let next: Node | undefined = inner; next; next = parentOf(next)) if (next === outer) return true;
  return false;
}

export const elementsIn = remembered((root: Document | Element): Element[] => {
  const found: Element[] = [];
  const collect = (scope: ParentNode): void => {
    const elements = scope.querySelectorAll('*');
    for (let index = 0; index < elements.length; index++) {
      const element = elements[index] as Element;
      found.push(element);
      if (element.shadowRoot) collect(element.shadowRoot);
    }
  };
  if (isElement(root) && root.shadowRoot) collect(root.shadowRoot);
  collect(root);
  return found;
});

export const select = (selector: string, root: Document | Element = document): Element[] =>
  elementsIn(root).filter((element) => element.matches(selector));

/** What a step's own selector finds. It is XPath if it starts as a path does. */
export function selectedBy(selector: string): Element[] {
  if (!/^\(*\//.test(selector)) return select(selector);
  const result = document.evaluate(selector, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return [...Array(result.snapshotLength)].map((_, index) => result.snapshotItem(index) as Node).filter(isElement);
}

export const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

export function outermost(elements: Element[]): Element[] {
  const all = new Set(elements);
  return [...all].filter((element) => !lineage(element).some((outer) => outer !== element && all.has(outer)));
}

export function innermost(elements: Element[]): Element[] {
  const outers = new Set(elements.flatMap((element) => lineage(element).slice(1)));
  return unique(elements).filter((element) => !outers.has(element));
}

export function inPageOrder(elements: Element[]): Element[] {
  const wanted = new Set(elements);
  return elementsIn(document).filter((element) => wanted.has(element));
}

/** The result of the first search that finds anything. */
export function firstFound<Item>(...searches: (() => Item[])[]): Item[] {
  for (const search of searches) {
    const found = search();
    if (found.length > 0) return found;
  }
  return [];
}

export function focusedElement(): Element | undefined {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active && active !== document.body ? active : undefined;
}

export function elementAt(x: number, y: number): Element | undefined {
  let found = document.elementFromPoint(x, y);
  for (let inner = found; inner; inner = inner.shadowRoot?.elementFromPoint(x, y) ?? null) {
    if (inner === found && inner.shadowRoot?.elementFromPoint(x, y) === inner) break;
    found = inner;
  }
  return found ?? undefined;
}

export const byIds = (element: Element, attribute: string): Element[] =>
  (element.getAttribute(attribute) ?? '')
    .split(/\s+/)
    .flatMap((id) => (id && (element.getRootNode() as Document).getElementById(id)) || []);

/** Reading `labels` searches the whole document, so it is read only where there can be one. */
export const labelElementsOf = (element: Element): HTMLLabelElement[] =>
  element.closest('label') || (element.id && hasForLabels(element.getRootNode() as Document))
    ? [...((element as HTMLInputElement).labels ?? [])]
    : [];

const hasForLabels = remembered((root: Document): boolean => root.querySelector('label[for]') !== null);
