import * as z from 'zod';

/** Which journals a suite has a use for. It covers every test, whatever a filter or a shard selected. */
export const Inventory = z.object({
  /** One for each test and login file. `users` are the tests that replay it. */
  needs: z.array(z.object({ id: z.string(), draftId: z.string(), users: z.array(z.string()) })),
  /** Journals of a file's earlier text. Their steps are borrowed until there is a journal under `successor`. */
  earlier: z.array(z.object({ id: z.string(), successor: z.string() })),
  /** Journals of files that still exist but are outside this run's `tests`. */
  elsewhere: z.array(z.string()),
});
export type Inventory = z.infer<typeof Inventory>;

/** The journals that a passing test has just replayed or recorded. */
export function provenIds({ needs }: Inventory, passed: ReadonlySet<string>): Set<string> {
  return new Set(needs.filter(({ users }) => users.some((test) => passed.has(test))).map(({ id }) => id));
}

export function wantedIds(inventory: Inventory, held: ReadonlySet<string>, proven: ReadonlySet<string>): Set<string> {
  return new Set([
    ...inventory.needs.flatMap(({ id, draftId }) => (proven.has(id) ? [id] : [id, draftId])),
    ...inventory.earlier.filter(({ successor }) => !held.has(successor)).map(({ id }) => id),
    ...inventory.elsewhere,
  ]);
}
