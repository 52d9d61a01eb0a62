import type { Intent } from '../vocabulary/intents.ts';
import { type Clause, LEAD_IN, readClause, readNextClause } from './clauses.ts';
import { within } from './leading-places.ts';
import { allOf, firstOf, lexicon, phrases } from './lexicon.ts';
import { KIND } from './nouns.ts';
import { readPredicate } from './predicates.ts';
import { readRequest } from './requests.ts';
import { areaOf, readWhereabouts } from './targets.ts';
import { isCapitalised, type Token, tidyVariables, tokenise, type Words } from './tokens.ts';
import { VERB } from './verbs.ts';

export const JOINER = lexicon({
  and: ',? and/but|,',
  next: ',/;/.? and? then ,?|; and?|.|,? and finally|,? after that ,?',
});
const LOG_IN = phrases('log/sign in/on|login');
const PLACE_FIRST = phrases('in|inside|within|on|from|under|below|above|next to|beside|for|at');
/** No sentence that the grammar can read is this long, and the search grows faster than the sentence. */
const MOST_TOKENS = 80;
const MOST_CHARACTERS = 100_000;
const MOST_TRIES = 200;

/** Cuts at the earliest joiner that leaves clauses on both sides. */
function readClauses(step: Words): Clause[] | undefined {
  let tries = 0;
  const from = (words: Words, previous?: Clause, isThen = false): Clause[] | undefined => {
    const read = (head: Words, isLast: boolean): Clause | undefined => {
      if (++tries > MOST_TRIES) return undefined;
      // In "Log in, password is x" the second part is no check.
      if (!isLast && LOG_IN.whole(head)) return undefined;
      return previous ? readNextClause(head, previous, isThen) : readClause(head, isLast || head.length > 1);
    };
    const cut = firstOf(JOINER.splits(words), ({ before, meaning, after }) => {
      const clause = read(before, false);
      const rest = clause && from(after, clause, meaning === 'next');
      return rest && [clause, ...rest];
    });
    const whole = cut ? undefined : read(words, true);
    return cut ?? (whole && [whole]);
  };
  return from(step);
}

const readIntents = (words: Words): Intent[] | undefined => readClauses(words)?.flatMap(({ intents }) => intents);

/** "In the dialog, …" and "From the File menu choose …". */
function readPlaced(words: Words): Intent[] | undefined {
  const comma = words.findIndex(({ key }) => key === ',' || key === ':');
  const verb = words.findIndex((token, at) => at > 1 && !isCapitalised(token) && VERB.at(words, at) !== undefined);
  return firstOf(
    [comma, verb].filter((at) => at > 1),
    (at) => {
      const wheres = readWhereabouts(words.slice(0, at));
      const intents = wheres.length > 0 ? readIntents(words.slice(at === comma ? at + 1 : at)) : undefined;
      const tab = areaOf(wheres);
      if (intents && tab.readings.every(({ kind, name }) => kind === 'tab' && name))
        return [{ routine: 'showTab', target: tab }, ...intents];
      // What a click brings about may show anywhere.
      const click = intents?.findIndex((intent) => !('check' in intent)) ?? -1;
      if (!intents || (click >= 0 && intents.slice(click).some((intent) => 'check' in intent))) return undefined;
      return allOf([...intents.entries()], ([index, intent]) => within(intent, wheres, index === 0));
    },
  );
}

function uncontracted(token: Token): Token[] {
  const [, subject, ending] = /^(there|it|i|we|you)'(s|m|re)$/.exec(token.key) ?? [];
  const verb = ending === 's' ? 'is' : ending === 'm' ? 'am' : 'are';
  return subject ? [subject, verb].map((key) => ({ ...token, text: key, key })) : [token];
}

/** "Table has 4 rows" and "It shows …" have their capitals only for starting a sentence. */
function withoutOpeningCapital(words: Words): Words {
  const [first, ...rest] = words;
  const isNoun =
    first &&
    (first.key === 'it' || (KIND.whole([first]) && !VERB.leading(words) && readPredicate(words)?.subject.length === 1));
  return isNoun ? [{ ...first, text: first.key }, ...rest] : words;
}

/** What a step asks for, or undefined if any of its words is not accounted for. */
export function readStep(text: string): Intent[] | undefined {
  const tidy = tidyVariables(text.trim());
  if (tidy.length > MOST_CHARACTERS) return undefined;
  const request = readRequest(tidy);
  if (request) return [request];
  const tokens = tokenise(tidy)?.flatMap(uncontracted);
  if (!tokens || tokens.length > MOST_TOKENS) return undefined;
  const words = LEAD_IN.stripStart(withoutOpeningCapital(tokens));
  return PLACE_FIRST.leading(words) ? readPlaced(words) : readIntents(words);
}
