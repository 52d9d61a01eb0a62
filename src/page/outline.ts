// The page as a tree of what a person sees, for the model. Nothing is cut here: secrets are taken out first.
import { allControls, editorAround, faceOf, roleOf } from './controls.ts';
import { HEADINGS, isOfAreaKind } from './kinds.ts';
import { isShutOut, popups } from './layers.ts';
import { isField, nameOf } from './names.ts';
import { areaRoleOf, hintOf, indicationOf, notesOn, otherSiteOf } from './outline-notes.ts';
import { oneLine } from './phrases.ts';
import { refOf } from './refs.ts';
import { likesOf, rowOfControl } from './rows.ts';
import { piecesOf, shownText, textOf } from './text.ts';
import { childNodesOf, childrenOf, isElement, lineage, remembered } from './tree.ts';
import { boxOf, isShowing, isTransparent, isVisible, styleOf } from './visibility.ts';

export interface Part {
  /** Loose text between elements has none. */
  ref?: number;
  /** Empty for plain text. */
  role: string;
  text: string;
  notes?: string[];
  parts?: Part[];
  isControl?: boolean;
  /** A row, card or list item. */
  isEntry?: boolean;
  /** An open dialog or menu. */
  isPopup?: boolean;
  isOnScreen?: boolean;
  /** The origin to which a link leads, if that is not this page's. */
  otherSite?: string;
}

const ENTRIES = 'tr,li,article,[role=row],[role=listitem],[role=article],[role=treeitem]';
const ALWAYS_KEPT = /^(dialog|notice|table|list|menu|form)$/;

/** A row's buttons often show only under the pointer. */
function isOffered(control: Element): boolean {
  if (faceOf(control) || control.matches('input[type=file]')) return true;
  const row = isTransparent(control) || control.matches('button') ? rowOfControl(control) : undefined;
  return row !== undefined && isVisible(row) && !control.closest('[role=menu],dialog');
}

const survey = remembered((_: Document) => {
  const controls = new Set(allControls().filter(isOffered));
  return {
    controls,
    holders: new Set([...controls].flatMap((control) => lineage(control).slice(1))),
    editors: new Map([...controls].map((control) => [editorAround(control), control])),
    open: new Set(popups(document)),
  };
});

function partFor(element: Element, role: string, text: string, rest: Partial<Part> = {}): Part {
  const { top, bottom } = boxOf(element);
  return { ref: refOf(element), role, text, isOnScreen: (bottom > 0 && top < innerHeight) || undefined, ...rest };
}

function isRepeated(element: Element, parts: Part[] = []): boolean {
  const isAlike = (like: Element): boolean =>
    like.className === element.className && like.childElementCount === element.childElementCount;
  return element.matches(ENTRIES) || (parts.length > 1 && element.className !== '' && likesOf(element).some(isAlike));
}

const isCard = (control: Element): boolean => shownText(control).length > (piecesOf(control).length > 1 ? 40 : 200);

function controlPart(control: Element): Part {
  const role = roleOf(control);
  const isLeaf = isField(control) || (!survey(document).holders.has(control) && !isCard(control));
  const parts = isLeaf ? undefined : partsInside(control);
  const name = isLeaf ? nameOf(control) : (control.getAttribute('aria-label') ?? '');
  const isBehind = survey(document).open.size > 0 && isShutOut(control);
  return partFor(control, role === 'generic' ? 'clickable' : role, name, {
    notes: [...notesOn(control, name, isLeaf), ...(isBehind ? ['covered'] : [])],
    parts,
    isControl: true,
    isEntry: isRepeated(control, parts) || undefined,
    otherSite: otherSiteOf(control),
  });
}

const isRunningText = (element: Element): boolean =>
  !element.shadowRoot &&
  childrenOf(element).every(
    (child) =>
      styleOf(child).display === 'inline' &&
      (child.localName === 'br' || Boolean(child.textContent?.trim())) &&
      isRunningText(child),
  );

/** A label's words are given with its field. */
const isSpokenFor = (element: Element): boolean =>
  element instanceof HTMLLabelElement && element.control !== null && nameOf(element.control) === shownText(element);

function partsInside(element: Element): Part[] {
  return childNodesOf(element).flatMap((node): Part[] => {
    if (isElement(node)) return partsOf(node);
    const text = isSpokenFor(element) ? '' : textOf([node]);
    return /[^\s\p{Cf}|·•,]/u.test(text) ? [{ role: '', text }] : [];
  });
}

/** A wrapper is kept only where a step might speak of it. */
function grouped(element: Element, parts: Part[]): Part[] {
  const role = areaRoleOf(element);
  const isPopup = survey(document).open.has(element) || undefined;
  const [only] = parts;
  const isEntry = isRepeated(element, parts);
  const isListOfOne =
    element.childElementCount === 1 && Boolean(parts[1] ?? only?.parts) && isOfAreaKind(element, 'list');
  if (!only)
    return /^(list|table)$/.test(role) && isVisible(element) ? [partFor(element, role, '', { notes: ['empty'] })] : [];
  if (parts.length === 1 && only.ref === undefined && oneLine(shownText(element)) === only.text)
    return [partFor(element, role, only.text, { isEntry: isEntry || undefined, isPopup })];
  if (
    parts.length === 1 &&
    only.ref !== undefined &&
    !isPopup &&
    !isListOfOne &&
    !ALWAYS_KEPT.test(role) &&
    !element.matches(HEADINGS)
  )
    return [{ ...only, isEntry: only.isEntry || isEntry || undefined }];
  const isWorthNaming = parts.some((part) => part.isEntry || part.role === '' || part.role === 'heading');
  if (element.matches('tbody,thead') || !(role || isPopup || isEntry || isWorthNaming || isListOfOne)) return parts;
  const label = element.getAttribute('aria-label') ?? '';
  const shownRole = role || (isPopup ? 'popup' : isEntry ? 'item' : 'box');
  const notes = role && role !== 'notice' ? [] : hintOf(element);
  return [partFor(element, shownRole, label, { parts, notes, isEntry: isEntry || undefined, isPopup })];
}

function partsOf(element: Element): Part[] {
  const { controls, holders, editors, open } = survey(document);
  const control = controls.has(element) ? element : editors.get(element);
  if (control) return [controlPart(control)];
  const holdsControl = holders.has(element);
  if (!holdsControl && styleOf(element).display === 'none') return [];
  const indication = !holdsControl && indicationOf(element);
  if (indication) return [partFor(element, element.matches('img,canvas') ? 'image' : 'indicator', indication)];
  if (element instanceof SVGElement && !holdsControl && !element.querySelector('text')) return [];
  if (holdsControl || open.has(element) || !element.textContent?.trim() || !isRunningText(element))
    return grouped(element, partsInside(element));
  const text = isShowing(element) && !isSpokenFor(element) ? oneLine(shownText(element)) : '';
  const role = areaRoleOf(element);
  const notes = role === 'notice' ? hintOf(element) : undefined;
  return text ? [partFor(element, role, text, { notes, isEntry: element.matches(ENTRIES) || undefined })] : [];
}

export const outline = (): Part[] => (document.body ? partsInside(document.body) : []);
