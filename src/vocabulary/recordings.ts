import * as z from 'zod';
import { Action } from './actions.ts';
import { Check } from './checks.ts';
import { Effects } from './effects.ts';
import { Spend } from './spend.ts';

export const ActionMove = z.object({
  action: Action,
  effects: Effects,
  /** Where an action that carries a variable was recorded: an origin, or a URL variable such as `{{base_url}}`. */
  origin: z.string().optional(),
});
export type ActionMove = z.infer<typeof ActionMove>;

export const Move = z.union([ActionMove, z.object({ check: Check })]);
export type Move = z.infer<typeof Move>;

/** One verified way to carry out a step. */
export const Variant = z.object({
  by: z.enum(['words', 'heal', 'model']),
  moves: z.array(Move),
  /** Digests of the variables that the step depends on and its moves do not carry. */
  boundTo: z.record(z.string(), z.string()).optional(),
  /** What the model was paid for it, which each replay saves. */
  spend: Spend.optional(),
  neededLargeModel: z.boolean().optional(),
});
export type Variant = z.infer<typeof Variant>;

export const MOST_VARIANTS = 4;

export const StepRecording = z.object({
  /** The step's normalised words. */
  words: z.string(),
  /** The route of the page on which it started. */
  route: z.string(),
  /** Newest first. Empty for a conditional step that has never applied. */
  variants: z.array(Variant),
});
export type StepRecording = z.infer<typeof StepRecording>;

/** A journal's signed content. */
export const Recording = z.object({
  /** The file that it was last recorded from, by which an edited test finds its earlier steps. */
  test: z.string(),
  /** ISO 8601. Of a file's earlier journals, the latest lends its steps. */
  savedAt: z.string(),
  /** How long the test took, so that the longest can start first. */
  durationMs: z.number(),
  steps: z.array(StepRecording),
  /** Digests of the app's timers that tick for ever, which no replay waits for. */
  clocks: z.array(z.string()).optional(),
  /** The test failed, and these are its first steps, which a check had verified. */
  isDraft: z.boolean().optional(),
});
export type Recording = z.infer<typeof Recording>;
