import { type Intent, targetOf } from '../vocabulary/intents.ts';
import { readButtonName } from './button-names.ts';
import { readDeed } from './deeds.ts';
import { readKey } from './keys.ts';
import { phrases } from './lexicon.ts';
import { ARTICLE, KIND } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { readPredicate } from './predicates.ts';
import { STATE } from './properties.ts';
import { hasVerb, readStatement } from './statements.ts';
import { isCapitalised, isQuoted, type Token, textOf, type Words } from './tokens.ts';
import { VERB } from './verbs.ts';

export interface Clause {
  /** With whatever it left unsaid filled in. */
  words: Words;
  intents: Intent[];
  /** The words of its verb, which the next clause may leave out. */
  verb: Words;
}

export const LEAD_IN = phrases(
  'then|now|next ,|first ,|finally|lastly|also|please|and|given|when|but|after that|afterwards|,|step :',
);
const ACTOR = phrases('i|we|you|the? user');
const POINTS = phrases('click|press|hit|tap');
const AIM = phrases(
  'to confirm/save/submit/close/continue/proceed/open/dismiss/add/apply/finish/cancel/create/send/search',
);
const AGAIN = phrases('again|once more');

/** "The user clicks" is "click". */
function asCommand(words: Words): Words {
  const [verb, ...rest] = ACTOR.leading(words)?.after ?? [];
  if (!verb) return words;
  const stems = [verb.key, verb.key.replace(/s$/, ''), verb.key.replace(/es$/, ''), verb.key.replace(/ies$/, 'y')];
  return stems.map((key) => [{ ...verb, key }, ...rest]).find((command) => VERB.leading(command)) ?? words;
}

/** In "Click 'Yes' to confirm" the last words give a reason. Unquoted, they may be part of the name. */
function withoutAim(words: Words): Words {
  const aim = POINTS.leading(words) && AIM.splits([...words, ...words.slice(-1)])[0];
  if (!aim || aim.after.slice(0, -1).some((token) => token.type !== 'word' || /^(and|then|but|if)$/.test(token.key)))
    return words;
  const { before } = aim;
  return isQuoted(before.at(-1)) || (ARTICLE.occursIn(before) && KIND.trailing(before)) || readKey(before.slice(1))
    ? before
    : words;
}

/** "Return to inbox" and "View details" may be all that a control says. */
function orWholeCaption(intents: Intent[], words: Words): Intent[] {
  const [click, other] = intents;
  const isCaption =
    /^(return|go|view|open)$/.test(words[0]?.key ?? '') &&
    words.length <= 4 &&
    words.every(({ type, key }) => type === 'word' && key !== 'the');
  if (!click || other || !isCaption || !('do' in click) || click.do !== 'click') return intents;
  return [{ ...click, target: { readings: [...click.target.readings, { name: textOf(words) }] } }];
}

/** "Again" is no part of a name, unless a control has it: "Try again". */
function repeated(read: Reader, object: Words): Intent[] | undefined {
  const once = AGAIN.stripEnd(object);
  if (object.length !== 2 || once.length !== 1) return read(once);
  const [whole, short] = [read(object), object[1]?.text === 'again' ? read(once) : undefined];
  const [[one], [other]] = [whole ?? [], short ?? []];
  if (!one || !other || !('do' in one) || one.do !== 'click') return short ?? whole;
  return [{ ...one, target: { readings: [...one.target.readings, ...(targetOf(other)?.readings ?? [])] } }];
}

/** A clause that stands by itself. */
export function readClause(phrase: Words, mayBeButton: boolean): Clause | undefined {
  const words = withoutAim(asCommand(LEAD_IN.stripStart(phrase)));
  const verb = VERB.leading(words);
  const commanded = verb && repeated(verb.meaning, verb.after);
  // "Search results should …" and "Upload is disabled" only seem to start with a verb.
  const isStatement = !commanded || ('do' in (commanded[0] ?? {}) && words.some(({ text }) => text === 'should'));
  if (commanded && !isStatement)
    return {
      words,
      intents: orWholeCaption(commanded, words),
      verb: words.slice(0, words.length - (verb?.after.length ?? 0)),
    };
  const stated = verb && !mayBeSubject(verb.after) ? undefined : readStatement(words);
  const intents = stated ?? (mayBeButton ? (readDeed(words) ?? readButtonName(words)) : undefined);
  return intents && { words, intents, verb: [] };
}

/** Whether the words after a verb go on to make it part of a subject, as in "Search results should …". */
const mayBeSubject = (after: Words): boolean => {
  const subject = readPredicate(after)?.subject;
  if (after[0]?.key === 'is') return true;
  return (
    subject !== undefined &&
    subject.length <= 2 &&
    !ARTICLE.leading(after) &&
    !subject.some(isQuoted) &&
    after.some(({ key }) => key === 'should' || key === 'must')
  );
};

const isCheck = (intent: Intent | undefined): boolean => intent !== undefined && 'check' in intent;
const isIt = ({ text }: Token): boolean => text === 'it';

/** What "it" may stand for after this clause. */
function referentOf({ words, verb, intents }: Clause): Words | undefined {
  const last = intents.at(-1);
  const object = words.slice(verb.length);
  if (isCheck(last)) return intents.length === 1 ? (readPredicate(object)?.subject ?? object) : undefined;
  const isPointedAt = last && 'do' in last && /^(hover|scrollTo|fill|check|uncheck)$/.test(last.do);
  if (isPointedAt)
    return object.slice(
      Math.max(
        0,
        object.findIndex(({ key }) => key !== 'to' && key !== 'down' && key !== 'up'),
      ),
    );
  return KIND.trailing(object)?.meaning === 'field' && last && 'do' in last ? object : undefined;
}

/** "… is visible and enabled", "… is visible and shows X". */
function withSubject(words: Words, previous: Clause): Words | undefined {
  const object = previous.words.slice(previous.verb.length);
  const earlier = readPredicate(object);
  const own = readPredicate(words);
  if (!earlier?.subject.length || !(own ? own.subject.length === 0 : STATE.leading(words))) return undefined;
  if (own) return [...previous.verb, ...earlier.subject, ...words];
  const helpers = object.slice(earlier.subject.length).filter(({ key }) => /^(is|are|be)$/.test(key));
  return earlier.polarity.not ? undefined : [...previous.verb, ...earlier.subject, ...helpers.slice(0, 1), ...words];
}

/** Whether the words are a second object for the last verb, and not the rest of a name such as "Terms and Conditions". */
function sharesVerb(words: Words, previous: Clause, isThen: boolean): boolean {
  const last = previous.intents.at(-1);
  if (!last || previous.verb.length === 0 || (VERB.leading(words) && !isThen && !isCapitalised(words[0]))) return false;
  if ('value' in last) return 'target' in last && words.length > (isQuoted(words[1]) ? 1 : 2);
  if ('from' in last && words.length > 2) return true;
  if (!('target' in last || 'key' in last || 'option' in last)) return false;
  const isMarked = isQuoted(words[0]) || ARTICLE.leading(words) !== undefined;
  // In "'A' and 'B' in the dialog" the place may hold for both.
  const hasOwnPlace =
    words.some(({ key }) => /^(in|from|for|on|under)$/.test(key)) && !JSON.stringify(last).includes('"places"');
  return isThen ? isMarked || isCapitalised(words[0]) : isMarked && !hasOwnPlace;
}

/** A clause that may lean on the one before it for its verb, its subject or the meaning of "it". */
export function readNextClause(phrase: Words, previous: Clause, isThen: boolean): Clause | undefined {
  const referent = phrase.some(isIt) ? referentOf(previous) : undefined;
  const words = referent ? phrase.flatMap((token) => (isIt(token) ? referent : [token])) : phrase;
  const last = previous.intents.at(-1);
  // "Click Save and continue" may be one name.
  const mayRunOn =
    !isThen &&
    last !== undefined &&
    'do' in last &&
    last.do === 'click' &&
    !isQuoted(previous.words.at(-1)) &&
    !KIND.trailing(previous.words);
  const own = readClause(words, !mayRunOn && !isCheck(last) && !isCapitalised(words[0]));
  if (!isCheck(last)) return own ?? (sharesVerb(words, previous, isThen) ? sameVerb(words, previous) : undefined);
  // "Verify A and B are hidden" does not say that A is shown.
  if (!hasVerb(previous.words.slice(previous.verb.length)) && own?.verb.length === 0 && previous.verb.length > 0)
    return undefined;
  const completed = withSubject(words, previous);
  if (completed) return readClause(completed, false);
  return own?.verb.length === 0 && previous.verb.length > 0
    ? (readClause([...previous.verb, ...words], false) ?? own)
    : own;
}

function sameVerb(words: Words, previous: Clause): Clause | undefined {
  const clause = readClause([...previous.verb, ...words], false);
  return clause?.verb.length === previous.verb.length ? clause : undefined;
}
