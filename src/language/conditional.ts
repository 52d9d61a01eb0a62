import type { Conditional } from '../vocabulary/intents.ts';
import { LEAD_IN } from './clauses.ts';
import { firstOf, phrases } from './lexicon.ts';
import { readStatement } from './statements.ts';
import { tidyVariables, tokenise, type Words } from './tokens.ts';
import { VERB } from './verbs.ts';

const IF = phrases('if|in case');
const THEN = phrases(', then?|then');
const OTHERWISE = phrases('else|otherwise');
const MOST_TOKENS = 80;

/** "If the Cookies dialog appears, click Accept" and "Click Accept if the Cookies dialog appears". */
export function readConditional(step: string): Conditional | undefined {
  const text = tidyVariables(step.trim());
  const words = LEAD_IN.stripStart(tokenise(text)?.slice(0, MOST_TOKENS + 1) ?? []);
  if (words.length > MOST_TOKENS || OTHERWISE.occursIn(words)) return undefined;
  const conditional = (test: Words, rest: Words): Conditional | undefined => {
    const [condition, ...others] = readStatement(test) ?? [];
    return condition && others.length === 0
      ? { condition, rest: text.slice(rest[0]?.start, rest.at(-1)?.end) }
      : undefined;
  };
  const body = IF.leading(words)?.after;
  if (body) {
    const atVerbs = body.flatMap((_, at) =>
      at > 1 && VERB.at(body, at) ? [{ before: body.slice(0, at), after: body.slice(at) }] : [],
    );
    return firstOf([...THEN.splits(body), ...atVerbs], ({ before, after }) => conditional(before, after));
  }
  // In "Check if X is shown" nothing is conditional, and after "and" it is unclear how much is.
  return firstOf(IF.splits(words), ({ before, after }) => {
    const action = before.at(-1)?.key === ',' ? before.slice(0, -1) : before;
    const isOneAction = VERB.leading(action)?.after.length && !action.some(({ key }) => /^(and|then|see|,)$/.test(key));
    return isOneAction ? conditional(after, action) : undefined;
  });
}
