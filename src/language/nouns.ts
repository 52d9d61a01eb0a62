import type { Kind, Place } from '../vocabulary/targets.ts';
import { lexicon, phrases } from './lexicon.ts';
import { DATA_NOUNS, KIND_NOUNS, NUMBER_WORDS, ORDINAL_WORDS, SORT_NOUNS } from './tables.ts';
import type { Token, Words } from './tokens.ts';

export const ARTICLE = phrases('the|a|an');
export const KIND = lexicon<Kind>(KIND_NOUNS);
export const DATA_NOUN = phrases(DATA_NOUNS.join('|'));
export const SORT_NOUN = phrases(SORT_NOUNS.join('|'));

const CONTROLS: readonly Kind[] = [
  'button',
  'link',
  'field',
  'checkbox',
  'radio',
  'dropdown',
  'icon',
  'tab',
  'menuitem',
];
export const isControl = (kind: Kind | undefined): boolean => kind !== undefined && CONTROLS.includes(kind);

export const RELATION = lexicon<Place['relation']>({
  in: 'in|inside of?|within|on|from|of|at',
  near: 'next to|beside|near|alongside|for|against',
  below: 'under|underneath|below|beneath',
  above: 'above',
});

export const WHOLE_PAGE = phrases(
  'the/this? current/whole? page/screen|the page body/content/text|the app/site/ui/website/wiki',
);

/** Nouns that only introduce a text, as in "the error message 'X'". */
export const TEXT_NOUN = phrases(
  `error/success/warning/confirmation/validation/welcome/status/info/empty-state/empty? message/text|validation? error
  |warning|confirmation|output|words|word|phrase|string|greeting|hint|caption|subtitle|sentence|explanation|prompt|question|empty state message?`,
);

export const THE_HEADING = phrases('the page/main? heading');

/** Labels whose value may be one ordinary word. */
export const TAKES_A_WORD = phrases(
  'status|state|role|priority|type|category|label|owner|author|assignee|branch|language',
);

/** Words that point at something which the step does not name. */
export const VAGUE = phrases(
  `i|we|you|it|its|them|their|they|there|here|this|that|these|those|one|my|your|his|her|our|any|some|all|each|every|both|either
  |only|no|not|another|other|same|something|anything|everything|nothing|nobody|someone|everyone|whatever|whichever|random|valid|invalid|correct
  |incorrect|wrong|appropriate|relevant|corresponding|matching|different|several|multiple|few|many|expected|newly|just
  |red|green|blue|yellow|grey|gray|orange|big|small|large|little`,
);

/** A choice that takes judgement, unless it is a control's own name: "the newest issue", but "the next button". */
export const COMPARATIVE = phrases(
  `new|old|next|previous|current|most|least|more|less|best|worst|newest|newer|oldest|older|latest|earliest|cheapest|cheaper
  |highest|higher|lowest|lower|largest|larger|biggest|bigger|smallest|smaller|longest|shortest|nearest|closest|recent
  |top|bottom|topmost|created|added|updated|edited|deleted|renamed|uploaded|selected|remaining|unread|completed|existing`,
);

export function ordinalOf(token: Token | undefined): number | undefined {
  const key = token?.key ?? '';
  if (key === 'last' || key === 'final') return -1;
  return ORDINAL_WORDS.indexOf(key) + 1 || Number(/^(\d{1,4})(?:st|nd|rd|th)$/.exec(key)?.[1]) || undefined;
}

/** Words that say what sort of thing it is, and leave no choice, place or position open. */
export const isPlainDescription = (words: Words): boolean =>
  words.every((token) => token.type === 'word' && !ordinalOf(token)) &&
  ![RELATION, VAGUE, COMPARATIVE].some((others) => others.occursIn(words));

/** Digits, a number word or a variable. */
export function numberOf(token: Token | undefined): string | undefined {
  if (token?.type !== 'word') return undefined;
  if (NUMBER_WORDS.includes(token.key)) return String(NUMBER_WORDS.indexOf(token.key));
  return /^(\d+|\{\{[\w.-]+\}\})$/.test(token.text) ? token.text : undefined;
}

/** The phrase with its last word in the singular. */
export function singular(words: Words): Words {
  const last = words.at(-1);
  if (!last) return words;
  const key = last.key.replace(/ies$/, 'y').replace(/(?<=x|ch)es$|(?<!s)s$/, '');
  return [...words.slice(0, -1), { ...last, key }];
}

/** Verbs that apps write on their buttons. */
export const BUTTON_VERB = phrases(
  `save|add|create|continue|proceed|cancel|delete|remove|send|publish|apply|confirm|place|finish|register|sign up/in|log in
  |login|checkout|check out|archive|reply|edit|update|reset|clear|submit|accept|approve|reject|discard|undo|redo|retry
  |post|subscribe|unsubscribe|compose|run|start|restore|export|import|mark|close|reopen|pay|buy|skip|show|load|empty`,
);
