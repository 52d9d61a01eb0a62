// How text is compared. This file touches no DOM, so the executor shares it.

const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー]';
const WORD = `[[\\p{L}\\p{N}\\p{M}_]--${UNSPACED}]`;
const wordCharacter = new RegExp(`^${WORD}$`, 'v');
const isWord = (character = ''): boolean => wordCharacter.test(character);

/** Line breaks survive, since they mark where one block of text ends. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .replace(/["“”„«»‘’‚`´]/g, "'")
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}

export const AGE =
  /\b((\d+|an?|a few|less than an?) )?(second|minute|hour|day|week|month|year)s? ago\b|\bjust now\b|^now$/gim;

/** A name in lower case may be the tester's own word for a thing, and not the page's. */
export const isOwnWord = (name = ''): boolean => /^\p{Ll}/u.test(name);

export const LOG_OUT_NAMES = ['Log off', 'Sign off', 'Sign out', 'Log out'];

export const squashed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Cuts between words only, or half of a secret would escape redaction. */
export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most + 1).replace(/(?<!\S)\S*$/, '')}…` : text;

export const shorten = (text: string, most = 120): string => clip(oneLine(text), most);

/** "Loading" and "Saving the draft…" are meant to come and go. "Booking failed" is not. */
export const tellsOfProgress = (text: string): boolean =>
  /^(?!warning|nothing|something|missing)(\p{L}+ing|please wait)(\b.*(…|\.\.\.)|\.?)$/iu.test(oneLine(text));

/** Two names are the same when their keys are. Signs that carry meaning stay, as in 1.5, -1 and C++. */
export function nameKey(name: string): string {
  const text = normalise(name);
  const kept = text.match(/[\p{L}\p{N}\p{M}]|(?<=\d)[.,:/-](?=\d)|^[-+](?=\d)|(?<=[\p{L}+])[+#](?![\p{L}\p{N}])/gu);
  return kept ? kept.join('') : text.replace(/[\s\p{Co}]/gu, '');
}

/** Drops what decorates a name: a bracketed count, a required mark, a keyboard shortcut, a person's address. */
export const undecorated = (name: string): string =>
  name
    .replace(/(?<=\S)\s+<\S+@\S+>\s*$/, '')
    .replace(/(?<=\S)\s+(((ctrl|cmd|alt|shift)\s?[-+]\s?)+|[⌘⌥⇧⌃]+\s?)\S+$/i, '')
    .replace(
      /\s*[([]\s*(\d[\d,.]*[k+]?|optional|required|(?<=\[)[a-z](?=\])|(ctrl|cmd|alt|shift|⌘)[^)\]]*)\s*[)\]][\s*:]*$/i,
      '',
    );

export const wordsOf = (text: string): string[] =>
  normalise(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

/** For labels, which testers spell their own way: licence and license, colour and color, commit and commits. */
export const looseKey = (name: string): string =>
  wordsOf(name)
    .map((word) =>
      word
        .replace(/(?<=...)ies$/, 'y')
        .replace(/(?<=..[^s])s$/, '')
        .replace(/(?<=...)our/, 'or')
        .replace(/ence$/, 'ense')
        .replace(/(?<=...)is(e|ation)$/, 'iz$1')
        .replace(/tre$/, 'ter'),
    )
    .join('');

function patternOf(phrase: string): RegExp {
  const wanted = oneLine(normalise(phrase));
  const characters = [...wanted];
  const body = characters.map((character, index) => {
    if (character === ' ') return '\\s';
    const literal = `\\u{${character.codePointAt(0)?.toString(16)}}`;
    const next = characters[index + 1];
    // Markup may split "$" from "10", but a split inside a word makes two words.
    return next === undefined || next === ' ' || (isWord(character) && isWord(next)) ? literal : `${literal}\\n?`;
  });
  const before = [
    isWord(characters[0]) && `(?<!${WORD}-?)`,
    /^\d/.test(wanted) && '(?<!\\d[.,:])',
    /^\p{Sc}?\d/u.test(wanted) && `(?<!(?<!${WORD})-)`,
  ];
  const after = [
    isWord(characters.at(-1)) && `(?!-?${WORD})`,
    /\d$/.test(wanted) && '(?!\\n?[.,:]\\d)',
    /\w\.\w+$/.test(wanted) && `(?!\\.${WORD})`,
  ];
  return new RegExp([...before, ...body, ...after].filter(Boolean).join(''), 'v');
}

let latest: { phrase: string; pattern: RegExp } | undefined;

/** Where the phrase stands as whole words and numbers in the normalised text, or -1. */
export function indexOfPhrase(text: string, phrase: string): number {
  if (normalise(phrase) === '') return -1;
  if (latest?.phrase !== phrase) latest = { phrase, pattern: patternOf(phrase) };
  return normalise(text).search(latest.pattern);
}

export const hasPhrase = (text: string, phrase: string): boolean => indexOfPhrase(text, phrase) >= 0;

/** The phrase stands there, and not only in a denial of it: "Saved" is not what "Not saved" says. */
export function affirms(text: string, phrase: string): boolean {
  if (!hasPhrase(text, phrase) || !latest) return false;
  return new RegExp(`(?<!\\bnot (?:yet |be |been )?)${latest.pattern.source}`, 'v').test(normalise(text));
}

/** Signs around the words, such as an icon or a closing cross, do not count. */
export function hasAtEdge(text: string, phrase: string, edge: 'starts' | 'ends'): boolean {
  const partsOf = (each: string): string[] => normalise(each).match(/[\p{L}\p{N}\p{M}]+|[\p{Sc}%]/gu) ?? [];
  const [words, wanted] = [partsOf(text), partsOf(phrase)];
  return (edge === 'starts' ? words.slice(0, wanted.length) : words.slice(-wanted.length)).join() === wanted.join();
}

/** A value is whole: "Paid" is not "Not paid". A bare number may be shown with its currency or unit. */
export function isSameValue(shown: string, expected: string): boolean {
  const trim = (text: string): string =>
    oneLine(normalise(text))
      .replace(/^[:\s]+|[.!\s]+$/g, '')
      .replace(/^[<'](.+)[>']$/, '$1');
  const [actual, wanted] = [trim(shown), trim(expected)];
  // A person is shown with their address, and goes by either.
  if (actual === wanted || /^([^<>,;]+) < ?(\S+@\S+) ?>$/.exec(actual)?.includes(wanted)) return true;
  return /^-?[\d.,]+$/.test(wanted) && actual.replace(/^[\p{Sc}#(] ?|\)$| ?[\p{Sc}%]$| \p{L}+$/gu, '') === wanted;
}

/** A short digest, for hints only: it recognises a text and is too small to give one away. */
export function hint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 12).toString(36).padStart(4, '0');
}
