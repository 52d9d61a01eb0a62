import { seal, unseal } from '../journal/envelope.ts';
import { Ledger } from './ledger.ts';
import { Pack, parseJson } from './pack.ts';
import { FAILED, type Failed } from './patience.ts';
import { nameOf, type Place } from './places.ts';
import type { Vault } from './vault.ts';

type Read<T> = (text: string, name: string) => { content: T } | { rejected: string };

export const restorePack = (vault: Vault, place: Place) =>
  restore(vault, place, 'pack', (text) => parseJson(text, Pack));

export const restoreLedger = (vault: Vault, place: Place) =>
  restore<Ledger>(vault, place, 'ledger', (text, name) => unseal(name, text, vault.keys, Ledger));

export const savePack = (vault: Vault, place: Place, pack: Pack) =>
  save(vault, nameOf(vault.suiteId, place, 'pack'), JSON.stringify(pack));

export function saveLedger(vault: Vault, place: Place, ledger: Ledger): Promise<boolean> {
  const name = nameOf(vault.suiteId, place, 'ledger');
  return save(vault, name, seal(name, ledger, vault.keys));
}

async function restore<T>(
  { services, suiteId }: Vault,
  place: Place,
  what: 'pack' | 'ledger',
  read: Read<T>,
): Promise<T | undefined | Failed> {
  const name = nameOf(suiteId, place, what);
  const entry = await services.transfer('cache', 'read the cache', (courier) => courier.run('restoreEntry', name));
  if (entry === FAILED || entry === undefined) return entry;
  const result = 'text' in entry ? read(entry.text, name) : entry;
  if ('content' in result) return result.content;
  services.patience.complain(`use the cached ${what}`, result.rejected);
  return undefined;
}

async function save({ services }: Vault, name: string, text: string): Promise<boolean> {
  const saved = await services.transfer('cache', 'save to the cache', (courier) =>
    courier.run('saveEntry', name, text),
  );
  return saved !== FAILED;
}
