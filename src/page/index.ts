// The entry of the script that runs in every frame before the page's own.
// Older libraries replace `Array.from` and an array's `entries`, so nothing here uses those.
import { aimThrough } from './aim.ts';
import { api, type Bridge } from './api.ts';
import { watchArrival } from './arrival.ts';
import { forgetChanges, watchChanges } from './changes.ts';
import { forgetForegroundRequests, leaveQuietly, noteDepartures } from './departures.ts';
import { screenGestures } from './gestures.ts';
import { noteListeners } from './listeners.ts';
import { elementOf } from './refs.ts';
import { noteInput, noteTimers } from './timers.ts';
import { lookAfresh } from './tree.ts';
import { isVisible } from './visibility.ts';

const { parse, stringify } = JSON;

function afresh<Parameters extends unknown[], Result>(work: (...parameters: Parameters) => Result) {
  return (...parameters: Parameters): Result => {
    lookAfresh();
    return work(...parameters);
  };
}

const bridge: Bridge = {
  call: afresh(async (method, parameters) => {
    const given = (parse(parameters) as unknown[]).map((parameter) => parameter ?? undefined);
    return stringify([await Reflect.apply(api[method], api, given)]);
  }),
  element: elementOf,
  isVisible: afresh(isVisible),
  aimThrough: afresh(aimThrough),
  leave: leaveQuietly,
};

function beginAction({ isTrusted }: Event): void {
  if (!isTrusted) return;
  noteInput();
  forgetChanges();
  forgetForegroundRequests();
}

if (!('__rote' in window)) {
  Object.defineProperty(window, '__rote', { value: bridge });
  screenGestures();
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, beginAction, true);
  noteDepartures();
  watchChanges();
  watchArrival();
  noteTimers();
  noteListeners();
}
