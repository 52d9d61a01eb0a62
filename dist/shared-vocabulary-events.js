import {
  NO_SPEND,
  Spend,
  sumSpend
} from "./shared-vocabulary-spend.js";

// src/store/ledger.ts
import * as z2 from "./vendor/zod.js";

// src/vocabulary/events.ts
import * as z from "./vendor/zod.js";
var Status = z.enum(["passed", "failed", "error", "timeout"]);
var Source = z.enum(["journal", "heal", "words", "model"]);
var CacheOutcome = z.enum(["miss", "hit", "healed", "stale", "off"]);
var StepPosition = z.object({ file: z.string(), line: z.int(), text: z.string() });
var Heal = StepPosition.extend({
  kind: z.enum(["renamed", "moved", "planned anew"]),
  /** Such as `button "Search"` or `POST /api/search`. */
  before: z.string(),
  after: z.string(),
  evidence: z.array(z.string()),
  /** False where writes could not be told apart, as over a WebSocket. */
  guarded: z.boolean(),
  /** The step's corrected words, where it quotes the old name. */
  fix: z.string().optional(),
  /** The name, in the HTML report, of a picture with the control outlined. */
  screenshot: z.string().optional()
});
var Failure = StepPosition.extend({
  /** What was expected, what was found and what to do. */
  message: z.string(),
  screenshot: z.string().optional(),
  console_errors: z.array(z.string()),
  failed_requests: z.array(z.string())
});
var SuiteStart = z.object({ type: z.literal("suite_start"), tests: z.array(z.string()) });
var StepEnd = z.object({
  type: z.literal("step"),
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
  ...Spend.shape
});
var RunEnd = z.object({
  type: z.literal("run_end"),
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
  flaky: z.string().optional()
});
var Totals = z.object({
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
  duration_ms: z.number()
});
var SuiteEnd = z.object({
  type: z.literal("suite_end"),
  status: Status,
  ...Totals.shape,
  /** Tests marked `skip`, which have no `run_end`. */
  skipped: z.array(z.object({ test: z.string(), reason: z.string() }))
});
var RunEvent = z.discriminatedUnion("type", [SuiteStart, StepEnd, RunEnd, SuiteEnd]);

// src/store/ledger.ts
var RUNS_KEPT = 30;
var PastRun = z2.object({
  sha: z2.string(),
  /** ISO 8601. */
  at: z2.string(),
  /** False when it was cancelled or could not start. It then counts for spend, but is no baseline. */
  finished: z2.boolean(),
  totals: Totals
});
var Intake = z2.object({
  /** The last commit whose pull requests were looked up. */
  through: z2.string().optional(),
  /** Journals that were found, but whose tests have not passed on the branch since. */
  waiting: z2.array(z2.object({ number: z2.int(), headSha: z2.string(), ids: z2.array(z2.string()) }))
});
var Ledger = z2.object({
  /** The latest, oldest first. */
  runs: z2.array(PastRun),
  /** Over every run, also those that `runs` has let go. */
  total: z2.object({ runs: z2.int(), ...Spend.shape, saved_usd: z2.number() }),
  intake: Intake,
  /** When, and for which commit, the pack was last uploaded as an artifact, and whether an upload failed since. */
  backup: z2.object({ sha: z2.string(), at: z2.string(), isOutdated: z2.boolean() }).optional()
});
var EMPTY_LEDGER = {
  runs: [],
  total: { runs: 0, ...NO_SPEND, saved_usd: 0 },
  intake: { waiting: [] }
};
function withRun(ledger, run) {
  const { total } = ledger;
  return {
    ...ledger,
    runs: [...ledger.runs, run].slice(-RUNS_KEPT),
    total: {
      runs: total.runs + 1,
      ...sumSpend([total, run.totals]),
      saved_usd: total.saved_usd + run.totals.saved_usd
    }
  };
}
var lastFinished = (ledger) => ledger?.runs.findLast((run) => run.finished);
function isSuperseded({ runs }, sha) {
  return [...new Set(runs.map((run) => run.sha))].slice(0, -1).includes(sha);
}

export {
  StepEnd,
  RunEnd,
  Totals,
  SuiteEnd,
  RUNS_KEPT,
  PastRun,
  Ledger,
  EMPTY_LEDGER,
  withRun,
  lastFinished,
  isSuperseded
};
