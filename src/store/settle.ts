import type { Keys } from '../journal/keys.ts';
import { provenIds, wantedIds } from './inventory.ts';
import type { Intake } from './ledger.ts';
import type { Outcome } from './outcome.ts';
import { entryOver, overlay } from './overlay.ts';
import type { Pack } from './pack.ts';
import type { Holding, Restored } from './restore.ts';

/** Each pull request that waits costs every run a download, and a skipped test would make it wait for ever. */
const MOST_WAITING = 10;

export interface Settled {
  pack: Pack;
  hasChanged: boolean;
  waiting: Intake['waiting'];
}

/** Works out the pack that a place should hold after a run. */
export function settle(restored: Restored, own: Holding, outcome: Outcome, keys: Keys): Settled {
  const { base, incoming, isOldCommit } = restored;
  const { written, results, inventory } = outcome;
  const passed = new Set(results.filter(({ status }) => status === 'passed').map(({ test }) => test));
  const isBranch = 'branch' in own.place;
  const proven = inventory ? provenIds(inventory, passed) : new Set<string>();

  // A merged pull request's journal is taken in only once its test has passed here.
  const before = isBranch ? overlay(base, own.entries, keys) : restored.journals;
  const replayed = [...restored.journals].filter(([id]) => proven.has(id));
  const after = new Map([...before, ...replayed, ...written]);

  const wanted = inventory && !isOldCommit ? wantedIds(inventory, new Set(after.keys()), proven) : undefined;
  const isWanted = (id: string): boolean => wanted?.has(id) ?? true;
  const entries = [...after].filter(([id]) => isWanted(id)).map(([id, text]) => entryOver(base, id, text, keys));
  // A branch keeps every journal, since it outlives what its base holds. A pull request keeps what it adds.
  const journals = entries.filter(({ ownSteps }) => isBranch || ownSteps?.length !== 0);

  const hasChanged =
    journals.some(({ id, text }) => before.get(id) !== text) || own.entries.some(({ id }) => !isWanted(id));
  const needed = inventory && new Set(inventory.needs.map(({ id }) => id));
  const waiting = incoming.offers.map(({ entries: offered, ...pull }) => ({
    ...pull,
    ids: offered.map(({ id }) => id).filter((id) => (needed?.has(id) ?? true) && !proven.has(id)),
  }));
  return { pack: { journals }, hasChanged, waiting: waiting.filter(({ ids }) => ids.length > 0).slice(-MOST_WAITING) };
}
