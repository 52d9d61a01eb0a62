import { downloadBackup } from './backup.ts';
import { restoreLedger, restorePack } from './cache.ts';
import { findIncoming, type Incoming } from './incoming.ts';
import { EMPTY_LEDGER, isSuperseded, type Ledger } from './ledger.ts';
import type { Texts } from './memory-shelf.ts';
import { overlay } from './overlay.ts';
import type { Entry } from './pack.ts';
import { FAILED, orNothing } from './patience.ts';
import { type Place, placesOf } from './places.ts';
import type { Vault } from './vault.ts';

/** What was found for one place. */
export interface Holding {
  place: Place;
  entries: Entry[];
  ledger?: Ledger;
  /** False when the pack came from an artifact, or there is none. */
  isCached: boolean;
  /** What could not be read must not be saved: the new entry would hide a fuller one. */
  mayReplace: { pack: boolean; ledger: boolean; backup: boolean };
}

export interface Restored {
  /** What the job replays. */
  journals: Texts;
  /** What its own pack is laid over. */
  base: Texts;
  /** Absent for a job that saves nothing. */
  own?: Holding;
  /** The ledger of the branch that is tested or headed for. */
  branchLedger?: Ledger;
  incoming: Incoming;
  /** An old commit cannot tell which journals its branch or pull request needs now. */
  isOldCommit: boolean;
}

export async function restore(vault: Vault): Promise<Restored> {
  const { context } = vault.services;
  const places = placesOf(context);
  const [own, ...bases] = await Promise.all([
    places.own && restorePlace(vault, places.own),
    ...places.bases.map((place) => restorePlace(vault, place)),
  ]);
  const isBranch = context.subject.kind === 'branch';
  const branchLedger = (isBranch ? own : bases.at(-1))?.ledger;
  const incoming = await findIncoming(vault, (branchLedger ?? EMPTY_LEDGER).intake);

  // Offers are new to a branch, but to a pull request they are part of its base.
  const entriesOf = (holders: { entries: Entry[] }[]) => holders.flatMap(({ entries }) => entries);
  const offered = entriesOf(incoming.offers);
  const base = overlay(new Map(), [...entriesOf(bases), ...(isBranch ? [] : offered)], vault.keys);
  const journals = overlay(base, [...(own?.entries ?? []), ...(isBranch ? offered : [])], vault.keys);
  const isOldCommit = (isBranch && incoming.isBehind) || isSuperseded(own?.ledger ?? EMPTY_LEDGER, context.sha);
  return { journals, base, own: vault.keys.privateKey && own, branchLedger, incoming, isOldCommit };
}

async function restorePlace(vault: Vault, place: Place): Promise<Holding> {
  const [cached, ledger] = await Promise.all([restorePack(vault, place), restoreLedger(vault, place)]);
  const knownLedger = orNothing(ledger);
  const mayHaveBackup = knownLedger === undefined || knownLedger.backup !== undefined;
  const owner = 'pull' in place ? { number: place.pull, headSha: vault.services.context.sha } : place;
  const pack = orNothing(cached) ?? (mayHaveBackup ? await downloadBackup(vault, owner) : undefined);
  return {
    place,
    entries: orNothing(pack)?.journals ?? [],
    ledger: knownLedger,
    isCached: orNothing(cached) !== undefined,
    mayReplace: { pack: cached !== FAILED, ledger: ledger !== FAILED, backup: pack !== FAILED },
  };
}
