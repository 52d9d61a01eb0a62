// Gives a control its new name in the words of a step.
import { literally } from '../vocabulary/patterns.ts';
import { QUOTED } from './quotes.ts';

export interface Rewording {
  /** The step's words afterwards. */
  text: string;
  /** What changed in them, each as it is written, quotes included. */
  edits: { from: string; to: string }[];
}

interface Mention {
  at: number;
  written: string;
}

/** A name in quotes beats a bare one, and a part of another quoted text is no mention. */
function mentionsOf(name: string, text: string): Mention[] {
  const asMention = (match: RegExpExecArray): Mention => ({ at: match.index, written: match[0] });
  const quotations = [...text.matchAll(QUOTED)].map(asMention);
  const quoted = quotations.filter(({ written }) => written.slice(1, -1).toLowerCase() === name.toLowerCase());
  if (quoted.length > 0) return quoted;
  const unquoted = text.replace(QUOTED, (quotation) => '"'.repeat(quotation.length));
  return [...unquoted.matchAll(new RegExp(`(?<=\\s)${literally(name)}(?![\\p{L}\\p{N}])`, 'giu'))].map(asMention);
}

/** In the author's own quotes, where those can hold it. */
function inQuotes(name: string, written: string): string | undefined {
  const isOneQuotation = (text: string): boolean => text.match(QUOTED)?.[0] === text;
  const own = isOneQuotation(written) ? [written[0] + name + written.at(-1)] : [];
  return [...own, `"${name}"`, `'${name}'`].find(isOneQuotation);
}

/** Undefined unless the words mention the old name exactly once. */
export function reworded({ text, edits }: Rewording, before: string, after: string): Rewording | undefined {
  if (before === '' || after === '' || /[\n`]/.test(after)) return undefined;
  const [mention, another] = mentionsOf(before, text);
  const to = mention && inQuotes(after, mention.written);
  if (!mention || another || !to) return undefined;
  return {
    text: text.slice(0, mention.at) + to + text.slice(mention.at + mention.written.length),
    edits: [...edits, { from: mention.written, to }],
  };
}
