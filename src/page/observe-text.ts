// The facts behind checks of text and of its order.

import type { Check } from '../vocabulary/checks.ts';
import type { Kind, Query } from '../vocabulary/targets.ts';
import { arrivedAndWent } from './arrival.ts';
import { isControl } from './controls.ts';
import { standsAsEntry } from './entries.ts';
import { find, firstReading } from './find.ts';
import { cameAndWent, type Flash, flashesSince, stoodIn } from './flashes.ts';
import { conveys } from './gist.ts';
import { CONTROL_KINDS } from './kinds.ts';
import { listsIn } from './lists.ts';
import { isField, isRowOfParts } from './names.ts';
import { NOWHERE, type Observation } from './observation.ts';
import { affirms, clip, hasAtEdge, hasPhrase, indexOfPhrase, nameKey } from './phrases.ts';
import { areasFor, isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { CHROME, rowAround } from './rows.ts';
import type { Area } from './sections.ts';
import { textAtSide } from './sides.ts';
import { pageText, showingWhole, textOf } from './text.ts';
import { firstFound, isElement } from './tree.ts';
import { findValues, heldValue } from './values.ts';

const PLAIN_KINDS: (Kind | undefined)[] = ['row', 'item', 'heading', 'dialog', 'field', 'button', 'link', 'column'];
const MENUS: (Kind | undefined)[] = ['sidebar', 'navigation', 'menu', 'header', 'footer'];
const isPlain = (query: Query): boolean =>
  [query, ...(query.places ?? [])].every(
    ({ kind, name, selector, side, partial, context, sole }) =>
      selector || (!side && !sole && !partial && !context && (PLAIN_KINDS.includes(kind) || (!kind && !name))),
  );

/** "The first row" of a list that has no entry by that name may be that of another list than the one meant. */
const isOtherList = ({ kind, name, ordinal, ...rest }: Query, text: string): boolean =>
  ordinal !== undefined &&
  !name &&
  (kind === 'row' || kind === 'item') &&
  !areasOf({ ...rest, kind }).some((entry) =>
    areaText(entry)
      .split('\n')
      .some((line) => nameKey(line) === nameKey(text)),
  );

const areaText = (area: Area): string =>
  area.length === 1 && area[0] && isElement(area[0]) && isField(area[0]) ? heldValue(area[0]) : textOf(area);

/** The row that begins with a name is meant before one that mentions it, as in a column "Reports to". */
function ledBy(name: string, rows: string[]): string[] {
  const leadOf = (row: string): string =>
    row.split('\n').find((line) => /\p{L}{3}/u.test(line) || nameKey(line) === nameKey(name)) ?? '';
  const led = rows.filter((row) => nameKey(leadOf(row)) === nameKey(name));
  return led.length > 0 ? led : rows;
}

/** The texts of everything that the query may mean. Absence is never judged in a control that merely has the name. */
export function textsAt(query: Query, forAbsence: boolean): string[] {
  const { kind, name, selector, purpose } = query;
  const outer = resolvePlaces(query.places);
  if (!kind && !name && !selector && !purpose)
    return (outer ?? [[document.body]]).map((area) => (query.side ? textAtSide(area, query.side) : areaText(area)));
  const areas = (): string[] => {
    const texts = areasFor(query, outer).map(areaText);
    // "The result" is one entry, and not any of several.
    if (!name && !selector && !forAbsence && (kind === 'row' || kind === 'item') && texts.length > 1) return [];
    return name && !forAbsence && (kind === 'row' || kind === 'item') ? ledBy(name, texts) : texts;
  };
  const controls = (): string[] => find(query, 'see').filter(isControl).map(heldValue);
  if (purpose || (kind && CONTROL_KINDS[kind] && kind !== 'menu' && kind !== 'editor')) return controls();
  if (kind === 'menu' && name && !forAbsence) return [...areas(), ...controls()];
  if (kind === 'editor') return firstFound(controls, areas);
  return firstFound(areas, () => (kind || forAbsence ? [] : findValues(query).map(({ text }) => text)));
}

const isWholeButton = (holder: Element): boolean => {
  const button = holder.closest('button');
  return button !== null && !isRowOfParts(button);
};

/** A menu's link or a button that bears a thing's name does not show that the thing is there. */
const isContent = (holder: Element): boolean =>
  holder.closest('h1') !== null ||
  (!holder.closest(`${CHROME},aside`) &&
    !isWholeButton(holder) &&
    (!holder.closest('a') || rowAround(holder) !== undefined));

/** Of all the entries that have the name as a whole text, none has it sooner. */
function isEntryCalled(name: string, entry: string, query: Query): boolean {
  const lineOf = (text: string): number => text.split('\n').findIndex((line) => nameKey(line) === nameKey(name));
  const others = areasOf({ ...query, ordinal: undefined }).map((area) => lineOf(areaText(area)));
  return lineOf(entry) >= 0 && others.every((line) => line < 0 || line >= lineOf(entry));
}

function areasOf(query: Query): Area[] {
  const outer = resolvePlaces(query.places);
  return query.kind || query.name || query.selector ? areasFor(query, outer) : (outer ?? [[document.body]]);
}

export function observeText(check: Extract<Check, { check: 'text' }>, since: number): Observation {
  const readings = check.target?.readings;
  const { reading, found: texts } = readings
    ? firstReading(readings, (query) => textsAt(query, Boolean(check.not)))
    : { reading: 0, found: [pageText()] };
  const query = readings?.[reading];
  const wantsNotice = readings?.some(({ kind }) => kind === 'notice');
  const mentions = check.not ? hasPhrase : check.guess ? conveys : affirms;
  const { edge } = check;
  const says = (text: string, phrase: string): boolean =>
    (edge && !query ? text.split('\n') : [text]).some(
      (part) => mentions(part, phrase) && (!edge || hasAtEdge(part, phrase, edge)),
    );
  const areas = query && (check.not || check.guess === 'name') ? areasOf(query) : [];
  const isInPlace = (flash: Flash): boolean =>
    !query || Boolean(wantsNotice && flash.isNotice) || (Boolean(check.not) && stoodIn(flash, areas));
  const flashes = (check.guess === 'name' || check.listed ? [] : flashesSince(since)).filter(
    (flash) => says(flash.text, check.text) && isInPlace(flash),
  );
  const went = flashes.some(cameAndWent) || (Boolean(check.not) && arrivedAndWent(check.text, since));
  // Nothing says which list "the list" is, so an entry of any list counts.
  const isListed = (): boolean =>
    showingWhole(check.text).some((holder) => rowAround(holder) && !holder.closest(CHROME));
  const isAnyList =
    !query?.name &&
    !query?.selector &&
    !query?.places?.length &&
    (check.not
      ? query?.kind === 'list' || query?.kind === 'table'
      : query?.kind === 'list' && !query.sole && !query.ordinal && !query.side && !edge);
  const isNamed = (): boolean =>
    showingWhole(check.text).some(
      (holder) =>
        (MENUS.includes(query?.kind) || isContent(holder)) && (!query || areas.some((area) => isIn(area, holder))),
    );
  const holds =
    check.guess === 'name'
      ? isNamed()
      : check.namesEntry && query
        ? texts.some((text) => isEntryCalled(check.text, text, query))
        : (texts.some((text) => says(text, check.text)) && (!check.listed || standsAsEntry(check.text))) ||
          Boolean(isAnyList && isListed());
  return {
    located: texts.length > 0 || went,
    reading,
    holds,
    found: holds ? '' : clip(texts.join('\n'), 20_000),
    unsure:
      check.guess !== undefined ||
      (!holds &&
        (query ? !isPlain(query) || isOtherList(query, check.text) : check.listed === true) &&
        hasPhrase(pageText(), check.text)),
    flashed: went ? 'went' : flashes.length > 0 ? 'stays' : undefined,
  };
}

function orderIn(shown: string, texts: string[]): { holds: boolean; found: string } {
  const positions = texts.map((text) => ({ text, at: indexOfPhrase(shown, text) }));
  const present = positions.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  const holds = positions.every(({ at }, index) => at > (positions[index - 1]?.at ?? -1));
  return { holds, found: present.map(({ text }) => text).join('", "') };
}

/** Where lists hold all of the texts, a mention elsewhere on the page has no say in their order. */
function textsToOrder(texts: string[]): string[] {
  const lists = listsIn(document.body).map((entries) => textOf(entries));
  return firstFound(
    () => lists.filter((list) => texts.every((text) => hasPhrase(list, text))),
    () => [pageText()],
  );
}

export function observeOrder({ target, texts }: Extract<Check, { check: 'order' }>): Observation {
  const { reading, found } = target
    ? firstReading(target.readings, (query) => textsAt(query, false))
    : { reading: 0, found: textsToOrder(texts) };
  const orders = (target ? [found.join('\n')] : found).map((shown) => orderIn(shown, texts));
  const telling = orders.find(({ holds }) => !holds) ?? orders[0];
  const unsure = orders.some(({ holds }) => holds !== telling?.holds);
  return { ...NOWHERE, ...telling, located: found.length > 0, reading, unsure };
}
