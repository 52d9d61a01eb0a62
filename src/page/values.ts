import type { Query } from '../vocabulary/targets.ts';
import { columnsCalled } from './columns.ts';
import { isAbout } from './context.ts';
import { DECLARED, editorAround, FIELDS, isToggle } from './controls.ts';
import { find } from './find.ts';
import { identifiersOf, rawIdentifiers } from './hints.ts';
import { CONTROL_KINDS } from './kinds.ts';
import { isHeaderRow } from './lists.ts';
import { isField, isRowOfParts } from './names.ts';
import { looseKey, wordsOf } from './phrases.ts';
import { anchorOf, isIn, pickOrdinal } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { rowAround, TABLE_ROWS } from './rows.ts';
import { type Area, labelledAs } from './sections.ts';
import { shapedValue } from './shapes.ts';
import { mightHold, piecesOf, showingWhole, shownText, textOf } from './text.ts';
import {
  childNodesOf,
  childrenOf,
  elementsIn,
  firstFound,
  holds,
  innermost,
  isElement,
  isText,
  lineage,
  parentOf,
  select,
} from './tree.ts';
import { isShowing, styleOf } from './visibility.ts';

export function heldValue(element: Element): string {
  const editor = editorAround(element);
  if (editor) return shownText(editor);
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ text }) => text).join('\n');
  if (element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !isToggle(element)))
    return element.value;
  return shownText(element) || (element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? '');
}

export interface Value {
  element: Element;
  text: string;
  /** The markup ties it to its label. Otherwise it only stands beside it. */
  sure: boolean;
  /** It has no label at all, only the form of what was asked for. */
  isShaped?: true;
}

const isStruck = (inner: Element): boolean => styleOf(inner).textDecorationLine.includes('line-through');

/** A price that is struck out beside another is no longer the value. */
function standingValue(element: Element): string {
  const hasStruckPart = !isField(element) && elementsIn(element).slice(0, 20).some(isStruck);
  return (hasStruckPart && textOf([element], isStruck)) || heldValue(element);
}

const valuesIn = (elements: Element[], sure: boolean): Value[] =>
  elements.map((element) => ({ element, text: standingValue(element), sure }));

/** What follows the label, or what stands above it in a tile that has nothing after it. */
function besideLabel(label: Element, name: string): Value[] {
  const cells = childrenOf(label.closest(TABLE_ROWS) ?? label);
  if (label.closest('a[href]') && cells.length === 2 && cells[0] && cells[1] && holds(cells[0], label))
    return valuesIn([cells[1]], false);
  const row = label.closest('tr');
  if ((label.closest(DECLARED) && !isChip(label)) || (row && isHeaderRow(row) && !row.closest('tfoot'))) return [];
  const lines = piecesOf(label);
  if (lines.length > 1) {
    const index = lines.findIndex((line) => looseKey(line) === looseKey(name));
    return [{ element: label, text: lines[index + 1] ?? lines[index - 1] ?? '', sure: false }];
  }
  for (const wrapper of lineage(label).slice(0, 4)) {
    const parent = parentOf(wrapper);
    if (!parent) break;
    if (wrapper.matches('dt,th') && wrapper.nextElementSibling?.matches('dd,td'))
      return valuesIn([wrapper.nextElementSibling], true);
    const siblings = childNodesOf(parent).filter((node) => node === wrapper || /[^\s:]/.test(textOf([node])));
    const index = siblings.indexOf(wrapper);
    // The label is a field's, and the text after that is the next label.
    const box = wrapper.nextElementSibling;
    if (box && !siblings.includes(box) && select(FIELDS, box).some(isShowing)) return [];
    const next = siblings[index + 1] ?? (siblings.length === 2 ? siblings[0] : undefined);
    if (!next) continue;
    const text = isElement(next)
      ? isField(next)
        ? textOf([next])
        : standingValue(next)
      : textOf(siblings.slice(index + 1)).split('\n')[0] || textOf([next]);
    return [{ element: parent, text, sure: shownText(label).endsWith(':') || text.startsWith(':') }];
  }
  return [];
}

/** "Licence: MIT" may be drawn as a button. A dropdown's "Sort: Newest" is a setting, and no fact. */
const isChip = (holder: Element): boolean =>
  holder.closest('a[href],[aria-haspopup],[aria-expanded]') === null &&
  shownText(holder.closest(DECLARED) ?? holder).includes(':');

/** A whole entry may be one link. */
const isInCard = (holder: Element): boolean => isRowOfParts(holder.closest('a[href]') ?? holder);

function inlineValues(name: string): Value[] {
  const mayHold = mightHold(name.slice(0, 3));
  const count = wordsOf(name).length;
  const holders = elementsIn(document).filter((element) =>
    childNodesOf(element).some((child) => isText(child) && mayHold(child.data)),
  );
  return holders
    .filter(
      (holder) =>
        (holder.textContent?.length ?? 0) < 400 && (!holder.closest(DECLARED) || isChip(holder) || isInCard(holder)),
    )
    .flatMap((element) =>
      piecesOf(element).flatMap((line) => {
        const [, label = '', text = ''] =
          line.match(/^(.+?)\s*[:=]\s*(.+)$/) ??
          line.match(new RegExp(`^((?:\\S+ ){${count}})(?:is )?(\\S*\\d.*)$`)) ??
          [];
        return looseKey(label) === looseKey(name) ? [{ element, text, sure: /[:=]/.test(line) }] : [];
      }),
    );
}

function hintedValues(name: string, isInEntry: boolean): Element[] {
  const [key, words] = [looseKey(name), wordsOf(name)];
  const isHint = (element: Element): boolean =>
    identifiersOf(element).some(
      (own) => looseKey(own.slice(-words.length).join(' ')) === key && (isInEntry || own.length <= words.length + 1),
    );
  const stem = (words[0] ?? name).slice(0, 3);
  return innermost(
    elementsIn(document).filter(
      (element) => rawIdentifiers(element).toLowerCase().includes(stem) && isHint(element) && shownText(element) !== '',
    ),
  );
}

/** "Photos is 'Paused'" speaks of the one other text in that entry, or else of its status. */
const statusOfEntry = (name: string): Value[] =>
  showingWhole(name).flatMap((holder) => {
    const entry = rowAround(holder);
    const others = entry ? piecesOf(entry).filter((piece) => looseKey(piece) !== looseKey(name)) : [];
    const cells = ['status', 'state']
      .flatMap(columnsCalled)
      .flat()
      .filter((cell) => entry && holds(entry, cell));
    return entry && others.length === 1
      ? [{ element: entry, text: others.join(), sure: false }]
      : valuesIn(cells, false);
  });

/** The only date, price or count in the one card. A table's row has its columns to tell. */
function shapedValues(name: string, [card, another]: Element[]): Value[] {
  const text = card && !another && !card.matches(TABLE_ROWS) ? shapedValue(name, textOf([card], isStruck)) : undefined;
  return card && text ? [{ element: card, text, sure: false, isShaped: true }] : [];
}

const secondOfTwoCells = (row: Area): Element[] => select(':scope > td:nth-child(2):last-child', anchorOf(row));

/** "The Cargo tab shows a count of 3". The badge may stand beside the control. */
function badgeValues({ name, places: [place, ...outer] = [] }: Query): Value[] | undefined {
  if (name !== 'count' || !place?.name || place.kind === 'row') return undefined;
  const controls = find({ ...place, places: outer }, 'press');
  const holders = controls.map((control) => control.closest('li:not(:has(li))') ?? control);
  return holders.length > 0 || place.kind === 'tab' ? shapedValues(name, holders) : undefined;
}

function labelledValues(name: string, query: Query): Value[] {
  const [place] = query.places ?? [];
  const areas = resolvePlaces(query.places);
  const placed = (values: Value[]): Value[] =>
    values.filter(({ element }) => !areas || areas.some((area) => isIn(area, element)));
  const beside = (): Value[] =>
    showingWhole(name, looseKey)
      .filter((label) => !areas || areas.some((area) => isIn(area, label)))
      .flatMap((label) => besideLabel(label, name));
  const labelled = (): Element[] => [
    ...labelledAs(name),
    ...select('output').filter((output) =>
      [...(output as HTMLOutputElement).labels].some((label) => looseKey(shownText(label)) === looseKey(name)),
    ),
  ];
  return firstFound(
    () =>
      placed(
        valuesIn(
          labelled().filter((element) => !isField(element) && looseKey(shownText(element)) !== looseKey(name)),
          false,
        ),
      ),
    () => (areas ? placed(valuesIn(columnsCalled(name).flat(), true)) : []),
    () => {
      const all = [...beside(), ...placed(inlineValues(name))];
      return all.some(({ sure }) => sure) ? all.filter(({ sure }) => sure) : all;
    },
    () => placed(valuesIn(columnsCalled(name).flat(), false)),
    () => placed(valuesIn(hintedValues(name, query.places?.[0]?.kind === 'row'), false)),
    () => placed(statusOfEntry(name)),
    () => (name === 'value' ? valuesIn((areas ?? []).flatMap(secondOfTwoCells), false) : []),
    () => (place?.kind === 'row' || place?.kind === 'item' ? shapedValues(name, (areas ?? []).map(anchorOf)) : []),
  );
}

/** These say only that a label has a value: "the shipping cost", "the row count". */
const MEASURE = /^(cost|amount|value|figure|count|day|date|time)$/;

export function findValues(query: Query): Value[] {
  const { name, kind, selector, purpose, context } = query;
  const isLabel =
    name !== undefined &&
    !selector &&
    !purpose &&
    (!kind || kind === 'field' || kind === 'label' || kind === 'column' || kind === 'cell');
  if (!isLabel) return valuesIn(find(query, kind && CONTROL_KINDS[kind] && kind === 'editor' ? 'type' : 'see'), true);
  return (
    badgeValues(query) ??
    firstFound(
      () => valuesIn(find({ ...query, kind: 'field' }, 'set').filter(isShowing), true),
      () =>
        pickOrdinal(
          labelledValues(name, query).filter(
            ({ element }) => !context || MEASURE.test(context) || isAbout(element, query),
          ),
          query.ordinal,
        ),
    )
  );
}
