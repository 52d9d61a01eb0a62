import { uploadBackup } from './backup.ts';
import { saveLedger, savePack } from './cache.ts';
import type { Intake, Ledger } from './ledger.ts';
import type { Outcome } from './outcome.ts';
import { FAILED } from './patience.ts';
import type { Holding, Restored } from './restore.ts';
import { settle } from './settle.ts';
import type { Vault } from './vault.ts';

/** The shortest retention that a repository can set for artifacts is a day. */
const BACKUP_EVERY_MS = 20 * 60 * 60 * 1000;

/** A pull request's artifact is looked up by its head commit, so each commit needs one. */
export function isBackupDue({ services: { context } }: Vault, { place, ledger }: Holding): boolean {
  const backup = ledger?.backup;
  if (!backup || ('pull' in place && backup.sha !== context.sha)) return true;
  return Date.now() - Date.parse(backup.at) > BACKUP_EVERY_MS;
}

/** Saves the pack if it changed, its artifact if that is due, and `ledger`, which already holds this run. */
export async function save(vault: Vault, restored: Restored, own: Holding, outcome: Outcome, ledger: Ledger) {
  if (!vault.keys.privateKey) return;
  const { sha, hasArtifacts } = vault.services.context;
  const { place, mayReplace } = own;
  const { pack, hasChanged, waiting } = settle(restored, own, outcome, vault.keys);
  const hasJournals = pack.journals.length > 0;
  const needsCaching = mayReplace.pack && (hasChanged || (hasJournals && !own.isCached));
  const needsBackup = hasArtifacts && mayReplace.backup && (hasChanged || (hasJournals && isBackupDue(vault, own)));
  const [cached, isBackedUp] = await Promise.all([
    needsCaching && savePack(vault, place, pack),
    needsBackup && uploadBackup(vault, place, pack),
  ]);
  if (!mayReplace.ledger) return;

  // The ledger goes last, so that it never claims what was not saved.
  const { isComplete, isBehind } = restored.incoming;
  const hasTakenIn = 'branch' in place && isComplete && !isBehind && mayReplace.pack && cached !== FAILED;
  const intake: Intake = hasTakenIn ? { through: sha, waiting } : ledger.intake;
  const stillDue = ledger.backup && hasChanged ? { sha: '', at: new Date(0).toISOString() } : ledger.backup;
  const backup = isBackedUp ? { sha, at: new Date().toISOString() } : stillDue;
  await saveLedger(vault, place, { ...ledger, intake, backup });
}
