import type { Query } from '../vocabulary/targets.ts';
import { ARTICLE, BUTTON_VERB, VAGUE } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { hasVerb } from './statements.ts';
import { textOf, type Words } from './tokens.ts';

const LONGEST_LABEL = 4;
const STARTS = /^[Ss]tart (?:(?:adding|creating|writing) an?(?: new)?|a new) ([a-z]+)$/;
const BEGINNINGS = [
  'Start a new',
  'Start new',
  'New',
  'Add',
  'Add a',
  'Add new',
  'Add a new',
  'Create',
  'Create a',
  'Create new',
  'Create a new',
];
const FINISHES =
  /^(save|submit|send|post|publish|apply|run|create) (?:(?:the|my|your) (?:new )?[a-z]+|it|them|changes|again)(?: again)?$/;

/** "Save the page" ends the form that is being filled, by a button that may say no more than "Save". */
function finishers(words: Words): Query[] {
  const [, verb] = FINISHES.exec(words.map(({ key }) => key).join(' ')) ?? [];
  if (!verb) return [];
  const noun = words.at(-1)?.key;
  const others =
    {
      save: ['apply', 'apply changes', 'update', `update ${noun}`, 'create', 'submit', 'submit changes'],
      run: ['go', 'search', 'find', 'submit'],
    }[verb] ?? [];
  return [
    { name: verb, kind: 'button' },
    ...(verb === 'run' ? [{ name: 'execute', kind: 'button' as const }] : []),
    { purpose: 'submit', name: verb, partial: true },
    ...others.map((name): Query => ({ purpose: 'submit', name })),
  ];
}

const CLEARS_FILTERS = /^(?:[Cc]lear|[Rr]eset) (?:all )?the filters?$/;
const FILTER_CLEARERS = ['Clear', 'Reset'].flatMap((verb): Query[] => [
  ...['filter', 'filters', 'all filters'].map((noun): Query => ({ name: `${verb} ${noun}`, kind: 'button' })),
  { name: verb, kind: 'button', context: 'filter' },
]);

/** "Save the changes" may be a button's own name. If no button has it, the model takes the step. */
export const readButtonName: Reader = (words) => {
  if (CLEARS_FILTERS.test(textOf(words))) return [{ routine: 'operate', target: { readings: FILTER_CLEARERS } }];
  const [, noun] = STARTS.exec(textOf(words)) ?? [];
  if (noun)
    return [
      {
        routine: 'operate',
        target: {
          readings: [
            ...BEGINNINGS.map((verb): Query => ({ name: `${verb} ${noun}`, kind: 'button' })),
            ...['New', 'Create'].map((name): Query => ({ name, kind: 'button', context: noun })),
          ],
        },
      },
    ];
  const bare = words.filter((token) => !ARTICLE.whole([token]));
  const isLabel =
    bare.length <= LONGEST_LABEL &&
    words.every(({ type, text }) => type === 'word' && /^(?!that$)[\p{L}-]+$/u.test(text));
  const finishing = isLabel ? finishers(words) : [];
  const isVague = (VAGUE.trailing(words) && finishing.length === 0) || / only the /.test(textOf(words));
  if (!isLabel || !BUTTON_VERB.leading(words) || hasVerb(words) || isVague) return undefined;
  const named = [...new Set([textOf(words), textOf(bare)])].map((name): Query => ({ name, kind: 'button' }));
  // "Show the bindings" may mean the heading that unfolds them.
  const shown: Query[] = words[0]?.key === 'show' && words[1]?.key === 'the' ? [{ name: textOf(words.slice(2)) }] : [];
  return [{ routine: 'operate', target: { readings: [...named, ...finishing, ...shown] } }];
};
