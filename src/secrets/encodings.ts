import { literally } from '../vocabulary/patterns.ts';

/** A regular expression for a whole private key would be too large to compile, so long values are found in pieces. */
const PIECE_LENGTH = 128;
/** Shorter runs of base64 or hex turn up by chance. */
const SHORTEST_ENCODED = 4;
const OPENING_LENGTH = 4;

const BACKSLASH = String.raw`(?:\\|%5c)`;
const SHORT_ESCAPES: Record<string, string> = { '\b': 'b', '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r' };
const COMMON_SPACES = [' ', '\t', '\n', '\r', '\u00a0'];

export interface Pattern {
  /** Finds its first characters. The whole is slow to compile, which most runs never need. */
  opening: RegExp;
  /** A lookahead, so that it finds matches that overlap. Its one group is the match. */
  whole: RegExp;
}

/** Patterns that between them find a value however a page, a URL, a header or a log spells it. */
export function patternsFor(value: string): Pattern[] {
  const trimmed = value.trim();
  const encoded = [...new Set([value, trimmed])].map((text) => Buffer.from(text));
  const hex = encoded.filter(({ length }) => length >= SHORTEST_ENCODED).map((bytes) => bytes.toString('hex'));
  const written = [...new Set([trimmed, trimmed.normalize('NFC'), trimmed.normalize('NFD')])];
  return [
    ...written.flatMap((text) => piecesOf(spellingsOf(text))).map((parts) => patternOf(parts, 'i')),
    ...hex.flatMap((digits) => piecesOf([...digits])).map((parts) => patternOf(parts, 'i')),
    ...encoded.flatMap(base64Pieces).map((parts) => patternOf(parts, '')),
  ];
}

const patternOf = (parts: string[], flags: string): Pattern => ({
  opening: new RegExp(parts.slice(0, OPENING_LENGTH).join(''), flags),
  whole: new RegExp(`(?=(${parts.join('')}))`, `g${flags}`),
});

/** The pieces overlap, so that their matches merge into one. */
function piecesOf(parts: string[]): string[][] {
  const pieces = [parts.slice(-PIECE_LENGTH)];
  for (let start = 0; start + PIECE_LENGTH < parts.length; start += PIECE_LENGTH - 1) {
    pieces.push(parts.slice(start, start + PIECE_LENGTH));
  }
  return pieces;
}

/** One pattern per character, since encoders differ in which characters they touch. */
function spellingsOf(text: string): string[] {
  return (text.match(/\s+|\\+|./gsu) ?? []).map((part) => {
    if (/^\s/.test(part)) return `${anyOf([String.raw`\s|\+`, ...[...part, ...COMMON_SPACES].flatMap(escapesOf)])}+`;
    if (part.startsWith('\\')) return `${anyOf([literally('\\'), ...escapesOf('\\')])}{1,${part.length * 8}}`;
    const cases = [part, part.toUpperCase(), part.toLowerCase()];
    const escaped = /["'/]/.test(part) ? `${BACKSLASH}{0,7}` : '';
    return escaped + anyOf([...escapesOf(part), ...cases.map(literally)]);
  });
}

/** Percent, backslash and entity escapes, each of which may have been escaped again. */
function escapesOf(character: string): string[] {
  const point = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => hexOf(unit.charCodeAt(0), 4));
  const named = /[a-z\d]/i.test(character) ? '' : String.raw`|[a-z]{2,24}\d{0,2}`;
  const short = SHORT_ESCAPES[character];
  return [
    [...Buffer.from(character)].map((byte) => `%(?:25){0,2}${hexOf(byte, 2)}`).join(''),
    units.map((unit) => `${BACKSLASH}{1,2}u${unit}`).join(''),
    `&(?:amp;)?(?:#0*${point}|#x0*${hexOf(point, 1)}${named});`,
    ...(point < 256 ? [`${BACKSLASH}x${hexOf(point, 2)}`] : []),
    ...(short ? [`${BACKSLASH}{1,2}${short}`] : []),
  ];
}

/** Inside longer text, such as `user:password`, a value starts at any of three places in a group of bytes. */
function base64Pieces(bytes: Buffer): string[][] {
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), bytes.toString('base64url'), ...inside]
    .filter(({ length }) => length >= SHORTEST_ENCODED)
    .flatMap((digits) => piecesOf([...digits].map((digit) => BASE64_SPELLINGS[digit] ?? digit)));
}

const BASE64_SPELLINGS: Record<string, string> = {
  '+': '(?:[-+]|%2[Bb])',
  '/': String.raw`(?:_|\\?/|%2[Ff])`,
  '=': '(?:=|%3[Dd])',
};

const anyOf = (sources: string[]): string => `(?:${[...new Set(sources)].join('|')})`;
const hexOf = (number: number, digits: number): string => number.toString(16).padStart(digits, '0');
