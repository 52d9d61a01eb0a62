import * as z from 'zod';
import { RunEnd, StepEnd, SuiteEnd } from '../vocabulary/events.ts';
import { Inventory } from './inventory.ts';

/** What a run of the tests came to. A shard hands it to the merge job. Each journal in it has its own signature. */
export const Outcome = z.object({
  /** The working directory, from the repository's root. */
  folder: z.string(),
  steps: z.array(StepEnd),
  results: z.array(RunEnd),
  end: SuiteEnd,
  /** Why the run did not start or finish. */
  problem: z.string().optional(),
  /** For the HTML report, as an `Album` holds them. */
  pictures: z.array(z.string()),
  written: z.array(z.tuple([z.string(), z.string()])),
  /** Absent when the suite could not be read. Then no journal is dropped. */
  inventory: Inventory.optional(),
});
export type Outcome = z.infer<typeof Outcome>;
