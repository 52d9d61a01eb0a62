import { loneWord, shownText } from './literals.ts';
import { QUOTATION } from './masking.ts';
import { ARTICLE, COMPARATIVE, DATA_NOUN, isControl, KIND, singular, TEXT_NOUN, VAGUE } from './nouns.ts';
import { STATE } from './properties.ts';
import { IS, OPENING, pattern, WRITTEN_OUT } from './rewordings/rule.ts';
import { tokenise } from './tokens.ts';

/** A `title` is a name whose capital is not the one that starts the sentence. */
export type Sort = 'phrase' | 'name' | 'title';
export type Quote = (words: string, sort: Sort) => string;
type Form = (step: string, quote: Quote) => string;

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

function endsIn(words: string, ...tables: Pick<typeof KIND | typeof TEXT_NOUN, 'whole'>[]): boolean {
  const last = (tokenise(words) ?? []).slice(-1);
  return tables.some((nouns) => nouns.whole(last) ?? nouns.whole(singular(last)));
}

/** "Fixing a flat tyre is listed". */
const sentenceCaseNames: Form = (step, quote) =>
  step.replace(SENTENCE_CASE, (name, at: number) => {
    const isPhrase = / \p{Ll}/u.test(name);
    // "Raw message" may be a caption, but "Error messages" only describes.
    const mayDescribe = endsIn(name, DATA_NOUN, TEXT_NOUN);
    if (
      endsIn(name, KIND) ||
      (mayDescribe && at === 0) ||
      (!isPhrase && (at === 0 || shownText(tokenise(` ${name}`) ?? [])))
    )
      return name;
    return quote(name, isPhrase && at > 0 && !mayDescribe ? 'title' : 'name');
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
      pattern(`(?<=\\b(?:says?|reads?|saying|states?|stating|mentions?) )(?:that |to )?${PROSE}`),
      (_, words: string) => quote(words, 'phrase'),
    );

/** "Bob is tagged admin" and "'Rules' is now a draft" speak of what stands in an entry's row. */
const entryDetails: Form = (step, quote) => {
  const says = `${IS}(?: (?:shown|listed|in the (?:list|table)) (?:as|with the (?:tag|label|badge))| (?:tagged|marked|labell?ed|flagged|described)(?: as| with)?)?(?: an?)?|(?:has|carries|should (?:have|carry)) the (?:tag|label|badge)`;
  const [, opening, entry = '', detail = ''] =
    pattern(`^(${OPENING})${ENTRY} (?:${says}) (${QUOTATION}|${PLAIN_WORD}(?: \\p{Lu}\\S*)*)$`).exec(step) ?? [];
  if (!entry || isState(detail) || isControl(KIND.trailing(tokenise(entry) ?? [])?.meaning)) return step;
  const row = entry.startsWith('the ') ? entry : `the row for ${entry}`;
  return `${opening}${row} shows ${quote(detail, 'name')}`;
};

/** "The task queue should be orders". */
const lowerCaseValues: Form = (step, quote) =>
  step.replace(
    pattern(`\\b(the [a-z]+(?: [a-z]+)?(?: (?:of|for|under) ${WRITTEN_OUT})?)( ${IS} )(${PLAIN_WORD})$`),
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

const TAKES_ANY_WORDS =
  /^ in(?:to)? the (?:editor|(?:command|query|code|search|filter|expression|SQL) (?:box|field|editor|bar))\b/i;

/** Lower case is typed as it stands if it is one word, or goes where people type such words. Elsewhere it may describe. */
const typedWords: Form = (step, quote) =>
  step.replace(
    /(?<=(?:^|^i |, )(?:type|enter) )[^\s\uE000,']+(?: [^\s\uE000,']+){0,9}?(?=$|, | (?:and|then|in|into) )/,
    (words, at: number) => {
      const tokens = tokenise(` ${words}`) ?? [];
      const isOpen = TAKES_ANY_WORDS.test(step.slice(at + words.length));
      const isWish =
        VAGUE.leading(tokens) ??
        ARTICLE.leading(tokens) ??
        COMPARATIVE.leading(tokens) ??
        /\b(?:text|spaces|characters|letters|digits|words|gibberish|nonsense)$/.exec(words);
      return !isWish && (isOpen || loneWord(tokens)) ? quote(words, 'phrase') : words;
    },
  );

const CODE = '(?:\\{(?!\\{).*\\}|(?:SELECT|INSERT|UPDATE|DELETE|select) .*?(?:FROM|INTO|SET|from) .+?)';
const TYPED_CODE = pattern(
  `(?<=^(?:type|enter|put|write) )${CODE}(?= in(?:to)? the )|(?<=^(?:replace|change|set) .+ (?:with|to) )${CODE}(?=$|,? (?:and|then) (?:run|execute|press|click)\\b)`,
);

/** JSON and SQL describe nothing, whatever words they have. */
const typedCode: Form = (step, quote) => step.replace(TYPED_CODE, (code) => quote(code, 'phrase'));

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
  [typedCode],
  [typedWords],
];
