import type { Words } from './tokens.ts';

export interface Found<Meaning> {
  meaning: Meaning;
  before: Words;
  after: Words;
}

interface Entry<Meaning> {
  keys: string[];
  meaning: Meaning;
}

/** `log/sign in to?` stands for four phrases: a slash gives a choice, and a question mark makes a word optional. */
function spellOut(pattern: string): string[][] {
  const [part = '', ...later] = pattern.split(' ');
  const endings = later.length > 0 ? spellOut(later.join(' ')) : [[]];
  const choices = part.replace(/\?$/, '').split('/');
  const full = choices.flatMap((choice) => endings.map((ending) => [choice, ...ending]));
  return part.endsWith('?') ? [...full, ...endings] : full;
}

const NOTHING: Words = [];

/** A table of phrases and what they mean. The longest phrase wins. */
export class Lexicon<Meaning> {
  private readonly byFirstWord = new Map<string, Entry<Meaning>[]>();
  private longest = 0;

  /** Each row lists its phrases with `|` between them. */
  constructor(rows: readonly (readonly [phrases: string, meaning: Meaning])[]) {
    const entries = rows.flatMap(([phrases, meaning]) =>
      phrases.split('|').flatMap((pattern) => spellOut(pattern.trim()).map((keys) => ({ keys, meaning }))),
    );
    for (const entry of entries.sort((a, b) => b.keys.length - a.keys.length)) {
      const first = entry.keys[0] ?? '';
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), entry]);
      this.longest = Math.max(this.longest, entry.keys.length);
    }
  }

  private entryAt(words: Words, at: number): Entry<Meaning> | undefined {
    const entries = this.byFirstWord.get(words[at]?.key ?? '');
    return entries?.find(({ keys }) => keys.every((key, index) => words[at + index]?.key === key));
  }

  at(words: Words, at: number): Found<Meaning> | undefined {
    const entry = this.entryAt(words, at);
    if (!entry) return undefined;
    const before = at ? words.slice(0, at) : NOTHING;
    return { meaning: entry.meaning, before, after: words.slice(at + entry.keys.length) };
  }

  leading(words: Words): Found<Meaning> | undefined {
    return this.at(words, 0);
  }

  trailing(words: Words): Found<Meaning> | undefined {
    for (let at = Math.max(0, words.length - this.longest); at < words.length; at++) {
      if (this.entryAt(words, at)?.keys.length === words.length - at) return this.at(words, at);
    }
    return undefined;
  }

  whole(words: Words): Meaning | undefined {
    const entry = this.entryAt(words, 0);
    return entry?.keys.length === words.length ? entry.meaning : undefined;
  }

  /** Every place where a phrase has words on both sides, from the left. */
  splits(words: Words): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    for (let at = 1; at < words.length - 1; at++) {
      const split = this.at(words, at);
      if (!split?.after.length) continue;
      found.push(split);
      at = words.length - split.after.length - 1;
    }
    return found;
  }

  occursIn(words: Words): boolean {
    return words.some((_, at) => this.entryAt(words, at));
  }

  stripStart(words: Words): Words {
    const found = this.leading(words);
    return found ? this.stripStart(found.after) : words;
  }

  stripEnd(words: Words): Words {
    const found = this.trailing(words);
    return found ? this.stripEnd(found.before) : words;
  }
}

export const phrases = (list: string): Lexicon<true> => new Lexicon([[list, true]]);

/** A table written as meanings with their phrases. */
export const lexicon = <Meaning extends string>(table: Partial<Record<Meaning, string>>): Lexicon<Meaning> =>
  new Lexicon(Object.entries(table).map(([meaning, list]) => [list as string, meaning as Meaning]));

/** The first reading that one of the candidates gives. */
export function firstOf<Candidate, Reading>(
  candidates: readonly Candidate[],
  read: (candidate: Candidate) => Reading | undefined,
): Reading | undefined {
  for (const candidate of candidates) {
    const reading = read(candidate);
    if (reading !== undefined) return reading;
  }
  return undefined;
}

/** The readings of all the candidates, unless one has none. */
export function allOf<Candidate, Reading>(
  candidates: readonly Candidate[],
  read: (candidate: Candidate) => Reading | undefined,
): Reading[] | undefined {
  const readings = candidates.map(read);
  return readings.includes(undefined) ? undefined : (readings as Reading[]);
}
