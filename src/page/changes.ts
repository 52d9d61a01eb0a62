// Watches the DOM, so that waiting is by events and text that came and went is not missed.
import { noteFlashes } from './flashes.ts';
import { hint } from './phrases.ts';
import { later, now, onNextFrame } from './timers.ts';
import { isElement, isText, parentOf } from './tree.ts';
import { isVisible } from './visibility.ts';

/** A clock or a progress bar changes for ever, and must not keep the page from settling. */
const RESTLESS_AFTER = 6;
const SHOWN = /(^|[\s_-])(show|shown|visible|open|active|in)(\s|$)/;
const HIDDEN = /(^|[\s_-])(hidden|hide|d-none|invisible)(\s|$)|display: ?none|visibility: ?hidden|opacity: ?0(;|$)/;

let changeCounts = new WeakMap<Node, number>();
let added: { node: Node; at: number }[] = [];
let removed: Node[] = [];
let unseen: Node[] = [];
let waiters: (() => void)[] = [];
let version = 0;
let changedAt = now();
let contentChangedAt = 0;

function reveals({ target, attributeName, oldValue }: MutationRecord): boolean {
  const value = (target as Element).getAttribute(attributeName ?? '');
  if (attributeName === 'hidden') return value === null && oldValue !== null;
  if (attributeName !== 'class' && attributeName !== 'style') return attributeName === 'open' && oldValue === null;
  const [before, after] = [oldValue ?? '', value ?? ''];
  return (
    (HIDDEN.test(before) && !HIDDEN.test(after)) || (!SHOWN.test(before) && SHOWN.test(after) && !/active/.test(after))
  );
}

function noteAdded(node: Node, at: number): void {
  if (added.length > 2000) added = added.slice(-500);
  added.push({ node, at });
  if (unseen.length === 0) onNextFrame(() => noteFlashes(unseen.splice(0), removed));
  if (unseen.length < 40) unseen.push(node);
}

function noteMutations(records: MutationRecord[]): void {
  const at = now();
  const isParsing = document.readyState === 'loading';
  for (const target of new Set(records.map((record) => record.target))) {
    const count = (changeCounts.get(target) ?? 0) + 1;
    changeCounts.set(target, count);
    if (count <= RESTLESS_AFTER) changedAt = at;
  }
  for (const record of isParsing ? [] : records) {
    if ((changeCounts.get(record.target) ?? 0) > RESTLESS_AFTER * 4) continue;
    const nodes =
      record.type === 'childList'
        ? record.addedNodes
        : record.type === 'characterData' || reveals(record)
          ? [record.target]
          : [];
    for (const node of nodes) noteAdded(node, at);
    if (removed.length < 500) removed.push(...[...record.removedNodes].slice(0, 500));
    const hides =
      record.attributeName === 'hidden' ||
      (record.type === 'attributes' &&
        HIDDEN.test((record.target as Element).getAttribute(record.attributeName ?? '') ?? ''));
    if (hides || [...record.removedNodes, ...nodes].some((node) => node.textContent?.trim())) contentChangedAt = at;
  }
  version++;
  for (const wake of waiters.splice(0)) wake();
}

export function watchChanges(): void {
  const observer = new MutationObserver(noteMutations);
  const watch = (root: Node): void =>
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
      attributeOldValue: true,
    });
  watch(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, options) {
    const root = attachShadow.call(this, options);
    watch(root);
    return root;
  };
}

export function forgetChanges(): void {
  [changeCounts, added, removed, unseen] = [new WeakMap(), [], [], []];
}

/** Since the last input. */
export const wasJustAdded = (element: Element): boolean => added.some(({ node }) => node.contains(element));

export const changeState = (): { version: number; changedAt: number; contentChangedAt: number } => ({
  version,
  changedAt,
  contentChangedAt,
});

/** Styles, layout and field values change with no mutation, hence the limit. */
export function nextChange(seenVersion: number, mostMs: number): Promise<void> {
  return new Promise((wake) => {
    if (seenVersion !== version) return wake();
    waiters = [...waiters.slice(-4), wake];
    later(wake, mostMs);
  });
}

function textNodesIn(root: Node): Text[] {
  if (isText(root)) return [root];
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

const isOnShow = (node: Text): boolean => {
  const parent = parentOf(node);
  return parent !== undefined && isVisible(parent);
};

/** The last texts to appear that stand nowhere else. Texts with numbers are left out, as they tend to differ. */
export function textsShownSince(since: number): string[] {
  const counts = new Map<string, number>();
  const count = ({ data }: Text): unknown => counts.set(data.trim(), (counts.get(data.trim()) ?? 0) + 1);
  textNodesIn(document)
    .filter((node) => node.length < 200)
    .forEach(count);
  const replaced = new Set(removed.flatMap(textNodesIn).map(({ data }) => data.trim()));
  const texts = new Set<string>();
  for (const { node, at } of added.toReversed()) {
    if (at < since || texts.size >= 4) break;
    if (!node.isConnected || (!isText(node) && !isElement(node))) continue;
    const fresh = textNodesIn(node).findLast((text) => {
      const words = text.data.trim();
      return /^\D{2,80}$/.test(words) && counts.get(words) === 1 && !replaced.has(words) && isOnShow(text);
    });
    if (fresh) texts.add(fresh.data.trim());
  }
  return [...texts];
}

export function hintsOnShow(hints: string[]): string[] {
  if (hints.length === 0) return [];
  const nodes = textNodesIn(document).filter(
    (node) => node.length < 200 && hints.includes(hint(node.data.trim())) && isOnShow(node),
  );
  return nodes.map(({ data }) => hint(data.trim()));
}
