import { plain, plainLine } from './plain.ts';

// GitHub finds mentions, issue numbers and URLs after it has read the markdown, so backslashes do not stop them.
// Only code is left alone, and so all text from pages, tests and the model is written as code.

const LONGEST_SPAN = 300;
const LONGEST_BLOCK = 1500;

function shortened(text: string, longest: number): string {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
}

function fenceFor(text: string, least: number): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  return '`'.repeat(Math.max(least, longestRun + 1));
}

/** Untrusted text within a line. Not for a table's cell, which a `|` ends even inside code. */
export function codeSpan(untrusted: string): string {
  const text = shortened(plainLine(untrusted), LONGEST_SPAN) || ' ';
  const fence = fenceFor(text, 1);
  return text.includes('`') ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

/** Untrusted text on lines of its own. */
export function codeBlock(untrusted: string): string {
  const text = shortened(plain(untrusted).trimEnd(), LONGEST_BLOCK);
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

/** A file's path as part of a link's address. */
export function urlPath(path: string): string {
  const encoded = (character: string) => Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
  return path.replace(/[^\w./-]/gu, encoded);
}
