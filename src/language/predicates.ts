import { Lexicon, lexicon, phrases } from './lexicon.ts';
import { ABSENCES, DEPARTURES, NEGATIONS } from './tables.ts';
import { isCapitalised, type Words } from './tokens.ts';

export interface Polarity {
  not?: true;
  eventually?: true;
}

export type Verb =
  | 'is'
  | 'equals'
  | 'shows'
  | 'contains'
  | 'has'
  | 'starts'
  | 'ends'
  | 'sees'
  | 'appears'
  | 'absent'
  | 'departs'
  | 'opens'
  | 'closes';

/** A statement, cut at its verb. */
export interface Predicate {
  subject: Words;
  verb: Verb;
  polarity: Polarity;
  rest: Words;
  /** Its verb shows that an "and" in the subject joins two things. */
  isOfSeveral?: boolean;
}

type Helper = 'be' | 'modal' | 'not' | 'be not' | 'modal not' | 'no longer' | 'adverb';

const HELPER = new Lexicon<Helper>([
  ['is|are|am|be|was|were|been|become|becomes|remain|remains|stay|stays|gets|has/have been/become', 'be'],
  ["isn't|aren't|wasn't|weren't|hasn't/haven't been|has/have not been", 'be not'],
  ['should|must|shall|will|does|do|can|to|ought/needs to|is expected to', 'modal'],
  ['not|never', 'not'],
  [NEGATIONS.filter((word) => /n't|cannot/.test(word)).join('|'), 'modal not'],
  ['no longer', 'no longer'],
  ['now|still|also|again|all|both|then|eventually|briefly|finally|already|currently|immediately', 'adverb'],
]);

const VERB = lexicon<Verb>({
  shows: 'show|shows|showing|display|displays|displaying|say|says|read|reads|state|states',
  contains: 'contain|contains|include|includes|mention|mentions|list|lists|hold|holds',
  has: 'has|have',
  equals:
    'equal/equals to?|set to|filled/prefilled/pre-filled/populated in? with|has/have the/a? value of?|changes/change/changed/updates/update/updated to|has changed to|reach/reaches|stand/stands at',
  starts: 'start/starts/begin/begins with|begin|begins',
  ends: 'end/ends with/in',
  sees: 'see|sees|able to see',
  appears:
    'appear|appears|exist|exists|show/shows/pop/pops/come/comes up|come/comes back|has/have appeared|visible|shown|displayed|present|listed',
  absent: `${ABSENCES.join('|')}|nowhere|appear/appears nowhere`,
  departs: `${DEPARTURES.join('|')}|has/have gone/disappeared/vanished|go/goes away`,
  opens: 'open|opens|opened|has opened',
  closes: 'close|closes|closed|has closed|dismissed',
});
const ENDS_IN_S = /s$|^(?:has|have)$/;
const SPEAKER = phrases('i|we|you|they');
const AFTERTHOUGHT = phrases('again|already|now|too|as well|instead|briefly|yet');
const ANY_MORE = phrases('anymore|any more/longer');

function predicateAt(words: Words, at: number): Predicate | undefined {
  const helpers: Helper[] = [];
  let rest: Words = words.slice(at);
  for (
    let found = HELPER.leading(rest);
    found && (helpers.length === 0 || !isName(rest));
    found = HELPER.leading(rest)
  ) {
    helpers.push(found.meaning);
    rest = found.after;
  }
  const subject = words.slice(0, at);
  const isCopula = helpers.some((helper) => helper.startsWith('be'));
  const negations = helpers.filter((helper) => helper.includes('no')).length;
  // In "the status is Closed" the last word is a value, and in "the file list" it is a noun.
  const found = isName(rest) ? undefined : VERB.leading(rest);
  const isHelped = helpers.some((helper) => helper !== 'adverb');
  const agrees = isHelped || ENDS_IN_S.test(rest[0]?.key ?? '') || (isPlural(subject) && rest[0]?.key !== 'list');
  const verb = found && agrees ? found : undefined;
  if (!(verb || isCopula) || negations > 1) return undefined;
  const polarity: Polarity = negations ? { not: true } : {};
  if (helpers.includes('no longer')) polarity.eventually = true;
  const isOfSeveral = words
    .slice(at, words.length - rest.length)
    .some(({ key }) => /^(are|aren't|both|all)$/.test(key));
  return { subject, verb: verb?.meaning ?? 'is', polarity, rest: verb?.after ?? rest, isOfSeveral };
}

const isName = (words: Words): boolean => isCapitalised(words[0]);
const isPlural = (subject: Words): boolean =>
  Boolean(SPEAKER.whole(subject)) ||
  subject.some(({ key }) => key === 'and') ||
  /[^s]s$/.test(subject.at(-1)?.key ?? '');

/** Capitals say nothing in a step that is all capitals or Title Case. */
function calmed(words: Words): Words {
  const grammar = words.filter((_, at) => HELPER.at(words, at) ?? VERB.at(words, at));
  const isShouted = grammar.length > 0 && words.every((token) => token.type !== 'word' || !/^\p{Ll}/u.test(token.text));
  const hasCopula = grammar.some(({ key }) => /^(is|are|should|shows|contains)$/.test(key));
  return isShouted && hasCopula
    ? words.map((token) => (grammar.includes(token) ? { ...token, text: token.key } : token))
    : words;
}

/** Cuts at the first verb. The subject may be left out, as in "should see …". */
export function readPredicate(phrase: Words): Predicate | undefined {
  const lasting = ANY_MORE.trailing(phrase);
  const words = calmed(lasting?.before ?? phrase);
  for (let at = 0; at < words.length; at++) {
    const isCandidate =
      !/^(that|which|of|the)$/.test(words[at - 1]?.key ?? '') &&
      (at === 0 || !isCapitalised(words[at])) &&
      (HELPER.at(words, at) ?? VERB.at(words, at));
    const predicate = isCandidate ? predicateAt(words, at) : undefined;
    if (!predicate) continue;
    if (lasting && predicate.polarity.not) predicate.polarity.eventually = true;
    return {
      ...predicate,
      rest: isCapitalised(predicate.rest.at(-1)) ? predicate.rest : AFTERTHOUGHT.stripEnd(predicate.rest),
    };
  }
  return undefined;
}
