// Unquoted words that may be the page's own text, or may only describe it. Finding them settles the step;
// not finding them settles nothing, so they are never read into a negation.
import type { Check } from '../vocabulary/checks.ts';
import type { Intent } from '../vocabulary/intents.ts';
import { KIND } from './nouns.ts';
import { readStep } from './read-step.ts';
import { tokenise } from './tokens.ts';

type Guess = Extract<Check, { check: 'text' }>['guess'];

const OPENING = '(?:(?:verify|check|confirm|ensure|expect|make sure)(?: that)? )?';
const NAME =
  "(?!(?:the|an?|no|all|any|some|only|my|it|there|\\d+) )((?:(?!\\b(?:and|or|but|in|with|not|is|are|should)\\b)[\\p{L}\\p{N}' -]){3,60}?)";
const PLACE = '((?: (?:in|on|under) the .+)?)';

/** Each pattern has what comes before the text, the text, and what comes after it. */
const FORMS: [RegExp, Guess][] = [
  [/^(.*\b(?:says?|reads?|saying) )(?!that )([^"'“‘`]{3,80})()$/iu, 'phrase'],
  [new RegExp(`^(.*\\b(?:shows?|displays?|contains?|lists?|includes?|see) )${NAME}${PLACE}$`, 'iu'), 'name'],
  [
    new RegExp(
      `^(${OPENING})${NAME}( (?:is|should(?: still| now)? be) (?:still |now )?(?:visible|shown|displayed|listed|in the).*| (?:should )?appears?${PLACE})$`,
      'iu',
    ),
    'name',
  ],
];

const ON_A_PAGE = new RegExp(
  `^${OPENING}(?:(?:i|we|you|the user) (?:am|are|is|should(?: now| still)? be|(?:should )?lands?) (?:now |back |still )?(?:on|redirected to|taken to) the ["“']?([^"”']+?)["”']? (?:page|screen)|the ["“']?([^"”']+?)["”']? (?:page|screen) (?:is|should be) (?:shown|displayed|open|visible))$`,
  'i',
);

/** "The Ring node" and "a node labelled 'Ring'": a noun that no table knows, beside a name. */
const NOUN = '(?!page|screen|view|window|is|are|should|in|on|and)[a-z]{3,}';
const NAMED_THING = new RegExp(
  `\\b(?:[Tt]he|an?) (?:("[^"]+"|'[^']+'|[A-Z][\\w-]*(?: [A-Z][\\w-]*)*) (${NOUN})|(?:new )?(${NOUN}) (?:called|named|labell?ed|titled) ("[^"]+"|'[^']+'))(?![\\w-])`,
);

function guessing(step: string, text: string, guess: Guess): Intent[] | undefined {
  const [check, another] = readStep(step) ?? [];
  const isText = check && !another && 'check' in check && check.check === 'text' && check.text === text && !check.not;
  return isText ? [{ ...check, guess }] : undefined;
}

export function readGuess(step: string): Intent[] | undefined {
  const [, destination, subject] = ON_A_PAGE.exec(step) ?? [];
  const page = destination ?? subject;
  if (page)
    return [{ check: 'text', text: page, guess: 'name', target: { readings: [{ kind: 'heading', ordinal: 1 }] } }];
  for (const [form, guess] of FORMS) {
    const [, before, text = '', after] = form.exec(step) ?? [];
    const intents = text ? guessing(`${before}"${text}"${after}`, text, guess) : undefined;
    if (intents) return intents;
  }
  const [thing = '', nameFirst, nounLast, nounFirst, nameLast] = NAMED_THING.exec(step) ?? [];
  const name = (nameFirst ?? nameLast)?.replace(/^["']|["']$/g, '');
  const isUnknownNoun = KIND.whole(tokenise(nounLast ?? nounFirst ?? '') ?? []) === undefined;
  return name && isUnknownNoun
    ? guessing(
        step.replace(thing, () => `"${name}"`),
        name,
        'name',
      )
    : undefined;
}
