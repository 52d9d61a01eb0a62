import type { Query, Target } from './targets.ts';

/** The reading that says best what a step names: the least literal one that is no last resort. */
export function plainestReading({ readings }: Target): Query {
  const isNamedAlone = readings[0]?.name !== undefined && readings[0].places === undefined;
  const isLastResort = ({ name, kind, purpose, partial, context, stated, places = [] }: Query): boolean =>
    Boolean((name && purpose) || partial || context || stated) ||
    (!name && kind === 'checkbox' && isNamedAlone && places[0]?.kind === 'row') ||
    places.some((place) => place.isHint || place.partial || place.context);
  return readings.findLast((query) => !isLastResort(query)) ?? readings.at(-1) ?? {};
}
