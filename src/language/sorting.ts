import { lexicon, phrases } from './lexicon.ts';
import { namesOf } from './names.ts';
import { ARTICLE, isPlainDescription } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { isQuoted } from './tokens.ts';

const BY = phrases('by|on');
const THEM = phrases('them|it');
const COLUMN = phrases('column');
const DIRECTION = lexicon({
  ascending: `,? in? ascending order?|,? asc|,? lowest/smallest/cheapest/oldest/earliest/fewest first|,? from? a to z|,? a-z
    |,? from? low/lowest to high/highest`,
  descending: `,? in? descending order?|,? desc|,? highest/largest/biggest/newest/latest/most first|,? most expensive first
    |,? from? z to a|,? z-a|,? from? high/highest to low/lowest`,
});

/** "Sort the rows by price, cheapest first". With no direction, one click on the heading is all that is asked. */
export const sort: Reader = (words) => {
  const [{ before = [], after = [] } = {}] = BY.leading(words) ? [{ after: words.slice(1) }] : BY.splits(words);
  const things = ARTICLE.stripStart(before);
  if (!(THEM.whole(things) || (things.length <= 1 && isPlainDescription(things)))) return undefined;
  const direction = DIRECTION.trailing(after);
  const label = COLUMN.stripEnd(ARTICLE.stripStart(direction?.before ?? after));
  const [name] = label.some(isQuoted) || isPlainDescription(label) ? namesOf(label) : [];
  if (!name || /^(clicking|pressing|using) /.test(name)) return undefined;
  const target = { readings: [{ name, kind: 'column' as const }] };
  if (direction) return [{ routine: 'sort', target, isDescending: direction.meaning === 'descending' }];
  return [
    { do: 'click', target: { readings: [...target.readings, { name, places: [{ relation: 'in', kind: 'table' }] }] } },
  ];
};
