import * as z from 'zod';
import { Totals } from '../vocabulary/events.ts';
import { NO_SPEND, Spend, sumSpend } from '../vocabulary/spend.ts';

export const RUNS_KEPT = 30;

export const PastRun = z.object({
  sha: z.string(),
  /** ISO 8601. */
  at: z.string(),
  /** False when it was cancelled or could not start. It then counts for spend, but is no baseline. */
  finished: z.boolean(),
  totals: Totals,
});
export type PastRun = z.infer<typeof PastRun>;

/** How far a branch has got with taking in the journals of the pull requests merged into it. */
export const Intake = z.object({
  /** The last commit whose pull requests were looked up. */
  through: z.string().optional(),
  /** Journals that were found, but whose tests have not passed on the branch since. */
  waiting: z.array(z.object({ number: z.int(), headSha: z.string(), ids: z.array(z.string()) })),
});
export type Intake = z.infer<typeof Intake>;

/** One place's record of runs. It is small and changes with every run, so it is kept apart from the pack. */
export const Ledger = z.object({
  /** The latest, oldest first. */
  runs: z.array(PastRun),
  /** Over every run, also those that `runs` has let go. */
  total: z.object({ runs: z.int(), ...Spend.shape, saved_usd: z.number() }),
  intake: Intake,
  /** When, and for which commit, the pack was last uploaded as an artifact, and whether an upload failed since. */
  backup: z.object({ sha: z.string(), at: z.string(), isOutdated: z.boolean() }).optional(),
});
export type Ledger = z.infer<typeof Ledger>;

export const EMPTY_LEDGER: Ledger = {
  runs: [],
  total: { runs: 0, ...NO_SPEND, saved_usd: 0 },
  intake: { waiting: [] },
};

export function withRun(ledger: Ledger, run: PastRun): Ledger {
  const { total } = ledger;
  return {
    ...ledger,
    runs: [...ledger.runs, run].slice(-RUNS_KEPT),
    total: {
      runs: total.runs + 1,
      ...sumSpend([total, run.totals]),
      saved_usd: total.saved_usd + run.totals.saved_usd,
    },
  };
}

export const lastFinished = (ledger?: Ledger): PastRun | undefined => ledger?.runs.findLast((run) => run.finished);

/** Whether a later commit has been tested since this one first was, as when an old run is run again. */
export function isSuperseded({ runs }: Ledger, sha: string): boolean {
  return [...new Set(runs.map((run) => run.sha))].slice(0, -1).includes(sha);
}
