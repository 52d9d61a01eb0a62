// The facts behind a check, in one frame. The executor weighs them, and applies any negation.
import type { Check } from '../vocabulary/checks.ts';
import type { Kind, Query } from '../vocabulary/targets.ts';
import { isControl } from './controls.ts';
import { find, findAll, firstReading } from './find.ts';
import { cameAndWent, flashesOf } from './flashes.ts';
import { isHinted } from './hints.ts';
import { areasOfKind, CONTROL_KINDS } from './kinds.ts';
import { isField } from './names.ts';
import { affirms, hasPhrase, indexOfPhrase, isSameValue, nameKey, shorten } from './phrases.ts';
import { areasFor, entriesIn, isIn, resolvePlaces } from './places.ts';
import { CHROME, listsIn, rowAround } from './rows.ts';
import type { Area } from './sections.ts';
import { pageText, showingWhole, textOf } from './text.ts';
import { firstFound, isElement, select } from './tree.ts';
import { findValues, heldValue, STATES } from './values.ts';
import { isVisible } from './visibility.ts';

export type PageCheck = Extract<
  Check,
  { check: 'text' | 'visible' | 'value' | 'state' | 'count' | 'order' | 'judged' | 'basis' }
>;

export interface Observation {
  /** The place or target exists, and is the only one where that matters. */
  located: boolean;
  reading: number;
  holds: boolean;
  /** What is there: the text, value or state. */
  found: string;
  /** The place was found by a guess at the markup, so a miss may be Rote's and not the app's. */
  unsure?: boolean;
  /** The text appeared after the last action, and may be gone again. */
  flashed?: 'stays' | 'went';
  count?: number;
  isControl?: boolean;
}

const NOWHERE: Observation = { located: false, reading: 0, holds: false, found: '' };
const PLAIN_KINDS: (Kind | undefined)[] = ['row', 'item', 'heading', 'dialog', 'field', 'button', 'link', 'column'];
const isPlain = (query: Query): boolean =>
  [query, ...(query.places ?? [])].every(
    ({ kind, name, selector }) => selector || PLAIN_KINDS.includes(kind) || (!kind && !name),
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
  if (!kind && !name && !selector && !purpose) return (outer ?? [[document.body]]).map(areaText);
  const areas = (): string[] => {
    const texts = areasFor(query, outer).map(areaText);
    return name && !forAbsence && (kind === 'row' || kind === 'item') ? ledBy(name, texts) : texts;
  };
  const controls = (): string[] => find(query, 'see').filter(isControl).map(heldValue);
  if (purpose || (kind && CONTROL_KINDS[kind] && kind !== 'menu' && kind !== 'editor')) return controls();
  if (kind === 'menu' && name && !forAbsence) return [...areas(), ...controls()];
  if (kind === 'editor') return firstFound(controls, areas);
  return firstFound(areas, () => (kind || forAbsence ? [] : findValues(query).map(({ text }) => text)));
}

/** A menu's link or a button that bears a thing's name does not show that the thing is there. */
const isContent = (holder: Element): boolean =>
  holder.closest('h1') !== null ||
  (!holder.closest(`${CHROME},aside,button`) && (!holder.closest('a') || rowAround(holder) !== undefined));

function observeText(check: Extract<Check, { check: 'text' }>, since: number): Observation {
  const readings = check.target?.readings;
  const { reading, found: texts } = readings
    ? firstReading(readings, (query) => textsAt(query, Boolean(check.not)))
    : { reading: 0, found: [pageText()] };
  const query = readings?.[reading];
  const wantsNotice = readings?.some(({ kind }) => kind === 'notice');
  const says = check.not ? hasPhrase : affirms;
  const flashes = (check.guess === 'name' ? [] : flashesOf(check.text, since)).filter(
    ({ isNotice, text }) => says(text, check.text) && (!readings || (wantsNotice && isNotice)),
  );
  const went = flashes.some(cameAndWent);
  // Nothing says which list "the list" is, so a text that must be absent may be in none.
  const isListed = (): boolean => showingWhole(check.text).some((holder) => rowAround(holder));
  const isAnyList =
    check.not &&
    !query?.name &&
    !query?.selector &&
    !query?.places?.length &&
    (query?.kind === 'list' || query?.kind === 'table');
  const isNamed = (): boolean =>
    texts.some((text) => text.split('\n').some((line) => nameKey(line) === nameKey(check.text))) &&
    showingWhole(check.text).some(isContent);
  const holds =
    check.guess === 'name'
      ? isNamed()
      : texts.some((text) => says(text, check.text)) || Boolean(isAnyList && isListed());
  return {
    located: texts.length > 0 || went,
    reading,
    holds,
    found: holds ? '' : texts.join('\n').slice(0, 20_000),
    unsure:
      !holds &&
      (check.guess !== undefined || (query !== undefined && !isPlain(query) && hasPhrase(pageText(), check.text))),
    flashed: went ? 'went' : flashes.length > 0 ? 'stays' : undefined,
  };
}

const placesExist = (readings: Query[]): boolean => readings.some(({ places }) => resolvePlaces(places)?.length !== 0);

function observeValue(check: Extract<Check, { check: 'value' }>): Observation {
  const { reading, found: values } = firstReading(check.target.readings, findValues);
  const [first] = values;
  if (!first) return NOWHERE;
  const fits = values.map(({ element, text }) => {
    const lines = isField(element) && !element.matches('select') ? [] : text.split('\n');
    return (
      isSameValue(text, check.value) || (lines.length <= 3 && lines.some((line) => isSameValue(line, check.value)))
    );
  });
  const isAnyOf =
    check.target.readings[reading]?.kind === 'heading' || check.target.readings[reading]?.kind === 'notice';
  const isPartly = values.some(({ text }) => hasPhrase(text, check.value));
  return {
    located: isAnyOf || fits.every((fit) => fit === fits[0]),
    reading,
    holds: fits.includes(true),
    found: first.element.matches('[type=password]')
      ? '(a password)'
      : values
          .slice(0, 3)
          .map(({ text }) => shorten(text))
          .join('", "'),
    unsure: (isPartly && !isField(first.element)) || (!first.sure && hasPhrase(pageText(), check.value)),
    isControl: values.length === 1 && isField(first.element),
  };
}

function observeState({ target, state }: Extract<Check, { check: 'state' }>): Observation {
  const nativeOptions = ({ name, places }: Query): Element[] => {
    const dropdowns = places?.length ? find({ name: places[0]?.name }, 'set') : select('select').filter(isVisible);
    return dropdowns
      .flatMap((dropdown) => [...dropdown.querySelectorAll('option')])
      .filter(({ text }) => name && nameKey(text) === nameKey(name));
  };
  const { reading, found } = firstReading(target.readings, (query) =>
    firstFound(
      () => find(query, state === 'checked' ? 'toggle' : 'see'),
      () => (state === 'selected' ? nativeOptions(query) : []),
    ),
  );
  const holds = found[0] && found.length === 1 ? STATES[state](found[0]) : undefined;
  return {
    located: holds !== undefined,
    reading,
    holds: holds ?? false,
    found: holds ? state : `not ${state}`,
    isControl: found[0]?.localName !== 'option',
  };
}

function countAt(query: Query): number | undefined {
  const outer = resolvePlaces(query.places);
  if (outer?.length === 0) return undefined;
  if ((query.kind !== 'item' && query.kind !== 'row') || query.selector) return findAll(query, 'see').length;
  if (!query.name) return entriesIn(outer, query.kind)?.length;
  // The name is the entries' own text, or else that of their list.
  const lists = areasFor({ name: query.name }, outer).filter(
    (area) => !showingWhole(query.name ?? '').some((holder) => rowAround(holder) === area[0]),
  );
  return lists.length > 0 ? entriesIn(lists, query.kind)?.length : findAll(query, 'see').length || undefined;
}

function observeCount({ target }: Extract<Check, { check: 'count' }>): Observation {
  const counts = target.readings.map(countAt);
  const reading = [counts.findIndex(Boolean), counts.indexOf(0)].find((index) => index >= 0);
  const query = reading === undefined ? undefined : target.readings[reading];
  if (reading === undefined || !query) return NOWHERE;
  const isGuess =
    !query.selector &&
    (query.kind === 'item' || query.kind === 'row'
      ? !query.places?.length || query.places.some(({ sole }) => sole) || select('tr,li').length === 0
      : !query.kind);
  return { located: true, reading, holds: false, found: '', count: counts[reading], unsure: isGuess };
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

function observeOrder({ target, texts }: Extract<Check, { check: 'order' }>): Observation {
  const { reading, found } = target
    ? firstReading(target.readings, (query) => textsAt(query, false))
    : { reading: 0, found: textsToOrder(texts) };
  const orders = (target ? [found.join('\n')] : found).map((shown) => orderIn(shown, texts));
  const telling = orders.find(({ holds }) => !holds) ?? orders[0];
  const unsure = orders.some(({ holds }) => holds !== telling?.holds);
  return { ...NOWHERE, ...telling, located: found.length > 0, reading, unsure };
}

export function observe(check: PageCheck, since: number): Observation {
  if (!document.body) return NOWHERE;
  switch (check.check) {
    case 'text':
      return observeText(check, since);
    case 'value':
      return observeValue(check);
    case 'state':
      return observeState(check);
    case 'count':
      return observeCount(check);
    case 'order':
      return observeOrder(check);
    case 'visible': {
      const { readings } = check.target;
      const { reading, found } = firstReading(readings, (query) => findAll(query, 'see'));
      return { located: found.length > 0 || placesExist(readings), reading, holds: found.length > 0, found: '' };
    }
    default: {
      const { reading, found } = firstReading(check.target.readings, (query) => textsAt(query, false));
      return { located: found.length > 0, reading, holds: false, found: found.join('\n') };
    }
  }
}

/** A page that shows nothing, or says that it is still at work, proves no absence. */
export function healthOf(): 'blank' | 'loading' | 'expectant' | 'well' {
  const spinners = select('[aria-busy=true],progress:indeterminate,[role=progressbar]:not([aria-valuenow])').filter(
    isVisible,
  );
  const mains = areasOfKind('main');
  if (spinners.some((spinner) => mains.length === 0 || mains.some((main) => isIn([main], spinner)))) return 'loading';
  // Such words may also stand for good, as at the end of an endless list.
  const isPlaceholder = (element: Element): boolean =>
    isHinted(element, /^(skeleton|spinner|shimmer)$/) && isVisible(element);
  if (/^(loading|please wait)( .{0,30}(…|\.\.\.)|…|\.*)$/im.test(pageText()) || select('[class]').some(isPlaceholder))
    return 'expectant';
  return pageText() === '' && !select('img,svg,canvas,iframe,input,video').some(isVisible) ? 'blank' : 'well';
}
