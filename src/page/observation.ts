import type { Check } from '../vocabulary/checks.ts';

export type PageCheck = Extract<
  Check,
  { check: 'text' | 'visible' | 'value' | 'state' | 'count' | 'order' | 'judged' | 'basis' }
>;

export interface Observation {
  /** The place or target exists, and is the only one where that matters. */
  located: boolean;
  reading: number;
  holds: boolean;
  /** What is there: the text, value or state. */
  found: string;
  /** The place was found by a guess at the markup, so a miss may be Rote's and not the app's. */
  unsure?: boolean;
  /** The text appeared after the last action, and may be gone again. */
  flashed?: 'stays' | 'went';
  count?: number;
  isControl?: boolean;
}

export const NOWHERE: Observation = { located: false, reading: 0, holds: false, found: '' };
