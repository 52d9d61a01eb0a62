import { computeAccessibleName } from 'dom-accessibility-api';
import { FIELDS, isToggle, roleOf } from './controls.ts';
import { isHinted } from './hints.ts';
import { isIconFont } from './icons.ts';
import { oneLine } from './phrases.ts';
import { textOf } from './text.ts';
import { childNodesOf, isElement, labelElementsOf, lineage, parentOf, remembered } from './tree.ts';
import { boxOf, hasArea, isShowing, styleOf } from './visibility.ts';

export const isField = (element: Element): boolean => element.matches(FIELDS);

/** A number in an element of its own, set apart from the name: "Issues 3". The 2 of "Step 2" is no badge. */
function isBadge(element: Element): boolean {
  if (!/^\s*\(?\d[\d,.]*[k+]?\)?\s*$/i.test(element.textContent ?? '')) return false;
  const { backgroundColor, position } = styleOf(element);
  return (
    element.matches('sup,small') ||
    isHinted(element, /^(badge|count|counter|label|pill|number|num)$/) ||
    /count/i.test(element.getAttribute('class') ?? '') ||
    backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    position === 'absolute'
  );
}

const isOrnament = (element: Element): boolean =>
  isIconFont(element) ||
  element.matches('kbd,[role=menu],[role=listbox],[role=tooltip],[role=group],[class*=shortcut i]') ||
  (element.childElementCount > 0 &&
    styleOf(element).position === 'absolute' &&
    isHinted(element, /^(menu|dropdown|popup)$/));

/** The words written on a control, without its icons, badge, shortcut or open menu. */
export const captionOf = remembered((control: Element): string => {
  if (isIconFont(control)) return '';
  if (!isShowing(control)) return oneLine(control.textContent ?? '');
  return textOf([control], (inner) => isOrnament(inner) || isBadge(inner)) || textOf([control], isOrnament);
});

/** A wide control that shows an entry with its details, as the head of an accordion does. */
export const isRowOfParts = (control: Element): boolean =>
  boxOf(control).width > 300 && captionOf(control).split('\n').length > (control.hasAttribute('aria-expanded') ? 1 : 2);

const holdsField = (node: Node): boolean => isElement(node) && (isField(node) || node.querySelector(FIELDS) !== null);

/** Whether a text's box lies where a label of the field would. The markup's order alone misleads in a grid. */
type Placing = (text: DOMRect, field: DOMRect) => boolean;
const isLevel: Placing = (text, field) => text.top < field.bottom && text.bottom > field.top;
const isLevelOrAbove: Placing = (text, field) => isLevel(text, field) || text.left < field.right - 1;
const isOver: Placing = (text, field) => isLevel(text, field) && text.left >= field.left && text.right <= field.right;

function isPlaced(node: Node, wrapper: Element, placing: Placing): boolean {
  const range = new Range();
  range.selectNode(node);
  const box = range.getBoundingClientRect();
  return !hasArea(wrapper) || box.width === 0 || placing(box, boxOf(wrapper));
}

/** A form may give a label and its field a table row each. */
function isUnderItsLabel(row: Element): boolean {
  const above = row.localName === 'tr' ? row.previousElementSibling : null;
  if (!above?.matches(':has(> td:only-child)') || holdsField(above)) return false;
  const [field, another] = row.querySelectorAll(FIELDS);
  const hasOwnWords = textOf([row], (inner) => inner.matches('button')) !== '' || field?.hasAttribute('placeholder');
  return field !== undefined && !another && !isToggle(field) && !hasOwnWords;
}

function nearestText(field: Element, after: boolean, placing: Placing): string {
  // A table with no words in it only lines the field up with its buttons.
  const table = field.closest('table');
  const isFrame = table?.rows.length === 1 && table.querySelectorAll(FIELDS).length === 1 && !table.textContent?.trim();
  for (const wrapper of lineage(isFrame ? table : field).slice(0, 5)) {
    const parent = parentOf(wrapper);
    if (!parent || (wrapper.matches('form,fieldset,tr,li,body') && (after || !isUnderItsLabel(wrapper)))) break;
    const siblings = childNodesOf(parent);
    const index = siblings.indexOf(wrapper);
    const run: Node[] = [];
    let isShared = false;
    for (const sibling of after
      ? siblings.slice(index + 1, index + 9)
      : siblings.slice(Math.max(0, index - 8), index).reverse()) {
      isShared = holdsField(sibling);
      if (isShared) break;
      if (isPlaced(sibling, wrapper, placing)) run.push(sibling);
    }
    const lines = textOf(after ? run : run.reverse(), isOrnament)
      .split('\n')
      .filter((line) => /[\p{L}\p{N}]/u.test(line));
    const line = after ? lines[0] : lines.at(-1);
    if (line || isShared) return line && line.length <= 80 ? line : '';
  }
  return '';
}

/** The text by which people know a field that has no label. */
export const textBeside = (field: Element): string =>
  (isToggle(field) && nearestText(field, true, isLevel)) ||
  nearestText(field, false, isLevelOrAbove) ||
  (hasArea(field) ? nearestText(field, true, isOver) : '');

const labelsOf = (element: Element): string[] =>
  labelElementsOf(element).map((label) => textOf([label], (inner) => isOrnament(inner) || isField(inner)));

export const accessibleName = remembered((element: Element): string =>
  oneLine(
    computeAccessibleName(element, {
      hidden: !isShowing(element),
      getComputedStyle,
      computedStyleSupportsPseudoElements: false,
    }),
  ),
);

const attributes = (element: Element, ...names: string[]): string[] =>
  names.map((name) => element.getAttribute(name) ?? '');

/** Every name that the control goes by, the one that people see first. */
export const namesOf = remembered((control: Element): string[] => {
  const showsItsValue = isField(control) && !(isToggle(control) && !(control instanceof HTMLInputElement));
  const caption = showsItsValue ? '' : captionOf(control);
  const hasWords = /[\p{L}\p{N}]/u.test(caption);
  const names = [
    hasWords ? caption : '',
    ...labelsOf(control),
    accessibleName(control),
    ...attributes(
      control,
      'placeholder',
      'aria-placeholder',
      'data-placeholder',
      'title',
      'data-original-title',
      'data-tooltip',
      'data-tooltip-content',
    ),
    caption,
    roleOf(control) === 'generic' ? (control.querySelector('img[alt]')?.getAttribute('alt') ?? '') : '',
  ];
  return names.map((name) => oneLine(name.replace(/\p{Co}/gu, ''))).filter(Boolean);
});

export const hasOwnLabel = (field: Element): boolean =>
  labelsOf(field).some(Boolean) || field.hasAttribute('aria-label') || field.hasAttribute('aria-labelledby');

export const nameOf = (control: Element): string =>
  namesOf(control)[0] ??
  (isField(control)
    ? (control.matches('div[role=combobox]') && oneLine(captionOf(control))) || textBeside(control)
    : '');
