import { PLACEHOLDER } from '../secrets/names.ts';

export interface Token {
  /** `code` stood in backticks, an `aside` in round brackets. */
  type: 'word' | 'quote' | 'code' | 'aside' | 'mark';
  /** As typed, without its quotes or brackets. */
  text: string;
  /** What the tables are searched by. Empty for enclosed text, which is never grammar. */
  key: string;
  /** Where it stands in the step, with its quotes. */
  start: number;
  end: number;
}

export type Words = readonly Token[];

const CLOSES = String.raw`(?=$|[\s,;:.!?)]|['’]s\b)`;
const TOKEN = new RegExp(
  [
    `["“”„](?<double>.*?)["”“]${CLOSES}`,
    `['‘](?<single>.*?)['’]${CLOSES}`,
    '[«「](?<angled>.*?)[»」]',
    '`(?<code>[^`]+)`',
    String.raw`\((?<aside>[^()]*)\)`,
    String.raw`(?<mark>[,;:.!](?=\s|$))`,
    String.raw`(?<word>\S+?(?=[,;:.!]?(?:\s|$)))`,
  ].join('|'),
  'gs',
);
const STRAY_QUOTE = /^['‘«「(]|['’]$|["“”„`]/;
const ENCLOSED = ['quote', 'quote', 'quote', 'code', 'aside'] as const;

export const tidyVariables = (text: string): string => text.replace(PLACEHOLDER, '{{$1}}');

function tokenOf(match: RegExpExecArray): Token {
  const start = match.index;
  const end = start + match[0].length;
  const { mark, word } = match.groups ?? {};
  const bare = word ?? mark;
  if (bare) return { type: word ? 'word' : 'mark', text: bare, key: bare.toLowerCase().replace('’', "'"), start, end };
  const group = ENCLOSED.findIndex((_, index) => match[index + 1] !== undefined);
  return { type: ENCLOSED[group] ?? 'quote', text: match[group + 1] ?? '', key: '', start, end };
}

/** Undefined when quotes do not pair up, since nobody can then tell which words are the user's own. */
export function tokenise(text: string): Words | undefined {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = tokenOf(match);
    if (token.type === 'word' && token.key !== "'s" && STRAY_QUOTE.test(token.text)) return undefined;
    tokens.push(token);
  }
  return tokens.at(-1)?.type === 'mark' ? tokens.slice(0, -1) : tokens;
}

/** The words as they were typed, with single spaces. */
export function textOf(words: Words): string {
  let text = '';
  let end = words[0]?.start;
  for (const token of words) {
    text += (token.start === end ? '' : ' ') + (token.type === 'aside' ? `(${token.text})` : token.text);
    end = token.end;
  }
  return text;
}

export const isQuoted = (token: Token | undefined): boolean => token?.type === 'quote' || token?.type === 'code';

/** The text of a phrase that is one quotation and nothing else. */
export const quoted = (words: Words): string | undefined =>
  words.length === 1 && isQuoted(words[0]) ? words[0]?.text : undefined;

/** An ordinary word, with no capital, digit or sign. */
export const isLowerCase = (token: Token | undefined): boolean =>
  token?.type === 'word' && /^\p{Ll}+$/u.test(token.text);

export const isCapitalised = (token: Token | undefined): boolean =>
  token?.type === 'word' && /^\p{Lu}/u.test(token.text);
