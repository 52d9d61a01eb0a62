// The story of a job: restore, run, save, report.
import type { Context } from '../../github/context.ts';
import { EMPTY_LEDGER, type Ledger, lastFinished, withRun } from '../../store/ledger.ts';
import type { Outcome } from '../../store/outcome.ts';
import { suiteIdOf } from '../../store/places.ts';
import { type Holding, type Restored, restore } from '../../store/restore.ts';
import { isBackupDue, save } from '../../store/save.ts';
import type { Services } from '../../store/services.ts';
import { uploadShard } from '../../store/shards.ts';
import type { Vault } from '../../store/vault.ts';
import { Totals } from '../../vocabulary/events.ts';
import { uploadHtml, uploadsHtml } from './html.ts';
import { mergeShards } from './merge.ts';
import { comment, commentedPull, markdownOf, reportOf } from './report.ts';
import type { Job } from './settings.ts';
import { type Audience, runTests } from './tests.ts';

export interface JobEnd extends Outcome {
  baseline?: Totals;
  /** The job summary's markdown. */
  summary: string;
  /** What was restored, saved and left alone, for the log. */
  remarks: string[];
}

export async function runJob(job: Job, services: Services, audience: Audience): Promise<JobEnd> {
  const { settings, keys } = job;
  const { context } = services;
  const suiteId = suiteIdOf(job.name.text);
  const vault = keys && { services, suiteId, keys };
  const store = vault && { keys: vault.keys, restoring: restore(vault) };
  void loadClients(job, services, vault, store?.restoring);

  const outcome = job.merges
    ? await mergeShards(services, suiteId, audience.listen)
    : await runTests(settings, store, audience);

  // A shard is only a part: it has no baseline, and leaves the saving to the merge job.
  const restored = await store?.restoring;
  const whole = settings.shard ? undefined : restored;
  const last = lastFinished(whole?.branchLedger);
  const baseline = last && { branch: context.branch, totals: last.totals };
  const ledger = whole?.own && ledgerAfter(outcome, context, whole.own);
  const report = reportOf(job, context, outcome, {
    baseline,
    ledger: whole?.own?.mayReplace.ledger ? ledger : undefined,
  });

  const pull = audience.signal.aborted ? undefined : commentedPull(job, context);
  const publish = async () => {
    const hasHtml = uploadsHtml(job, context) && !audience.signal.aborted;
    const url = hasHtml && (await uploadHtml(job, services, suiteId, outcome, restored));
    if (url) report.options.links = { Report: url, ...report.options.links };
    return pull && comment(services, suiteId, pull, report);
  };
  const [saved, commented] = await Promise.all([
    vault && whole && ledger && save(vault, whole, outcome, ledger),
    publish(),
    settings.shard && uploadShard(services, suiteId, settings.shard, outcome),
  ]);
  const remarks = [
    restored && `Journals: ${restored.journals.size} restored, ${saved ?? 'none'} saved to the cache.`,
    commented === 'outdated' && 'The comment was left alone, because the pull request has a newer commit.',
  ].filter((remark) => typeof remark === 'string');
  return { ...outcome, baseline: baseline?.totals, summary: markdownOf(report, services, 'summary'), remarks };
}

/** Loads, while the tests run, what the end of the job is known to need. */
async function loadClients(job: Job, services: Services, vault?: Vault, restoring?: Promise<Restored>): Promise<void> {
  const own = (await restoring)?.own;
  const backsUp = vault && own && own.entries.length > 0 && isBackupDue(vault, own);
  const uploads = backsUp || job.reports || job.settings.shard;
  if (services.context.hasArtifacts && uploads) void services.prepare('artifact');
  if (commentedPull(job, services.context)) void services.prepare('rest');
}

function ledgerAfter({ end, problem }: Outcome, { sha }: Context, { ledger = EMPTY_LEDGER }: Holding): Ledger {
  return withRun(ledger, { sha, at: new Date().toISOString(), finished: !problem, totals: Totals.parse(end) });
}
