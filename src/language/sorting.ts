import type { Routine } from '../vocabulary/intents.ts';
import { Lexicon, phrases } from './lexicon.ts';
import { namesOf } from './names.ts';
import { ARTICLE, isPlainDescription } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { isQuoted } from './tokens.ts';

const BY = phrases('by|on');
const THEM = phrases('them|it');
const COLUMN = phrases('column');
const DIRECTION = new Lexicon<Pick<Extract<Routine, { routine: 'sort' }>, 'isDescending' | 'of'>>([
  [',? in? ascending order?|,? asc|,? from? a to z|,? a-z', { isDescending: false }],
  [',? in? descending order?|,? desc|,? from? z to a|,? z-a', { isDescending: true }],
  [
    ',? lowest/smallest/cheapest/fewest first|,? from? low/lowest to high/highest',
    { isDescending: false, of: 'amounts' },
  ],
  [
    ',? highest/largest/biggest/most first|,? most expensive first|,? from? high/highest to low/lowest',
    { isDescending: true, of: 'amounts' },
  ],
  [',? oldest/earliest first', { isDescending: false, of: 'dates' }],
  [',? newest/latest first', { isDescending: true, of: 'dates' }],
]);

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
  if (direction) return [{ routine: 'sort', target, ...direction.meaning }];
  return [
    { do: 'click', target: { readings: [...target.readings, { name, places: [{ relation: 'in', kind: 'table' }] }] } },
  ];
};
