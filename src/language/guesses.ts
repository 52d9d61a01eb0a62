// Unquoted words that may be the page's own text, or may only describe it. They are read as if they stood in quotes.
// Finding them settles the step, and not finding them settles nothing.

import type { Check } from '../vocabulary/checks.ts';
import type { Intent } from '../vocabulary/intents.ts';
import { firstOf } from './lexicon.ts';
import type { Mask } from './masking.ts';
import { readStep } from './read-step.ts';
import { rewordings, uncapitalised } from './rewordings/index.ts';
import { OPENING, pattern } from './rewordings/rule.ts';
import { ATTEMPTS, type Quote, type Sort } from './unquoted.ts';

const ON_A_PAGE = pattern(
  `^${OPENING}(?:(?:i|we|you|the user) (?:am|are|is|should(?: now| still)? be|(?:should )?lands?) (?:now |back |still )?(?:on|redirected to|taken to) the (.+?) (?:page|screen)|the (.+?) (?:page|screen) (?:is|should be) (?:shown|displayed|open|visible))$`,
);

/**
 * A text that must be absent proves nothing if it only describes. A title's first word is then still not on the page,
 * so that is checked too.
 */
function softened(intent: Intent, sorts: Map<string, Sort>): Intent[] | undefined {
  if (!('check' in intent)) return [intent];
  const said = intent.check === 'text' ? intent.text : intent.check === 'value' ? intent.value : undefined;
  const sort = sorts.get(said ?? '');
  const others = [...sorts].filter(
    ([words]) => words !== said && JSON.stringify(intent).includes(JSON.stringify(words)),
  );
  const isNegated = 'not' in intent && intent.not;
  if (
    others.length > 0 &&
    (intent.check === 'visible' || (intent.check === 'order' && others.some(([, each]) => each !== 'title')))
  )
    return undefined;
  if (!sort || (intent.check !== 'text' && intent.check !== 'value')) return [intent];
  if (!isNegated) return [{ ...intent, guess: sort === 'name' ? 'name' : 'phrase' }];
  if (sort !== 'title' || intent.check !== 'text') return undefined;
  return [intent, { ...intent, text: intent.text.split(' ')[0] ?? '', guess: 'phrase' } satisfies Check];
}

export function readGuess(masked: string, mask: Mask): Intent[] | undefined {
  const step = uncapitalised(masked);
  const bare = (words: string): string => mask.reveal(words).replace(/^["'“‘«](.*)["'”’»]$/, '$1');
  const [, destination, subject] = ON_A_PAGE.exec(step) ?? [];
  const page = destination ?? subject;
  if (page)
    return [
      { check: 'text', text: bare(page), guess: 'name', target: { readings: [{ kind: 'heading', ordinal: 1 }] } },
    ];
  return firstOf(ATTEMPTS, (forms) => {
    const sorts = new Map<string, Sort>();
    const quote: Quote = (words, sort) => {
      sorts.set(bare(words), sort);
      return mask.quote(bare(words));
    };
    const marked = forms.reduce((text, form) => form(text, quote), step);
    if (sorts.size === 0) return undefined;
    return firstOf([marked, ...rewordings(marked)], (text) => {
      const intents = readStep(mask.reveal(text))?.map((intent) => softened(intent, sorts));
      return intents?.every(Boolean) ? (intents.flat() as Intent[]) : undefined;
    });
  });
}
