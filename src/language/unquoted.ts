import { loneWord, shownText } from './literals.ts';
import { QUOTATION } from './masking.ts';
import { ARTICLE, COMPARATIVE, DATA_NOUN, isControl, KIND, numberOf, singular, TEXT_NOUN, VAGUE } from './nouns.ts';
import { STATE } from './properties.ts';
import { IS, OPENING, WRITTEN_OUT } from './rewordings/rule.ts';
import { tokenise } from './tokens.ts';

/** A `title` is a name whose capital is not the one that starts the sentence. */
export type Sort = 'phrase' | 'name' | 'title';
export type Quote = (words: string, sort: Sort) => string;
type Form = (step: string, quote: Quote) => string;

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `u${flags}`);

const GRAMMAR = `is are was were be been should must will does do has have had isn't aren't doesn't shouldn't appear appears
  show shows display displays contains lists includes reads says remains stays comes sits disappears and or but not no now
  still again also then instead anymore anywhere as that which it there first last whatever whichever every any all some`;
const PREPOSITION = '(?:in|on|under|from|at|of|for|with|to|by|before|after|above|below|next|among)';
const PLAIN_WORD = `(?!(?:${GRAMMAR.split(/\s+/).join('|')}|${PREPOSITION})\\b)[\\p{L}\\p{N}][\\p{L}\\p{N}.-]*`;
const INNER_PREPOSITION = '(?:of|for|to|at|on|with|by) (?!the |be |show|appear|read|contain|have|say)';
const SENTENCE_CASE = pattern(
  `(?<=^|[ ,;])(?<!\\b(?:the|an?) |\\p{Lu}\\S* )\\p{Lu}[\\p{L}\\p{N}-]*(?: (?:${INNER_PREPOSITION})?${PLAIN_WORD}){0,7}(?=$|[ ,;])`,
  'g',
);
const NAME = `(?!(?:the|an?|no|all|any|some|only|both|my|its?|that|there|\\d+) )(${PLAIN_WORD}(?: ${PLAIN_WORD}){0,5})`;
const PLACE = '(?: (?:in|on|under) (?:the |\\p{Lu}|\uE000).*)?';
const PROSE = `(?!\\p{Lu}\\S*(?: \\p{Lu}\\S*)*$)([^\uE000;]{3,120}?)(?=$|;|,? (?:and|but) (?:no longer|there |the |it |should |\uE000))`;
const MESSAGE = '(?:message|error|warning|notice|note|hint|banner|toast|alert|confirmation)';
const ENTRY = `(${WRITTEN_OUT}|the ${WRITTEN_OUT} [a-z]+|the row for (?:${WRITTEN_OUT}|[a-z]+)|(?!it )[a-z]+(?= ${IS} (?:listed|shown|marked|tagged) \\S))`;

const isState = (word: string): boolean =>
  /^(shown|visible|listed|displayed|present|hidden|gone|missing|back)$/.test(word) ||
  STATE.whole(tokenise(word) ?? []) !== undefined;

function endsInNoun(words: string): boolean {
  const last = (tokenise(words) ?? []).slice(-1);
  return [KIND, DATA_NOUN, TEXT_NOUN].some((nouns) => nouns.whole(last) ?? nouns.whole(singular(last)));
}

/** "Fixing a flat tyre is listed". */
const sentenceCaseNames: Form = (step, quote) =>
  step.replace(SENTENCE_CASE, (name, at: number) => {
    const isPhrase = / \p{Ll}/u.test(name);
    if (endsInNoun(name) || (!isPhrase && (at === 0 || shownText(tokenise(` ${name}`) ?? [])))) return name;
    return quote(name, isPhrase && at > 0 ? 'title' : 'name');
  });

/** "The banner says the page was saved". */
const prose: Form = (step, quote) =>
  step
    .replace(
      /^((?:and |then |now )?)(?:i|we|you) (?:am|are|should(?: now)? be) (?:told|warned|informed)\b/,
      '$1the page says',
    )
    .replace(
      pattern(
        `(?<=\\b${MESSAGE}) (?:telling|informing|warning) (?:me|us|you)\\b|(?<=\\ban? ${MESSAGE})(?= that (?!says|reads))`,
      ),
      ' saying',
    )
    .replace(
      /\b(?:(should|to) (?:report|explain|warn|tell (?:me|us|you))|reports|explains|warns|tells (?:me|us|you))\b/,
      'should say',
    )
    .replace(
      pattern(`(?<=\\b(?:says?|reads?|saying|states?|stating|mentions?) )(?:that )?${PROSE}`),
      (_, words: string) => quote(words, 'phrase'),
    );

/** "Bob is tagged admin" and "'Rules' is now a draft" speak of what stands in an entry's row. */
const entryDetails: Form = (step, quote) => {
  const says = `${IS}(?: (?:shown|listed|in the (?:list|table)) (?:as|with the (?:tag|label|badge))| (?:tagged|marked|labell?ed|flagged)(?: as| with)?)?(?: an?)?|(?:has|carries|should (?:have|carry)) the (?:tag|label|badge)`;
  const [, opening, entry = '', detail = ''] =
    pattern(`^(${OPENING})${ENTRY} (?:${says}) (${QUOTATION}|${PLAIN_WORD}(?: \\p{Lu}\\S*)*)$`).exec(step) ?? [];
  if (!entry || isState(detail) || isControl(KIND.trailing(tokenise(entry) ?? [])?.meaning)) return step;
  const row = entry.startsWith('the ') ? entry : `the row for ${entry}`;
  return `${opening}${row} shows ${quote(detail, 'name')}`;
};

/** "The task queue should be orders". */
const lowerCaseValues: Form = (step, quote) =>
  step.replace(
    pattern(`\\b(the [a-z]+(?: [a-z]+)?)( ${IS} )(${PLAIN_WORD})$`),
    (whole, label: string, is: string, value: string) =>
      isState(value) || KIND.trailing(tokenise(label) ?? []) || VAGUE.whole(tokenise(value) ?? [])
        ? whole
        : label + is + quote(value, 'name'),
  );

const lowerCaseNames: Form = (step, quote) =>
  step
    .replace(pattern(`(?<=\\b(?:shows?|displays?|contains?|lists?|includes?|see) )${NAME}(?=${PLACE}$)`), (name) =>
      quote(name, 'name'),
    )
    .replace(
      pattern(
        `(?<=^${OPENING})(?!${OPENING}\\b(?<=\\w ))${NAME}(?= ${IS} (?:visible|shown|displayed|listed|in the)| (?:should )?appears?${PLACE}$)`,
      ),
      (name) => quote(name, 'name'),
    );

/** "The Ring node" and "a node labelled 'Ring'": a noun that no table knows, beside a name. */
const NOUN = '(?!page|screen|view|window|is|are|should|in|on|and)[a-z]{3,}';
const NAMED_THING = pattern(
  `\\b(?:the|an?) (?:(${QUOTATION}|\\p{Lu}[\\w-]*(?: \\p{Lu}[\\w-]*)*) (${NOUN})|(?:new )?(${NOUN}) (?:called|named|labell?ed|titled) (${QUOTATION}))(?![\\w-])`,
);
const thingsOfUnknownSort: Form = (step, quote) =>
  step.replace(NAMED_THING, (thing, nameFirst, nounLast, nounFirst, nameLast) =>
    KIND.whole(tokenise(nounLast ?? nounFirst) ?? []) ? thing : quote(nameFirst ?? nameLast, 'name'),
  );

const TYPING = /^(?:i |now |then )?(?:type|enter|put|write) (.+?) (?:in|into|as) (?=the |\p{Lu}|\uE000)(.+)$/u;
const TYPING_ONE_WORD = /(?<=(?:^|^i |, )(?:type|enter) )\p{Ll}+(?=$|, | (?:and|then) )/u;
const SETTING = /^(?:i |now |then )?(?:replace|change|set) (?:.+?) (?:with|to) (.+?)(?:,? (?:and|then) [a-z ]+)?$/u;
const SPEAKS_OF_TEXT =
  /['’]s\b|\b(?:text|spaces|characters|letters|digits|words|gibberish|nonsense|credentials|details|data|values?|names?|numbers?|date|then)\b/;
const CODE = /[{}=*<>()[\]]|^\p{Lu}{3,} .* \p{Lu}{2,} /u;

/** Words that ask for a sort of value have an article, a count or a vague word, or repeat the field's name. */
function describesValue(words: string, field: string): boolean {
  const tokens = tokenise(` ${words}`) ?? [];
  const isOpen = [VAGUE, ARTICLE, COMPARATIVE].some((others) => others.occursIn(tokens)) || numberOf(tokens[0]);
  const fieldWords = field.toLowerCase().split(' ');
  const echoes = tokens.some(({ key }) => key.length > 3 && fieldWords.includes(key));
  return Boolean(isOpen) || echoes || SPEAKS_OF_TEXT.test(words) || /[\uE000,]/.test(words) || tokens.length > 8;
}

/** "Type hello from qa into Payload". Code is typed as it stands, whatever words it has. */
const typedWords: Form = (step, quote) => {
  const [, typed, field = ''] = TYPING.exec(step) ?? [];
  const words = typed ?? SETTING.exec(step)?.[1];
  if (!words)
    return step.replace(TYPING_ONE_WORD, (word) =>
      loneWord(tokenise(` ${word}`) ?? []) ? quote(word, 'phrase') : word,
    );
  const isCode = CODE.test(words.replace(/ \(.*\)$/, '').replace(/\{\{.*?\}\}/g, '')) && !/^the |^an? /.test(words);
  return isCode || (typed && !describesValue(typed, field)) ? step.replace(words, () => quote(words, 'phrase')) : step;
};

const BARE_WORD = `(?!(?:the|an?|verify|check|confirm|expect)\\b)${PLAIN_WORD}`;
const LIST_OF_NAMES = pattern(
  `(?<=^${OPENING}|\\b(?:shows?|contains?|lists?|includes?|has|have|see) )(?:${BARE_WORD}, )*${BARE_WORD},? and ${BARE_WORD}(?=$| (?:are|should|to be|under|in) )`,
);

/** "Expect ada and bob under Members". */
const lowerCaseLists: Form = (step, quote) =>
  step.replace(LIST_OF_NAMES, (list) =>
    list.replace(/[^ ,]+/g, (word) => (word === 'and' ? word : quote(word, 'name'))),
  );

/** Each list of forms is applied together. */
export const ATTEMPTS: Form[][] = [
  [prose],
  [sentenceCaseNames],
  [sentenceCaseNames, prose],
  [sentenceCaseNames, entryDetails],
  [lowerCaseNames],
  [lowerCaseLists],
  [lowerCaseValues],
  [thingsOfUnknownSort],
  [typedWords],
];
