import * as z from 'zod';
import { Spend } from './spend.ts';

export const Status = z.enum(['passed', 'failed', 'error', 'timeout']);
export type Status = z.infer<typeof Status>;

export const Source = z.enum(['journal', 'heal', 'words', 'model']);
export type Source = z.infer<typeof Source>;

export const CacheOutcome = z.enum(['miss', 'hit', 'healed', 'stale', 'off']);
export type CacheOutcome = z.infer<typeof CacheOutcome>;

/** `file` is relative to the working directory, and is not the test's own for an imported step. */
const StepPosition = z.object({ file: z.string(), line: z.int(), text: z.string() });

export const Heal = StepPosition.extend({
  kind: z.enum(['renamed', 'moved', 'planned anew']),
  /** Such as `button "Search"` or `POST /api/search`. */
  before: z.string(),
  after: z.string(),
  evidence: z.array(z.string()),
  /** False where writes could not be told apart, as over a WebSocket. */
  guarded: z.boolean(),
  /** The step's corrected words, where it quotes the old name. */
  fix: z.string().optional(),
  /** The name, in the HTML report, of a picture with the control outlined. */
  screenshot: z.string().optional(),
});
export type Heal = z.infer<typeof Heal>;

export const Failure = StepPosition.extend({
  /** What was expected, what was found and what to do. */
  message: z.string(),
  screenshot: z.string().optional(),
  console_errors: z.array(z.string()),
  failed_requests: z.array(z.string()),
});
export type Failure = z.infer<typeof Failure>;

export const SuiteStart = z.object({ type: z.literal('suite_start'), tests: z.array(z.string()) });
export type SuiteStart = z.infer<typeof SuiteStart>;

export const StepEnd = z.object({
  type: z.literal('step'),
  test: z.string(),
  ...StepPosition.shape,
  status: Status,
  source: Source,
  /** Its condition did not apply. */
  skipped: z.boolean().optional(),
  /** The model, not code, decided it. */
  judged: z.boolean().optional(),
  /** It calls a control by an old name, whether that was healed now or earlier: its corrected words, and the edits. */
  fix: z.object({ text: z.string(), edits: z.array(z.object({ from: z.string(), to: z.string() })) }).optional(),
  duration_ms: z.number(),
  ...Spend.shape,
});
export type StepEnd = z.infer<typeof StepEnd>;

export const RunEnd = z.object({
  type: z.literal('run_end'),
  test: z.string(),
  title: z.string(),
  status: Status,
  summary: z.string(),
  cache: CacheOutcome,
  /** New test, edited step, refresh asked for, or why the journal was rejected. */
  miss_reason: z.string().optional(),
  ...Spend.shape,
  /** What the replayed steps cost when they were recorded. */
  saved_usd: z.number(),
  duration_ms: z.number(),
  final_state: z.record(z.string(), z.string()),
  failure: Failure.optional(),
  /** In strict mode, the stale steps with their fixes. */
  heals: z.array(Heal),
  /** The checks that the model, not code, decided. */
  judged: z.array(StepPosition),
  /** It passed on a retry; this is the summary of the try that did not. */
  flaky: z.string().optional(),
});
export type RunEnd = z.infer<typeof RunEnd>;

export const Totals = z.object({
  passed: z.int(),
  /** Every test that ran and did not pass, errors and timeouts included. */
  failed: z.int(),
  flaky: z.int(),
  hits: z.int(),
  misses: z.int(),
  healed: z.int(),
  stale: z.int(),
  ...Spend.shape,
  saved_usd: z.number(),
  duration_ms: z.number(),
});
export type Totals = z.infer<typeof Totals>;

export const SuiteEnd = z.object({
  type: z.literal('suite_end'),
  status: Status,
  ...Totals.shape,
  /** Tests marked `skip`, which have no `run_end`. */
  skipped: z.array(z.object({ test: z.string(), reason: z.string() })),
});
export type SuiteEnd = z.infer<typeof SuiteEnd>;

/** Every string in an event has been through redaction. */
export const RunEvent = z.discriminatedUnion('type', [SuiteStart, StepEnd, RunEnd, SuiteEnd]);
export type RunEvent = z.infer<typeof RunEvent>;

export type Listener = (event: RunEvent) => void;
