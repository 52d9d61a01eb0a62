import { withoutLabel } from './labels.ts';
import { QUOTED } from './quotes.ts';

/** A private-use character stands in for quoted text while the markup round it is removed. */
const MASK = '\ue000';
const MASKED = /\ue000(\d+)\ue000/g;
const ESCAPED = /\\([*_[\]<>#.!-])|\ue000/g;

export const COMMENT = /<!--(?:(?!<!--).)*?-->/gs;
const TASK_BOX = /^\[[ xX]\](?:\s+|$)/;
const LINK = /\[([^[\]]+)\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)>?(?: \ue000\d+\ue000)?\)/g;
const AUTOLINK = /<([a-z][\w+.-]+:\/\/[^\s<>]+|[^\s<>@]+@[^\s<>]+)>/gi;
const WANTS_URL = /(?:^|[\s*_])(?:open|visit|(?:go|navigate|browse) to|GET|POST|PUT|PATCH|DELETE|URL \w+)[*_]* $/i;
const EMPHASIS =
  /(?<=^|[\s(])(\*{1,3}|_{1,3})(?![\s*_])((?:(?!\1).|(?<=\w)_(?=[a-z\d]))+)(?<!\s)\1(?=[.,:;!?)]*(?:\s|$))/gi;
const CLOSING_STOP = /(?<!\.) ?[.。]$/;

/** A list item's source as the step that it says. What is in quotes or backticks stays exactly as typed. */
export function stepText(source: string): string {
  const kept: string[] = [];
  const keep = (text: string): string => `${MASK}${kept.push(text) - 1}${MASK}`;
  const masked = withoutLabel(source.replace(TASK_BOX, ''))
    .split(QUOTED)
    .map((part, index) => (index % 2 ? keep(part) : part.replace(ESCAPED, (whole, sign) => keep(sign ?? whole))))
    .join('');
  return withoutMarkup(masked).replace(MASKED, (_, index) => kept[Number(index)] ?? '');
}

function withoutMarkup(text: string): string {
  return text
    .replace(COMMENT, ' ')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .replace(LINK, (_, words: string, url: string, at: number, whole: string) =>
      WANTS_URL.test(whole.slice(Math.max(0, at - 30), at)) ? url : words,
    )
    .replace(AUTOLINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2')
    .trim()
    .replace(CLOSING_STOP, '');
}
