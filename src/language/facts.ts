import type { Check, Match } from '../vocabulary/checks.ts';
import { lexicon, phrases } from './lexicon.ts';
import { literal, loneWord } from './literals.ts';
import { addressOf } from './navigating.ts';
import type { Predicate, Verb } from './predicates.ts';
import { JSON_PATH, storedName } from './storing.ts';
import { textOf, type Words } from './tokens.ts';

const SUBJECT = lexicon({
  url: 'the? current? page/browser? url|the? current? url? path|the address bar|the current/page/browser address',
  address: 'the address',
  title: "the? page/document/tab/browser/window/page's title|the? browser tab title?|the title of the page/tab",
  bareTitle: 'the? title',
  status: 'the? response/http status code?|the? status code|the response code',
  response: 'the? api? response body?',
  download: 'a/the file/download',
});
const MATCHES: Partial<Record<Verb, Match>> = {
  is: 'is',
  equals: 'is',
  shows: 'contains',
  contains: 'contains',
  has: 'contains',
  starts: 'starts',
  ends: 'ends',
};
const STORED = phrases('the? stored value/variable?|the? variable');
const IN_RESPONSE = phrases('the? response body/field?|in/of the response');
const VISITOR = phrases('i|we|you|the? user/browser/page');
const AT_ADDRESS = phrases('on|at|back on/at|redirected/taken/sent/returned back? to');
const DOWNLOADED = phrases('downloaded');
const EXACTLY = phrases('exactly');
const FILE = phrases('the|a|file|named|called');

function subjectOf(subject: Words): Record<string, string> | undefined {
  const stored = STORED.leading(subject);
  const name = stored ? storedName(stored.after, true) : undefined;
  if (name) return { check: 'stored', name };
  const [path, ...rest] = IN_RESPONSE.stripEnd(IN_RESPONSE.stripStart(subject));
  return path && rest.length === 0 && JSON_PATH.test(path.text) ? { check: 'response', path: path.text } : undefined;
}

function matched({ subject, verb, polarity, rest }: Predicate): Check | undefined {
  const words = EXACTLY.stripStart(rest);
  const about = SUBJECT.whole(subject);
  const match = MATCHES[verb];
  // "The URL is correct" gives no value, whereas "the URL contains dashboard" does.
  const value =
    literal(words) ??
    (match !== 'is' || verb === 'equals' ? loneWord(words) : undefined) ??
    /^(?:true|false|null)$/.exec(textOf(words))?.[0];
  if (!match || value === undefined) return undefined;
  const claim = { match, value, ...(polarity.not && { not: true }) };
  if (about === 'url' || (about === 'address' && /[/=?]/.test(value))) return { check: 'url', ...claim };
  if (about === 'title' || (about === 'bareTitle' && verb === 'contains' && subject.at(-1)?.text === 'title'))
    return { check: 'title', ...claim };
  if (about === 'status' || (about === 'response' && match === 'is' && /^[1-5]\d\d$/.test(value)))
    return match === 'is' && !polarity.not ? { check: 'status', status: value } : undefined;
  if (about === 'response') return { check: 'response', ...claim };
  const variable =
    subject.length === 1 && /^(equals|starts|ends|is)$/.test(verb) ? storedName(subject, false) : undefined;
  const other = subjectOf(subject) ?? (variable && verb !== 'is' ? { check: 'stored', name: variable } : undefined);
  return other && ({ ...other, ...claim } as Check);
}

/** Whether the subject is something that no part of the page holds. */
export const isFact = (subject: Words): boolean =>
  /^(url|title|status|response)$/.test(SUBJECT.whole(subject) ?? '') || subjectOf(subject) !== undefined;

/** A statement about the address, the title, a stored value, the last response or a download. */
export function readFact(predicate: Predicate): Check | undefined {
  const { subject, verb, polarity, rest } = predicate;
  const at = verb === 'is' && (subject.length === 0 || VISITOR.whole(subject)) ? AT_ADDRESS.leading(rest) : undefined;
  const address = at && addressOf(at.after);
  if (address) return { check: 'url', match: 'is', value: address, ...(polarity.not && { not: true }) };
  if (verb !== 'is' || !DOWNLOADED.whole(rest)) return matched(predicate);
  if (polarity.not) return undefined;
  if (SUBJECT.whole(subject) === 'download') return { check: 'downloaded' };
  const name = literal(FILE.stripEnd(FILE.stripStart(subject)));
  return name?.includes('.') ? { check: 'downloaded', name } : undefined;
}
