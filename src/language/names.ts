// Which words can be a name that a page shows.
import { phrases } from './lexicon.ts';
import { ARTICLE, VAGUE } from './nouns.ts';
import { isCapitalised, isQuoted, quoted, textOf, type Words } from './tokens.ts';

export const NAMING = phrases(
  'named|called|labelled|labeled|titled|entitled|marked|that/which says/reads|saying|reading|with the? text/name/label/title/placeholder|:',
);
export const HOLDING = phrases('for|of|with|containing|showing|that/which contains/has/shows');
const NOT_IN_A_NAME = phrases(
  'that|which|whose|where|then|if|unless|until|when|while|is|are|should|must|twice|times|using|via|among|there|but|except|without|,|;|its|make sure|and confirm with|again and|and click/press/type/enter/select/choose/tick/hit',
);
const NOT_A_START = phrases(
  'and|or|with|to|in|on|for|of|at|from|as|by|into|the|a|an|outside|away|through|anywhere|somewhere',
);
/** After a quoted name these say more than what sort of thing it is. */
export const NOT_A_NOUN = phrases(
  'twice|again|once|first|last|instead|only|too|off|on|in|out|up|down|away|and|or|not|slowly|repeatedly',
);
const LONGEST_NAME = 10;

export function nameOf(words: Words): string | undefined {
  if (words.length === 0 || words.some(isQuoted)) return quoted(words) || undefined;
  if (words.length > LONGEST_NAME || words[0]?.type !== 'word') return undefined;
  if (!isCapitalised(words[0]) && (VAGUE.leading(words) || NOT_A_START.leading(words))) return undefined;
  if (NOT_IN_A_NAME.occursIn(words.filter((token) => !isCapitalised(token)))) return undefined;
  if (!isCapitalised(words[0]) && words.length > 1 && words.at(-1)?.text === 'it') return undefined;
  return ARTICLE.trailing(words) && !isCapitalised(words.at(-1)) ? undefined : textOf(words);
}

/** "+ (insert cell below)" gives two names. */
export function namesOf(words: Words): string[] {
  const last = words.at(-1);
  const isGloss = last?.type === 'aside' && words.length === 2 && !/\p{L}{2}/u.test(words[0]?.text ?? '');
  const names = isGloss ? [words[0]?.text, last.text] : [nameOf(words)];
  return names.filter((name): name is string => Boolean(name));
}
