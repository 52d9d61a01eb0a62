import MarkdownIt, { type Token } from 'markdown-it';
import { SetupError } from '../vocabulary/errors.ts';
import { COMMENT, stepText } from './step-text.ts';

export interface Item {
  kind: 'step' | 'import';
  /** A step's words, or an import's path. */
  text: string;
  line: number;
}

/** The parser silently skips what is nested deeper. Each list takes two levels. */
const MAX_NESTING = 100;
/** Block quotes are skipped line by line, since CommonMark would let one swallow an import on the next. */
const parser = new MarkdownIt('commonmark', { maxNesting: MAX_NESTING }).disable(['blockquote', 'reference', 'inline']);

/** What people type or paste for a list item, though CommonMark reads it as prose or code. */
const LOOSE_MARKER = /^(?:(?:[-*+–—−]|\d{1,9}[.)])\s+|[•◦▪‣●·]\s*|(?:-|\d{1,3}[.)])(?=\p{L}{2}))/u;
const IMPORT = /^@import(?:\s+|$)/i;

/** The title, and the steps and imports in order. Code fences, comments and block quotes hold neither. */
export function parseMarkdown(body: string, file: string): { title?: string; items: Item[] } {
  const tokens = parser.parse(body.replace(/^(#+)\u00a0/gm, '$1 '), {});
  const heading = tokens.findIndex(({ type, tag, level }) => type === 'heading_open' && tag === 'h1' && level === 0);
  const items = rawItems(tokens, file)
    .map((item) => ({ ...item, text: item.kind === 'step' ? stepText(item.text.trim()) : importPath(item.text) }))
    .filter(({ kind, text }) => kind === 'import' || text !== '');
  return { title: heading < 0 ? undefined : tokens[heading + 1]?.content.replace(/\s+/g, ' '), items };
}

function rawItems(tokens: Token[], file: string): Item[] {
  const items: Item[] = [];
  /** The step of each list item that is open, innermost last. */
  const open: Item[] = [];
  for (const [index, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + 1;
    if (token.level >= MAX_NESTING - 1) throw new SetupError(`${file}:${line}: This is nested too deeply.`);
    const isHeadingText = token.level === 1 && tokens[index - 1]?.markup.startsWith('#');
    if (isHeadingText) continue;
    if (token.type === 'list_item_open') {
      const step: Item = { kind: 'step', text: '', line };
      open.push(step);
      items.push(step);
    } else if (token.type === 'list_item_close') open.pop();
    else readLines(textOf(token, `${file}:${line}`), line, open.at(-1), items);
  }
  return items;
}

function readLines(text: string, firstLine: number, within: Item | undefined, items: Item[]): void {
  let step = within;
  for (const [offset, source] of text.split('\n').entries()) {
    const trimmed = source.replace(/^[\s\u200b]+/, '').trimEnd();
    const words = trimmed.replace(LOOSE_MARKER, '');
    const line = firstLine + offset;
    if (trimmed.startsWith('>') && step?.text !== '') step = undefined;
    else if (IMPORT.test(words)) {
      items.push({ kind: 'import', text: words.replace(IMPORT, ''), line });
      step = undefined;
    } else if (words !== trimmed) {
      step = { kind: 'step', text: words, line };
      items.push(step);
    } else if (step) step.text += `${step.text ? ' ' : ''}${words}`;
  }
}

function textOf(token: Token, where: string): string {
  if (token.type === 'inline' || token.type === 'code_block') return token.content.replace(/ ?\\\n/g, '\n');
  if (token.type === 'fence') {
    const [first = 0, end = 0] = token.map ?? [];
    const contentLines = token.content.replace(/\n$/, '').split('\n').length;
    if (contentLines >= end - first - 1) refuseHiddenSteps(token.content, `${where}: This code fence`);
  }
  if (token.type !== 'html_block' || /^\s*<(?:pre|script|style|textarea)\b/i.test(token.content)) return '';
  const shown = token.content.replace(/<!--.*?(?:-->|$)/gs, (comment) => {
    if (!comment.endsWith('-->')) refuseHiddenSteps(comment, `${where}: This comment`);
    return comment.replace(/[^\n]/g, '');
  });
  return shown.replace(/^ *<[^\n]*> *$/gm, '');
}

/** A fence or comment that is never closed would take the rest of the test with it, and the test would pass. */
function refuseHiddenSteps(text: string, subject: string): void {
  if (text.split('\n').some((line) => LOOSE_MARKER.test(line.trim()) || IMPORT.test(line.trim()))) {
    throw new SetupError(`${subject} is never closed, so it hides the steps after it.`);
  }
}

const importPath = (text: string): string =>
  text
    .replace(COMMENT, '')
    .trim()
    .replace(/^["'`“‘<](.*)["'`”’>]$/, '$1')
    .replaceAll('\\', '/');
