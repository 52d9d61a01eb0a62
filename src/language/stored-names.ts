import { phrases } from './lexicon.ts';
import { readStep } from './read-step.ts';
import { AS, STORE_VERBS, SURELY_STORES, storedName } from './storing.ts';
import { tidyVariables, tokenise } from './tokens.ts';

const STORE_VERB = phrases(STORE_VERBS);
const ENDS_CLAUSE = phrases('and|then|for|so|,|;|.');

/** The variables that a step sets, even if it takes the model to carry it out. */
export function namesStoredBy(text: string): string[] {
  const intents = readStep(text);
  if (intents) return intents.flatMap((intent) => ('as' in intent ? [intent.as] : []));
  const words = tokenise(tidyVariables(text)) ?? [];
  const names = AS.splits(words).flatMap(({ before, after }) => {
    const clause = words.slice(0, words.length - after.length);
    const endsClause = after.length === 1 || ENDS_CLAUSE.at(after, 1);
    // "Log in as {{username}}" reads a variable.
    const isNaming =
      !/^(in|into|login|on)$/.test(before.at(-1)?.key ?? '') && clause.at(-1)?.key.match(/^(as|variable)$/);
    const name =
      isNaming &&
      endsClause &&
      STORE_VERB.occursIn(clause) &&
      storedName(after.slice(0, 1), SURELY_STORES.occursIn(clause));
    return name ? [name] : [];
  });
  return [...new Set(names)];
}
