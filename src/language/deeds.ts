import type { Query } from '../vocabulary/targets.ts';
import { phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { ARTICLE, isPlainDescription, KIND, ordinalOf, SORT_NOUN } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { ofUnknownSort } from './sorts.ts';
import { readTarget } from './targets.ts';
import { isLowerCase, textOf, type Words } from './tokens.ts';

/** What one button does, with at most a question after it. */
const DEED = phrases(
  `delete|remove|edit|archive|unarchive|restore|approve|reject|decline|duplicate|publish|unpublish|star|unstar|pin|unpin
  |revoke|drop|discard|trash|block|unblock|lock|unlock|deploy|hide|pause|resume|stop|restart|retry|activate
  |deactivate|reopen|cancel|mute|unmute|unfollow|install|uninstall|preview`,
);
const ADD = phrases('add');
const TO_A_COLLECTION = phrases('to the/my? cart/basket/bag/wishlist/favorites/favourites');
const AT_HAND = phrases('the selected?|this|my|your');
const MARK = phrases('mark|flag');
const AS = phrases('as');
const AGAIN = phrases('again');

function entryName(words: Words): string | undefined {
  const entry = [
    ...(readTarget(words)?.readings ?? []),
    ...(SORT_NOUN.trailing(words) ? ofUnknownSort(words) : []),
  ].find(({ kind, name, places, partial }) => name && !places && !partial && (kind === 'row' || kind === 'item'));
  return literal(ARTICLE.stripStart(words)) ?? entry?.name;
}

function cartButtons(words: Words): Query[] {
  const name = entryName(TO_A_COLLECTION.trailing(ADD.leading(words)?.after ?? [])?.before ?? []);
  return name && !/^\d/.test(name)
    ? [{ name: `Add to ${words.at(-1)?.key}`, places: [{ relation: 'near', name }] }]
    : [];
}

function entryButtons(verb: string, object: Words): Query[] {
  const name = entryName(object);
  if (!name) return [];
  const noun = ARTICLE.stripStart(object).find(
    (token) => isLowerCase(token) && !/^(row|for)$/.test(token.key) && !name.includes(token.text),
  );
  const places: Query['places'] = [{ relation: 'in', kind: 'row', name }];
  return [...(noun ? [{ name: `${verb} ${noun.text}`, places }] : []), { name: verb, places }];
}

/** "Delete the second row". */
function countedButtons(verb: string, object: Words): Query[] {
  const [position, ...noun] = ARTICLE.leading(object)?.after ?? [];
  const ordinal = ordinalOf(position);
  const isEntry = /^(row|item)$/.test(KIND.whole(noun) ?? '');
  return ordinal && isEntry ? [{ name: verb, places: [{ relation: 'in', kind: 'row', ordinal }] }] : [];
}

/** "Revoke the token" by a button that says only "Revoke", under the title "Tokens". */
function describedButtons(verb: string, object: Words): Query[] {
  const noun = AT_HAND.leading(object)?.after ?? [];
  if (noun.length === 0 || noun.length > 2 || !isPlainDescription(noun)) return [];
  const whole: Query = { name: `${verb} ${textOf(noun)}`, kind: 'button' };
  // Alone, "Cancel" speaks of the form that it is in.
  const isOfThePage = /^changes?$/.test(textOf(noun));
  if (/^cancel$/i.test(verb) && !isOfThePage) return [whole];
  const bare: Query = { name: verb, kind: 'button', ...(!isOfThePage && { context: textOf(noun) }) };
  // A row's own button knows nothing of the selection, and a context rules rows out.
  return object[1]?.key === 'selected' ? [bare] : [whole, bare];
}

function deedButtons(words: Words): Query[] {
  const object = AGAIN.stripEnd(DEED.leading(words)?.after ?? []);
  const verb = textOf(words.slice(0, 1));
  const counted = countedButtons(verb, object);
  return counted.length > 0 ? counted : [...describedButtons(verb, object), ...entryButtons(verb, object)];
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
  const buttons = [...deedButtons(words), ...cartButtons(words), ...markingButtons(words)];
  if (buttons.length === 0 || /^mark .* as (done|completed?)$/i.test(textOf(words))) return undefined;
  return [{ routine: 'operate', target: { readings: [{ name: textOf(words), kind: 'button' }, ...buttons] } }];
};
