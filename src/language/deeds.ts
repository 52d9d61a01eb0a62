import type { Query } from '../vocabulary/targets.ts';
import { phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { ARTICLE } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { readTarget } from './targets.ts';
import { textOf, type Words } from './tokens.ts';

const DEED = phrases('delete|remove|edit|archive|restore|approve|reject|duplicate|publish|star|pin');
const ADD = phrases('add');
const TO_A_COLLECTION = phrases('to the/my? cart/basket/bag/wishlist/favorites/favourites');

const MARK = phrases('mark|flag');
const AS = phrases('as');

function entryName(words: Words): string | undefined {
  const entry = readTarget(words)?.readings.find(
    ({ kind, name, places, partial }) => name && !places && !partial && (kind === 'row' || kind === 'item'),
  );
  return literal(ARTICLE.stripStart(words)) ?? entry?.name;
}

function entryButton(words: Words): Query | undefined {
  const object = DEED.leading(words)?.after;
  const added = TO_A_COLLECTION.trailing(ADD.leading(words)?.after ?? [])?.before;
  const name = entryName(object ?? added ?? []);
  if (!name || (added && /^\d/.test(name))) return undefined;
  return object
    ? { name: textOf(words.slice(0, 1)), places: [{ relation: 'in', kind: 'row', name }] }
    : { name: `Add to ${words.at(-1)?.key}`, places: [{ relation: 'near', name }] };
}

/** "Mark Bob's comment as spam" by the button "Mark as spam" or "Spam" in that entry. */
function markingButtons(words: Words): Query[] {
  const [{ before = [], after = [] } = {}] = AS.splits(MARK.leading(words)?.after ?? []);
  const entry =
    after.length === 1 ? readTarget(before)?.readings.findLast(({ name, places }) => name && !places) : undefined;
  if (!entry) return [];
  const places: Query['places'] = [
    { relation: 'in', kind: 'row', name: entry.name, ...(entry.partial && { partial: true }) },
  ];
  return [`Mark as ${textOf(after)}`, textOf(after)].map((name) => ({ name, kind: 'button', places }));
}

/** "Delete Bob" and "Add 'Tea' to the cart" mean the entry's own button, unless a button has all of those words. */
export const readDeed: Reader = (words) => {
  const buttons = [entryButton(words) ?? markingButtons(words)].flat();
  if (buttons.length === 0 || /^mark .* as (done|completed?)$/i.test(textOf(words))) return undefined;
  return [{ routine: 'operate', target: { readings: [{ name: textOf(words), kind: 'button' }, ...buttons] } }];
};
