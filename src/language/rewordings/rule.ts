import { QUOTATION } from '../masking.ts';

export type Rule = [pattern: RegExp, replacement: string];

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `u${flags}`);

/** A word that starts a sentence may have a capital. Elsewhere a capital marks a name, which no rule may touch. */
export const rule = (source: string, replacement: string): Rule => [pattern(source), replacement];

export const CHECKING = '(?:verify|check(?= that)|confirm(?= that)|ensure|expect|make sure|should|must)';
/** What may stand before the subject of a statement. */
export const OPENING = '(?:(?:and|then|now) )?(?:(?:verify|check|confirm|ensure|expect|make sure|assert)(?: that)? )?';
export const IS = '(?:is|are|(?:should|must)(?: still| now| also| again)? be|to be)(?: still| now| also| again)?';
export const POINT = '(?:click|press|hit|tap)';
/** A quotation, or words with capitals or digits. */
export const WRITTEN_OUT = `(?:${QUOTATION}|[\\p{Lu}\\d{$€£]\\S*(?: [\\p{Lu}\\d]\\S*)*|\\S+[-_./:@]\\S+)`;

/** For a step that checks nothing, in which a hint such as "to the left of" need only lead to the control. */
export const acting = (source: string, replacement: string): Rule =>
  rule(`(?<!\\b${CHECKING}\\b.*)(?!.*\\b(?:${CHECKING}|is|are)\\b)${source}`, replacement);
