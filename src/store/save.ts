import { uploadBackup } from './backup.ts';
import { saveLedger, savePack } from './cache.ts';
import type { Ledger } from './ledger.ts';
import type { Outcome } from './outcome.ts';
import type { Holding, Restored } from './restore.ts';
import { settle } from './settle.ts';
import type { Vault } from './vault.ts';

/** The shortest retention that a repository can set for artifacts is a day. */
const BACKUP_EVERY_MS = 20 * 60 * 60 * 1000;

/** A pull request's artifact is looked up by its head commit, so each commit needs one. */
export function isBackupDue({ services: { context } }: Vault, { place, ledger }: Holding): boolean {
  const backup = ledger?.backup;
  if (!backup || backup.isOutdated || ('pull' in place && backup.sha !== context.sha)) return true;
  return Date.now() - Date.parse(backup.at) > BACKUP_EVERY_MS;
}

/**
 * Saves the pack if it changed, its artifact if that is due, and `ledger`, which already holds this run.
 * Gives the number of journals in the pack, if one was cached.
 */
export async function save(vault: Vault, restored: Restored, outcome: Outcome, ledger: Ledger) {
  const { own, incoming } = restored;
  if (!own) return undefined;
  const { sha, hasArtifacts } = vault.services.context;
  const { place, mayReplace } = own;
  const { pack, hasChanged, waiting } = settle(restored, own, outcome, vault.keys);
  const hasJournals = pack.journals.length > 0;
  const needsCaching = hasChanged || (hasJournals && !own.isCached);
  const needsBackup = hasChanged || (hasJournals && isBackupDue(vault, own));
  const [isCached, isBackedUp] = await Promise.all([
    needsCaching && mayReplace.pack && savePack(vault, place, pack),
    needsBackup && mayReplace.backup && hasArtifacts && uploadBackup(vault, place, pack),
  ]);

  // The ledger goes last, so that it never claims what was not saved.
  const hasTakenIn = 'branch' in place && incoming.isComplete && !incoming.isBehind && (isCached || !needsCaching);
  const intake = hasTakenIn ? { through: sha, waiting } : ledger.intake;
  const earlier = ledger.backup && { ...ledger.backup, isOutdated: needsBackup };
  const backup = isBackedUp ? { sha, at: new Date().toISOString(), isOutdated: false } : earlier;
  if (mayReplace.ledger) await saveLedger(vault, place, { ...ledger, intake, backup });
  return isCached ? pack.journals.length : undefined;
}
