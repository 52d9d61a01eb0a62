const CHECK_VERBS = 'verify|assert|expect|ensure|make sure|check that';
/** As a label, one of these is the step's verb whatever follows: "**Click:** Open". */
const PLAIN_VERBS = 'click|double-click|right-click|tap|hover|press|type|enter|select|choose|visit|go to|wait for';
/** These also name a stage of a test: "**Search:** Type 'mug' into the search field". */
const OTHER_VERBS =
  'open|go|navigate|fill|set|clear|check|uncheck|tick|confirm|search|submit|upload|download|drag|scroll|wait|close|' +
  'reload|refresh|log in|log out|sign in|sign out|store|remember|switch|accept|dismiss|get|post|put|patch|delete';
const QUALIFIERS =
  "if|when|unless|until|while|after|before|in|inside|within|on|under|for|as|only|not|no|never|don['’]t";

const startsWith = (words: string, text: string): boolean => new RegExp(`^(?:${words})(?:\\s|$)`, 'i').test(text);
const isOneOf = (words: string, text: string): boolean => new RegExp(`^(?:${words})$`, 'i').test(text);

export const startsWithVerb = (text: string): boolean =>
  startsWith(`${CHECK_VERBS}|${PLAIN_VERBS}|${OTHER_VERBS}`, text);

/** Drops the bold label of "**Login:** Open /login", but never one that is the step's verb or narrows its meaning. */
export function withoutLabel(text: string): string {
  const [, , inside, outside, rest] = /^(\*\*|__)(?:([^*_]+):\1|([^*_]+)\1(?::| [-–—] ))\s*(\S.*)$/s.exec(text) ?? [];
  const label = (inside ?? outside)?.trim();
  if (!label || !rest) return text;
  if (startsWith(`${CHECK_VERBS}|expected`, label)) {
    if (startsWith(CHECK_VERBS, rest)) return rest;
    if (isOneOf('expected|expected result', label)) return `Verify ${rest}`;
  } else if (!isOneOf(PLAIN_VERBS, label) && !narrows(label) && (startsWithVerb(rest) || !startsWithVerb(label))) {
    return rest;
  }
  return isOneOf(`${CHECK_VERBS}|${PLAIN_VERBS}|${OTHER_VERBS}`, label) ? `${label} ${rest}` : `${label}: ${rest}`;
}

const narrows = (label: string): boolean =>
  (startsWith(QUALIFIERS, label) && !isOneOf('when', label)) || /\bnot\b|["“`]|\{\{/i.test(label);
