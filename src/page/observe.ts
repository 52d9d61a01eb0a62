// The facts behind a check, in one frame. The executor weighs them, and applies any negation.
import type { Check } from '../vocabulary/checks.ts';
import type { Query } from '../vocabulary/targets.ts';
import { find, findAll, firstReading } from './find.ts';
import { cameAndWent, flashesSince, stoodIn } from './flashes.ts';
import { isField, namesOf } from './names.ts';
import { NOWHERE, type Observation, type PageCheck } from './observation.ts';
import { observeCount } from './observe-count.ts';
import { observeOrder } from './observe-order.ts';
import { observeText, textsAt } from './observe-text.ts';
import { hasPhrase, isSameValue, nameKey, shorten, tellsOfProgress } from './phrases.ts';
import { resolvePlaces } from './relations.ts';
import { STATES } from './states.ts';
import { pageText, readingFields, textOf } from './text.ts';
import { firstFound, lineage, select } from './tree.ts';
import { findValues, heldValue } from './values.ts';
import { isVisible } from './visibility.ts';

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
  // A field for tags or recipients empties itself, and shows what it holds beside it.
  const wrapper = first.text === '' ? lineage(first.element)[2] : undefined;
  const isInChip = wrapper !== undefined && hasPhrase(textOf([wrapper]), check.value);
  const isLooselyLabelled = isField(first.element) ? namesOf(first.element).length === 0 : !first.sure;
  const holdsIt = (field: Element): boolean => isVisible(field) && isSameValue(heldValue(field), check.value);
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
    unsure:
      check.guess !== undefined ||
      check.target.readings[reading]?.context !== undefined ||
      first.isShaped ||
      (isPartly && !isField(first.element)) ||
      isInChip ||
      (!first.sure && hasPhrase(pageText(), check.value)) ||
      (isLooselyLabelled && select('input:not([type=password])').some(holdsIt)),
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

function hasNoticeFaded({ kind, name, places }: Query, since: number): boolean {
  if (kind !== 'notice') return false;
  const areas = resolvePlaces(places);
  return flashesSince(since)
    .filter(({ isNotice, text }) => isNotice && !tellsOfProgress(text) && (!name || hasPhrase(text, name)))
    .some((flash) => cameAndWent(flash) && (!areas || stoodIn(flash, areas)));
}

function observeVisible(
  { target: { readings }, not }: Extract<Check, { check: 'visible' }>,
  since: number,
): Observation {
  const { reading, found } = firstReading(readings, (query) => findAll(query, 'see'));
  const holds = found.length > 0;
  const flashed = not && readings.some((query) => hasNoticeFaded(query, since)) ? 'went' : undefined;
  return { located: holds || placesExist(readings), reading, holds, found: '', flashed };
}

export function observe(check: PageCheck, since: number, wasTyped: boolean): Observation {
  if (!document.body) return NOWHERE;
  switch (check.check) {
    case 'text':
      return wasTyped || check.not ? observeText(check, since) : readingFields(() => observeText(check, since));
    case 'value':
      return observeValue(check);
    case 'state':
      return observeState(check);
    case 'count':
      return observeCount(check);
    case 'order':
      return observeOrder(check);
    case 'visible':
      return observeVisible(check, since);
    default: {
      const { reading, found } = firstReading(check.target.readings, (query) => textsAt(query, false));
      return { located: found.length > 0, reading, holds: false, found: found.join('\n') };
    }
  }
}
