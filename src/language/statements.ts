import type { Check } from '../vocabulary/checks.ts';
import type { Target } from '../vocabulary/targets.ts';
import { readAmount } from './counts.ts';
import { isFact, readFact } from './facts.ts';
import { phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { ARTICLE, KIND, TEXT_NOUN, THE_HEADING, WHOLE_PAGE } from './nouns.ts';
import { readOrder, readSequence, speaksOfOrder } from './orders.ts';
import { type Polarity, type Predicate, readPredicate } from './predicates.ts';
import { readState, readTally, readValue, readWordValue } from './properties.ts';
import { holdsEntries, readSightings } from './sightings.ts';
import { readWithTail } from './tails.ts';
import { hasKind, inside, readTarget, readWhereabouts } from './targets.ts';
import { isCapitalised, isQuoted, type Token, textOf, type Words } from './tokens.ts';

const VIEWER = phrases('i|we|you|the? user');
const SPEAKER = phrases('i|we|you');
const THERE = phrases('there');
const TONED_NOTICE = phrases('success/error/warning/confirmation/info toast/banner/alert/notification');
const ELEMENTS_MATCH = phrases('element/elements match/matches');
const THE_TEXT = phrases('the? text/value');
const FOCUS = phrases('the? focus');
const SIDE_FIRST = phrases('the top/bottom of|the top/bottom left/right');
const AT: Token = { type: 'word', text: 'at', key: 'at', start: 0, end: 0 };
const THAT = phrases('that');

const flipped = ({ not }: Polarity, eventually: boolean): Polarity =>
  not ? {} : { not: true, ...(eventually && { eventually: true }) };

/** "X is shown in the sidebar", "X is gone", "X is listed above Y". */
function presence({ subject, rest }: Predicate, polarity: Polarity, isListed: boolean): Check[] | undefined {
  const order = polarity.not ? undefined : readOrder(subject, rest);
  if (order || (speaksOfOrder(rest) && literal(rest.slice(1)))) return order;
  const wheres = readWhereabouts(THERE.stripStart(rest));
  if (wheres.length === 0 || VIEWER.whole(subject)) return undefined;
  return readSightings(subject, { wheres, polarity, isListed: isListed || holdsEntries(wheres), isSubject: true });
}

function containerOf(subject: Words, { not }: Polarity): Target | undefined {
  const bare = ARTICLE.stripStart(subject);
  if (TONED_NOTICE.whole(bare) ?? TEXT_NOUN.whole(bare)) return { readings: [{ kind: 'notice' }] };
  return THE_HEADING.whole(subject) && !not ? { readings: [{ kind: 'heading', sole: true }] } : readTarget(subject);
}

/** "The sidebar shows X", "the Cart list has 2 items", "the Email field contains x". */
function contents(predicate: Predicate): Check[] | undefined {
  const { subject, verb, polarity, rest } = predicate;
  const bare = ARTICLE.stripStart(subject);
  const atSide = SIDE_FIRST.leading(subject) ? readWhereabouts([AT, ...subject]).filter(({ side }) => side) : [];
  if (atSide.length > 0) return readSightings(rest, { wheres: atSide, polarity });
  // A message that contains something is as often a mail as a notice, and then one among several.
  const isPage =
    WHOLE_PAGE.whole(subject) ?? (verb === 'shows' || textOf(bare) !== 'message' ? TEXT_NOUN.whole(bare) : undefined);
  const holder = isPage ? undefined : containerOf(subject, polarity);
  if (!isPage && !holder) return undefined;
  if (FOCUS.whole(rest))
    return readState({ ...predicate, rest: rest.slice(-1).map((token) => ({ ...token, key: 'focused' })) });
  const holdsValue =
    holder && hasKind(holder, 'field', 'dropdown') && !(verb === 'contains' && hasKind(holder, 'dropdown'));
  const isAmount =
    holder &&
    !holder.readings.some(({ kind }) => kind) &&
    verb === 'shows' &&
    rest.length === 1 &&
    /^\P{L}*\d\P{L}*$/u.test(rest[0]?.text ?? '');
  if (holdsValue || isAmount) {
    const value =
      polarity.not || verb === 'has' ? undefined : readValue({ ...predicate, rest: THE_TEXT.stripStart(rest) });
    return value && [value];
  }
  // A closed dropdown does not show the options that it holds.
  if (holder && hasKind(holder, 'dropdown')) return undefined;
  const wheres = holder ? inside(holder) : [{}];
  const isListed = holdsEntries(wheres);
  const mayQuoteCount = verb === 'shows' && !isListed;
  return (
    (polarity.not ? undefined : readSequence(rest, wheres)) ??
    readSightings(rest, { wheres, polarity, isListed, mayQuoteCount })
  );
}

/** Dialogs and menus open and close. So do issues and shops, which is another matter. */
function openness(predicate: Predicate, polarity: Polarity): Check[] | undefined {
  const kind = (KIND.trailing(predicate.subject) ?? KIND.leading(ARTICLE.stripStart(predicate.subject)))?.meaning;
  if (/^(dialog|notice|menu|section|sidebar|form)$/.test(kind ?? '')) return presence(predicate, polarity, false);
  return readWordValue(predicate, polarity.not ? 'closed' : 'open');
}

/** "The heading starts with X". */
function edge({ subject, polarity, rest }: Predicate, match: 'starts' | 'ends'): Check[] | undefined {
  const text = literal(rest);
  const target = containerOf(subject, polarity);
  return text && target && !polarity.not ? [{ check: 'text', text, edge: match, target }] : undefined;
}

function equality(predicate: Predicate): Check[] | undefined {
  const one = readTally(predicate) ?? readValue(predicate);
  return one && [one];
}

const asEntry = (check: Check): Check =>
  check.check === 'text' && !check.not && !check.target ? { ...check, listed: true } : check;

function checksOf(predicate: Predicate, words: Words): Check[] | undefined {
  const { subject, verb, polarity, rest } = predicate;
  const fact = readFact(predicate);
  if (fact || isFact(subject)) return fact && [fact];
  if (verb === 'has' && SPEAKER.whole(subject)) return seen(rest, polarity);
  if (verb === 'sees' || THERE.whole(subject)) {
    const isSeen = verb === 'sees' ? subject.length === 0 || VIEWER.whole(subject) : verb === 'is';
    return isSeen ? seen(rest, polarity) : undefined;
  }
  const isListed = words.some(({ key }) => key === 'listed');
  switch (verb) {
    case 'appears':
      return presence(predicate, polarity, isListed)?.map(isListed ? asEntry : (check) => check);
    case 'absent':
    case 'departs':
      return presence(predicate, flipped(polarity, verb === 'departs'), isListed);
    case 'opens':
      return openness(predicate, polarity);
    case 'closes':
      return openness(predicate, flipped(polarity, true));
    case 'shows':
      return rest.length === 0 ? presence(predicate, polarity, false) : contents(predicate);
    case 'contains':
    case 'has':
      return contents(predicate);
    case 'starts':
    case 'ends':
      return edge(predicate, verb);
    case 'equals':
      return equality(predicate);
    case 'is':
      return (
        readState(predicate) ??
        equality(predicate) ??
        (isSomewhere(rest) ? presence(predicate, polarity, false) : undefined)
      );
    default:
      return undefined;
  }
}

/** "Is in the list", unlike "is in progress" or "is on sale". */
const isSomewhere = (rest: Words): boolean =>
  rest.length > 0 &&
  !isCapitalised(rest[0]) &&
  (ARTICLE.occursIn(rest) ||
    rest.some(isQuoted) ||
    (rest[0]?.key === 'under' && isCapitalised(rest[1])) ||
    speaksOfOrder(rest) ||
    Boolean(THERE.whole(rest) ?? WHOLE_PAGE.whole(rest.slice(1))));

function seen(words: Words, polarity: Polarity): Check[] | undefined {
  const sequence = polarity.not ? undefined : readSequence(words, [{}]);
  return sequence ?? readSightings(words, { wheres: [{}], polarity });
}

/** "3 elements match `css`". */
function matches(words: Words): Check[] | undefined {
  const { amount, rest = [] } = readAmount(words) ?? {};
  const [code, ...others] = ELEMENTS_MATCH.leading(rest)?.after ?? [];
  if (!amount || !code || !isQuoted(code) || others.length > 0) return undefined;
  return [{ check: 'count', target: { readings: [{ selector: code.text }] }, ...amount }];
}

export const hasVerb = (words: Words): boolean => Boolean(readPredicate(words)?.subject.length);

function sentence(phrase: Words): Check[] | undefined {
  const words = THAT.stripStart(phrase);
  const predicate = readPredicate(words);
  return matches(words) ?? (predicate && checksOf(predicate, words));
}

/** A sentence with a verb of its own. */
export const readStatement = (words: Words): Check[] | undefined => readWithTail(words, sentence) ?? sentence(words);

const justSeen = (words: Words): Check[] | undefined => (hasVerb(words) ? undefined : seen(words, {}));

/** What follows "expect" or "verify": a statement, a status, or just the thing that should be there. */
export function readExpectation(words: Words): Check[] | undefined {
  const status = /^(?:a |the )?(?:response |http )?status(?: code)?(?: to be| is| of)? ([1-5]\d\d)$/.exec(
    words.length < 8 ? words.map(({ key }) => key).join(' ') : '',
  )?.[1];
  if (status) return [{ check: 'status', status }];
  return readStatement(words) ?? justSeen(words) ?? readWithTail(words, justSeen);
}

/** Every check waits, so waiting only changes what an absence means. */
export function readWait(words: Words): Check[] | undefined {
  const isEventual = (check: Check): boolean =>
    (check.check === 'text' || check.check === 'visible') && Boolean(check.not);
  return readExpectation(words)?.map((check) => (isEventual(check) ? { ...check, eventually: true } : check));
}
