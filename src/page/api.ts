// What the executor may ask of a frame. Everything goes in and out as JSON.

import type { Fingerprint, Query } from '../vocabulary/targets.ts';
import { type Aim, aimAt, type Point } from './aim.ts';
import { type Sides, standingOf } from './beside.ts';
import { changeState, hintsOnShow, nextChange, textsShownSince } from './changes.ts';
import { allControls, DECLARED, faceOf, isControl } from './controls.ts';
import { decorate, legibleParts } from './decoration.ts';
import { type Departures, departuresSince } from './departures.ts';
import { chooseOption, focusOn, prepareToType, scrollWithin, setPicker, type Traits, traitsOf } from './fields.ts';
import { controlsIn, find, firstReading } from './find.ts';
import { fingerprintOf, type Identity, identityOf, peersOf, queryFor } from './fingerprint.ts';
import { expectPressOn, pressOutcome } from './gestures.ts';
import { healthOf } from './health.ts';
import { locate } from './locate.ts';
import { nameOf } from './names.ts';
import { observe } from './observe.ts';
import { textsAt } from './observe-text.ts';
import { outline } from './outline.ts';
import { nameKey } from './phrases.ts';
import { elementOf, refOf } from './refs.ts';
import { lastLateFiring, later, now, onNextFrame, timersWithin } from './timers.ts';
import { firstFound, lineage, select } from './tree.ts';
import type { Use } from './uses.ts';
import { findValues, heldValue } from './values.ts';

export interface Sighting {
  ref: number;
  print: Fingerprint;
  traits: Traits;
}

export interface Look {
  reading: number;
  total: number;
  sightings: Sighting[];
  /** Given when exactly one control was found, which saves the common case a round trip. */
  aim?: Aim;
}

export interface Pulse extends Departures {
  version: number;
  readyState: DocumentReadyState;
  hasTimers: boolean;
  clocks: string[];
  quietForMs: number;
  /** Anything in its markup has changed since the action. */
  hasChanged: boolean;
  /** Its content changed just after a timer fired, as when a list is filtered after a pause in typing. */
  changedLate: boolean;
  hints: string[];
  press: ReturnType<typeof pressOutcome>;
}

const MOST_SIGHTINGS = 60;
const sight = (element: Element): Sighting => ({
  ref: refOf(element),
  print: fingerprintOf(element),
  traits: traitsOf(element),
});

function takeAim(control: Element, use: Use): Aim {
  const aim = aimAt(control, use);
  expectPressOn('point' in aim && use !== 'point' ? control : undefined);
  return aim;
}

/** Calls `work` on the element behind a ref, or answers null if it has left the page. */
const onRef =
  <Rest extends unknown[], Result>(work: (element: never, ...rest: Rest) => Result) =>
  (ref: number, ...rest: Rest): Result | null => {
    const element = elementOf(ref);
    return element ? work(element as never, ...rest) : null;
  };

/** Among a thousand rows with the same button, the recorded row's must be one of those that are sent. */
function likeliestFirst(found: Element[], like: Pick<Fingerprint, 'name' | 'row'> | undefined): Element[] {
  if (!like || found.length <= MOST_SIGHTINGS) return found;
  const named = found.filter((element) => nameKey(nameOf(element)) === nameKey(like.name));
  const mayBeInRow = (element: Element): boolean => identityOf(element).row === like.row;
  return firstFound(
    () => (named.length > MOST_SIGHTINGS ? named.filter(mayBeInRow) : named),
    () => found,
  );
}

export const api = {
  look(readings: Query[], use: Use, options: { aim: boolean; like?: Pick<Fingerprint, 'name' | 'row'> }): Look {
    const { reading, found } = document.body
      ? firstReading(readings, (query) => find(query, use))
      : { reading: 0, found: [] };
    const sightings = likeliestFirst(found, options.like).slice(0, MOST_SIGHTINGS).map(sight);
    const aim = options.aim && found[0] && found.length === 1 ? takeAim(found[0], use) : undefined;
    return { reading, total: found.length, sightings, aim };
  },

  /** The visible controls in the places, nearest to a point first: the field from which a heal may choose. */
  candidates(places: Query['places'], use: Use, [x, y]: [number, number]): Sighting[] {
    const distance = (element: Element): number => {
      const box = element.getBoundingClientRect();
      return Math.hypot(box.x + scrollX - x, box.y + scrollY - y);
    };
    const found = document.body ? controlsIn(places, use === 'point' || use === 'see' ? 'press' : use) : [];
    // A component may be clickable itself, around the button that bears its name.
    const wrappers = new Set(
      found.flatMap((inner) =>
        lineage(inner)
          .slice(1, 4)
          .filter((outer) => isControl(outer) && !outer.matches(DECLARED) && nameOf(outer) === nameOf(inner)),
      ),
    );
    const byDistance = found
      .filter((element) => !wrappers.has(element))
      .map((element) => ({ element, far: distance(element) }))
      .sort((a, b) => a.far - b.far);
    return byDistance.slice(0, 150).map(({ element }) => sight(element));
  },

  pulse(since: number, timersWithinMs: number, hints: string[], knownClocks: string[]): Pulse {
    const { version, changedAt, contentChangedAt } = changeState();
    const firedAt = lastLateFiring();
    return {
      ...departuresSince(since),
      version,
      readyState: document.readyState,
      ...timersWithin(timersWithinMs, knownClocks),
      quietForMs: now() - Math.max(changedAt, firedAt),
      hasChanged: changedAt >= since,
      changedLate: firedAt > since && contentChangedAt >= firedAt,
      hints: hintsOnShow(hints),
      press: pressOutcome(),
    };
  },

  /** Frames stop in a hidden tab, hence the timer. */
  nextFrame: (): Promise<unknown> => new Promise((done) => [onNextFrame(() => later(done)), later(done, 100)]),
  nextChange,
  textsShownSince,
  observe,
  health: healthOf,
  title: (): string => document.title,
  controlNames: (): string[] => allControls().slice(0, 400).filter(faceOf).map(nameOf),
  read: (readings: Query[]): { reading: number; found: string[] } =>
    firstReading(readings, (query) =>
      firstFound(
        () => findValues(query).map(({ text }) => text),
        () => textsAt(query, false),
      ),
    ),
  texts: (query: Query): string[] => textsAt(query, false),
  standing(text: string, places: Query['places']): { ref: number; sides: Sides } | undefined {
    const standing = standingOf(text, places);
    return standing && { ref: refOf(standing.element), sides: standing.sides };
  },
  fileInputs: (): number[] => select('input[type=file]').map(refOf),
  scrollPage: (to: Parameters<typeof scrollWithin>[1]): void => scrollWithin(undefined, to),
  expectAnyPress: (): void => expectPressOn(undefined),

  outline,
  locate: onRef(locate),
  legibleParts,
  decorate,

  sight: onRef(sight),
  aim: onRef(takeAim),
  peers: onRef((element: Element): Identity[] => peersOf(element).map(identityOf)),
  queryFor: onRef(queryFor),
  traits: onRef(traitsOf),
  value: onRef(heldValue),
  focus: onRef(focusOn),
  prepareToType: onRef(prepareToType),
  setPicker: onRef(setPicker),
  chooseOption: onRef(
    (dropdown: HTMLSelectElement, name: string): string[] | true => chooseOption(dropdown, name) ?? true,
  ),
  scroll: onRef(scrollWithin),
  scrollTo: onRef(
    (element: Element): boolean => element.scrollIntoView({ block: 'center', behavior: 'instant' }) ?? true,
  ),
};

export type Api = typeof api;

/** The global through which the executor reaches the page's script. */
export interface Bridge {
  call(method: keyof Api, parameters: string): Promise<string>;
  element(ref: number): Element | undefined;
  isVisible(element: Element): boolean;
  aimThrough(frame: Element, point: Point): Aim;
  leave(): void;
}

export type Bridged = typeof globalThis & { __rote: Bridge };
