// Whether the checks that the model made of a step say what the step says.

import { hasPhrase } from '../page/phrases.ts';
import { literally } from '../vocabulary/patterns.ts';

import { isFromStep } from './given-values.ts';
import { type CheckDraft, Refused } from './reply.ts';
import { contentWords, dataIn, frameOf, isDatum, saying, sharesWord, tokensOf } from './terms.ts';

export interface Compiled {
  draft: CheckDraft;
  /** What the part that it points at is and shows, and what stands around it. */
  part?: { role: string; label: string; text: string; context: string };
}

const DENIES =
  /\b(not|no|never|none|nothing|neither|without|gone|absent|hidden|invisible|disappear\w*|vanish\w*|cannot)\b|n['’]t\b/i;
const MAY_DENY = saying(
  'disabled grey\\w* gray\\w* un\\w+ed deselected collapsed closed? closes removed deleted dismissed cleared empty missing off out away only optional editable finish\\w* stop\\w* left leaves instead differ\\w* changed',
);
const BOUNDS = {
  exactly: /(?:)/,
  atLeast: saying('least or_more minimum some any an? several not_empty'),
  atMost: saying('most or_fewer or_less maximum up_to no_more not_more'),
  moreThan: saying('more over above greater multiple several not_empty'),
  fewerThan: saying('fewer less under below'),
};
const WEIGHS = saying('than least most between over under above below within sum total_of before after about around');
const UNREADY = saying('busy loading starting connecting reconnecting pending error failed offline disconnected dead');
const STATE_WORDS = saying(
  'checked ticked enabled selected focused expanded empty required readonly active open ready loaded',
);

export const expectedBy = ({ value, texts = [] }: CheckDraft): string[] => [
  ...(value === undefined ? [] : [value]),
  ...texts,
];
const saidBy = (draft: CheckDraft): string[] => [
  ...expectedBy(draft),
  ...(draft.name ? [draft.check === 'stored' ? `{{${draft.name}}}` : draft.name] : []),
];

const isNegative = ({ check, not, value, compare, state }: CheckDraft): boolean =>
  Boolean(not) ||
  state === 'empty' ||
  (check === 'value' && value === '') ||
  (check === 'count' && (value === '0' || compare === 'atMost' || compare === 'fewerThan'));

/** Without its values, "No results" among them. */
const without = (text: string, values: string[]): string =>
  frameOf(
    values
      .filter(Boolean)
      .reduce(
        (rest, value) =>
          isDatum(value) || /\s|^\p{Lu}/u.test(value) || !DENIES.test(value)
            ? rest.replace(new RegExp(literally(value), 'i'), ' ')
            : rest,
        text,
      ),
  );

function holdsAnywhere({ draft, part }: Compiled): boolean {
  const { check, value = '', name, kind, compare, match, texts = [] } = draft;
  if (check === 'visible')
    return part ? /^(main|header|footer)$/.test(part.role) && part.label === '' : !name && (!kind || kind === 'main');
  if (check === 'count') return compare === 'atLeast' && value === '0';
  if (check === 'order') return texts.length < 2;
  if (check === 'url') return match !== 'is' && /^(https?:?)?\/*$|^\{\{base_url\}\}\/?$/.test(value);
  return /^(text|title|stored)$/.test(check) && !/[\p{L}\p{N}\p{S}]/u.test(value);
}

/** The rules for one check by itself. */
export function ensureSound(compiled: Compiled, step: string): void {
  const { draft, part } = compiled;
  const foreign = saidBy(draft).find((value) => !isFromStep(value, step));
  if (foreign)
    throw new Refused(
      `"${foreign}" is not in the step. What a check expects comes from the step's words, never from the page.`,
    );
  if (holdsAnywhere(compiled)) throw new Refused(`That ${draft.check} check would hold on any page.`);
  if (!BOUNDS[draft.compare ?? 'exactly'].test(frameOf(step)))
    throw new Refused(`The step does not say "${draft.compare}".`);
  if (draft.check === 'visible' && part && !sharesWord(step, `${part.role} ${part.label}`))
    throw new Refused('Nothing ties that part to the words of the step. Use text, or else judged.');
  const trouble = draft.check === 'visible' && !draft.not ? part?.label.match(UNREADY)?.[0] : undefined;
  if (trouble && !hasPhrase(step, trouble))
    throw new Refused(`That part says "${trouble}", and the step does not. Pause and continue, or answer false.`);
}

function ensurePolarity(drafts: CheckDraft[], step: string): void {
  const clauses = step.split(/\bbut\b|;|\band (?=not?\b)/i);
  for (const clause of clauses) {
    const own = drafts.filter(
      (draft) =>
        clauses.length === 1 || saidBy(draft).some((value) => hasPhrase(clause, value)) || saidBy(draft).length === 0,
    );
    const rest = without(clause, own.flatMap(saidBy));
    if (DENIES.test(rest) && !own.some(isNegative)) throw new Refused("The checks leave out the step's negation.");
    const denied = own.some((draft) => draft.not && saidBy(draft).length > 0);
    const text = denied || clauses.length === 1 ? rest : frameOf(step);
    if (own.some(({ not }) => not) && !DENIES.test(text) && !MAY_DENY.test(text))
      throw new Refused('A check is negated, and the step is not.');
  }
}

/** Quotations, variables, data, proper names, and what something is said to be. */
function valuesIn(step: string, drafts: CheckDraft[]): string[] {
  const tokens = tokensOf(frameOf(step));
  const isPlainly = drafts.every(({ check }) => check === 'text' || check === 'value');
  const isValue = (token: string, index: number): boolean =>
    contentWords(token).length > 0 &&
    ((index > 0 && /^\p{Lu}\p{Ll}/u.test(token)) ||
      (isPlainly &&
        /^(is|be|says?|reads?|equals?)$/.test(tokens[index - 1] ?? '') &&
        !DENIES.test(token) &&
        !MAY_DENY.test(token) &&
        // "Is addressed to X" and "is one of" lead up to their value.
        !(/^one$|^\p{Ll}+ed$/u.test(token) && index < tokens.length - 1) &&
        !STATE_WORDS.test(token)));
  return [...dataIn(step), ...tokens.filter(isValue)];
}

export interface Setting {
  step: string;
  /** What the step's other moves say. */
  elsewhere: string;
  fill(text: string): string;
}

/** The rules for all of a step's checks together. */
export function ensureComplete(all: Compiled[], { step, elsewhere, fill }: Setting): void {
  const drafts = all.map(({ draft }) => draft);
  const judged = all.filter(({ draft }) => draft.check === 'judged');
  if (judged.length === 0) ensurePolarity(drafts, step);
  const covered = [
    elsewhere,
    ...drafts.flatMap(saidBy),
    ...all.flatMap(({ draft, part }) =>
      part ? [part.context, /visible|state/.test(draft.check) || part.role.endsWith('box') ? part.label : ''] : [],
    ),
    ...judged.map(({ part }) => part?.text),
  ].join('\n');
  const isOpinion = judged.length > 0 && (DENIES.test(frameOf(step)) || WEIGHS.test(frameOf(step)));
  const lost = valuesIn(step, drafts).find(
    (value) => !hasPhrase(covered, value) && !hasPhrase(fill(covered), fill(value)),
  );
  if (lost && !isOpinion) throw new Refused(`The checks leave out "${lost}". Check for it even if the page lacks it.`);
  const isPlaceless = ({ check, ref, name, kind, not }: CheckDraft): boolean =>
    check === 'text' && !not && (ref ?? name ?? kind) === undefined;
  const qualifier = contentWords(without(step, drafts.flatMap(saidBy))).find(
    (word) => !contentWords(elsewhere).includes(word),
  );
  if (qualifier && elsewhere === '' && drafts.every(isPlaceless))
    throw new Refused('The step says where or what that text is, so give the ref of the part to look in.');
}
