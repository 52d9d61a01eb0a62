// The facts behind checks of text.

import type { Check } from '../vocabulary/checks.ts';
import type { Kind, Query } from '../vocabulary/targets.ts';
import { arrivedAndWent } from './arrival.ts';
import { isControl } from './controls.ts';
import { standsAsEntry } from './entries.ts';
import { find, firstReading } from './find.ts';
import { cameAndWent, type Flash, flashesSince, stoodIn } from './flashes.ts';
import { conveys } from './gist.ts';
import { CONTROL_KINDS, isOfAreaKind } from './kinds.ts';
import { isField, isRowOfParts } from './names.ts';
import type { Observation } from './observation.ts';
import { withoutOffers } from './offers.ts';
import { affirms, clip, hasAtEdge, hasPhrase, nameKey } from './phrases.ts';
import { areasFor, isIn } from './places.ts';
import { resolvePlaces } from './relations.ts';
import { CHROME, rowAround } from './rows.ts';
import { type Area, isTitled, openedBy } from './sections.ts';
import { textAtSide } from './sides.ts';
import { pageText, showingWhole, textOf } from './text.ts';
import { firstFound, isElement, select } from './tree.ts';
import { findValues, heldValue, type Value } from './values.ts';
import { isShowing, isVisible, sizeOf } from './visibility.ts';

type TextCheck = Extract<Check, { check: 'text' }>;

const PLAIN_KINDS: (Kind | undefined)[] = ['row', 'item', 'heading', 'dialog', 'field', 'button', 'link', 'column'];
const LARGEST_ICON = 48 * 48;
const MENUS: (Kind | undefined)[] = ['sidebar', 'navigation', 'menu', 'header', 'footer'];
const isPlain = (query: Query): boolean =>
  [query, ...(query.places ?? [])].every(
    ({ kind, name, selector, side, partial, context }) =>
      selector || (!side && !partial && !context && (PLAIN_KINDS.includes(kind) || (!kind && !name))),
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

/** "The cart" may be a whole page. A sidebar or a selector means all that is in it. */
function ownParts(query: Query, outer: Area[] | undefined): Area[] {
  const areas = areasFor(query, outer);
  return !query.selector && [undefined, 'section', 'main'].includes(query.kind) ? areas.map(withoutOffers) : areas;
}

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
    const texts = (forAbsence ? areasFor(query, outer) : ownParts(query, outer)).map(areaText);
    // "The result" is one entry, and not any of several.
    if (!name && !selector && !forAbsence && (kind === 'row' || kind === 'item') && texts.length > 1) return [];
    return name && !forAbsence && (kind === 'row' || kind === 'item') ? ledBy(name, texts) : texts;
  };
  const controls = (): string[] => find(query, 'see').filter(isControl).map(heldValue);
  if (kind === 'tab' && name && forAbsence) {
    // What a tab lists is in its panel, so its caption alone cannot show that a text is absent.
    const panels = openedBy(name).map((panel) => textOf([panel]));
    return panels.length === 0 ? [] : [...controls(), ...panels];
  }
  if (purpose || (kind && CONTROL_KINDS[kind] && kind !== 'menu' && kind !== 'editor')) return controls();
  if (kind === 'menu' && name && !forAbsence) return [...areas(), ...controls()];
  if (kind === 'editor') return firstFound(controls, areas);
  if (kind || forAbsence) return areas();
  // What the page labels so comes before an area that only its markup calls so.
  const values = findValues(query);
  const labelled = name && !isTitled(name) ? values.filter(({ sure }) => sure) : [];
  const textsOf = (some: Value[]) => (): string[] => some.map(({ text }) => text);
  return firstFound(textsOf(labelled), areas, textsOf(values));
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
  return query.kind || query.name || query.selector ? ownParts(query, outer) : (outer ?? [[document.body]]);
}

function says({ text: phrase, not, guess, edge }: TextCheck, text: string): boolean {
  const mentions = not ? hasPhrase : guess ? conveys : affirms;
  return mentions(text, phrase) && (!edge || hasAtEdge(text, phrase, edge));
}

/** Nothing says which list "the list" is, so a text that must be absent may be in none. */
const isInSomeList = (text: string, { name, selector, places, kind }: Query): boolean =>
  !name &&
  !selector &&
  !places?.length &&
  (kind === 'list' || kind === 'table') &&
  showingWhole(text).some((holder) => rowAround(holder) && !holder.closest(CHROME));

function standsAlone(name: string, query: Query | undefined): boolean {
  const areas = query && areasOf(query);
  return showingWhole(name).some(
    (holder) =>
      (MENUS.includes(query?.kind) || isContent(holder)) && (!areas || areas.some((area) => isIn(area, holder))),
  );
}

function isShownNow(check: TextCheck, query: Query | undefined, texts: string[]): boolean {
  if (check.guess === 'name') return standsAlone(check.text, query);
  if (check.namesEntry && query) return texts.some((text) => isEntryCalled(check.text, text, query));
  if (texts.some((text) => says(check, text))) return !check.listed || standsAsEntry(check.text);
  return Boolean(check.not && query && isInSomeList(check.text, query));
}

/** What has said it since the last action, if only briefly. A name or an entry must stay. */
function flashesOf(check: TextCheck, query: Query | undefined, since: number): Flash[] {
  if (check.guess === 'name' || check.listed) return [];
  const saying = flashesSince(since).filter((flash) => says(check, flash.text));
  if (!query || saying.length === 0) return saying;
  const wantsNotice = check.target?.readings.some(({ kind }) => kind === 'notice');
  const areas = check.not ? areasOf(query) : [];
  return saying.filter((flash) => (wantsNotice && flash.isNotice) || stoodIn(flash, areas));
}

/** The text is on the page, and the words may have meant the place where it stands. */
function mayBeMisplaced({ text, listed }: TextCheck, query: Query | undefined): boolean {
  const hasIt = (texts: string[]): boolean => texts.some((each) => hasPhrase(each, text));
  if (query?.kind === 'heading' && query.sole) return hasIt(textsAt({ kind: 'heading' }, false));
  if (query ? isPlain(query) && !isOtherList(query, text) : !listed) return false;
  return hasIt([pageText(), ...select('input:not([type=password]),textarea').filter(isShowing).map(heldValue)]);
}

/** A cover or a logo may show the words, which only its description tells. */
function isPictured({ text }: TextCheck, query: Query | undefined): boolean {
  const pictures = select('img[alt]').filter(
    (image) => hasPhrase(image.getAttribute('alt') ?? '', text) && isVisible(image) && sizeOf(image) > LARGEST_ICON,
  );
  const areas = pictures.length > 0 && query ? areasOf(query) : undefined;
  return pictures.some((image) => !areas || areas.some((area) => isIn(area, image)));
}

/** The page's only table may not be "the errors list", so a text that stands outside it is not known to be absent. */
const isBesideGuessedList = ({ text }: TextCheck, query: Query | undefined): boolean =>
  Boolean(query?.sole && query.context) &&
  hasPhrase(
    textOf([document.body], (inner) => inner.matches(CHROME) || isOfAreaKind(inner, 'notice')),
    text,
  );

export function observeText(check: TextCheck, since: number): Observation {
  const readings = check.target?.readings;
  const { reading, found: texts } = readings
    ? firstReading(readings, (query) => textsAt(query, Boolean(check.not)))
    : { reading: 0, found: [pageText()] };
  const query = readings?.[reading];
  const flashes = flashesOf(check, query, since);
  const went = flashes.some(cameAndWent) || (Boolean(check.not) && arrivedAndWent(check.text, since));
  const isWritten = isShownNow(check, query, texts);
  const isInDoubt = !isWritten && (isPictured(check, query) || isBesideGuessedList(check, query));
  // A doubt proves neither that the text is there nor that it is not.
  const holds = isWritten || (isInDoubt && Boolean(check.not));
  return {
    located: texts.length > 0 || went,
    reading,
    holds,
    found: holds ? '' : clip(texts.join('\n'), 20_000),
    unsure: check.guess !== undefined || isInDoubt || (!holds && mayBeMisplaced(check, query)),
    flashed: went ? 'went' : flashes.length > 0 ? 'stays' : undefined,
  };
}
