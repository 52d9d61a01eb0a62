// Writes corrected steps into a markdown file, and leaves every other byte as it is.
import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { literally } from '../vocabulary/patterns.ts';
import { splitFrontMatter } from './front-matter.ts';
import { type Item, parseMarkdown } from './markdown.ts';
import { replaceFile } from './replace-file.ts';
import type { Rewording } from './rewording.ts';
import type { Step } from './test.ts';

export interface Correction extends Step {
  fix: Rewording;
}

/** Between two words, a step may wrap. */
const GAP = String.raw`(?:\\?\s)+`;

async function itemsOf(source: string, file: string): Promise<Item[]> {
  const { body } = await splitFrontMatter(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), file);
  return parseMarkdown(body, file).items;
}

/** The new name wraps where the old one did, if it has as many words. */
function wrappedLike(old: string, name: string): string {
  const gaps = old.match(new RegExp(GAP, 'g')) ?? [];
  return name.replace(/ /g, () => gaps.shift() ?? ' ');
}

/** The text with one occurrence edited, for each occurrence. */
function waysToEdit(text: string, { from, to }: Rewording['edits'][number]): string[] {
  return [...text.matchAll(new RegExp(from.split(/\s+/).map(literally).join(GAP), 'g'))].map(
    ({ index, 0: old }) => text.slice(0, index) + wrappedLike(old, to) + text.slice(index + old.length),
  );
}

/** A name may also stand in a label or a comment, so an edit counts only if the file then reads as it should. */
async function corrected(source: string, { file, line, text, fix }: Correction): Promise<string | undefined> {
  const items = await itemsOf(source, file);
  const index = items.findIndex((item) => item.kind === 'step' && item.line === line && item.text === text);
  if (index < 0) return undefined;
  const wanted = items.map((item) => item.text).with(index, fix.text);
  const lines = source.split(/(?<=\n|\r(?!\n))/);
  const end = (items[index + 1]?.line ?? lines.length + 1) - 1;
  let ways = [lines.slice(line - 1, end).join('')];
  for (const edit of fix.edits) ways = ways.flatMap((way) => waysToEdit(way, edit));
  for (const way of ways) {
    const edited = [...lines.slice(0, line - 1), way, ...lines.slice(end)].join('');
    const texts = (await itemsOf(edited, file)).map((item) => item.text);
    if (isDeepStrictEqual(texts, wanted)) return edited;
  }
  return undefined;
}

/** Gives the corrections that were made. A step that no longer says what it did is left alone. */
export async function correctFile(path: string, corrections: Correction[]): Promise<Correction[]> {
  const real = realpathSync(path);
  accessSync(real, constants.W_OK);
  let source = readFileSync(real, 'utf8');
  const made: Correction[] = [];
  // From the bottom up, since a shorter name may join two lines.
  for (const correction of corrections.toSorted((a, b) => b.line - a.line)) {
    const edited = await corrected(source, correction);
    if (edited === undefined) continue;
    source = edited;
    made.unshift(correction);
  }
  if (made.length > 0) await replaceFile(real, source, statSync(real).mode);
  return made;
}
