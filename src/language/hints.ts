// "In the top bar" and "above the list" only help a reader to find a control, unlike "in the row for Bob".
import type { Intent } from '../vocabulary/intents.ts';
import type { Place, Target } from '../vocabulary/targets.ts';

const FURNITURE = /^(?:[a-z-]+ )*(?:bar|tools|strip|ribbon|breadcrumbs?|controls|actions|filters|facets?)$/;

const isHint = ({ relation, kind, name = '', selector, ordinal }: Place): boolean =>
  !selector &&
  !ordinal &&
  (relation === 'in'
    ? kind === 'toolbar' || kind === 'navigation' || (!kind && FURNITURE.test(name))
    : relation === 'above' && !/[^a-z ]/.test(name));

function withHints({ readings }: Target): Target {
  const hinted = readings
    .filter(({ name, purpose, places }) => (name ?? purpose) && places?.some(isHint))
    .map((query) => ({
      ...query,
      places: query.places?.map((place) => (isHint(place) ? { ...place, isHint: true } : place)),
    }));
  return { readings: [...readings, ...hinted.slice(-1)] };
}

/** Adds to an action a last reading, for a page that has nothing by the name of such a place. A check gets none. */
export const withPlacesAsHints = (intent: Intent): Intent =>
  'check' in intent || !('target' in intent) || !intent.target
    ? intent
    : { ...intent, target: withHints(intent.target) };
