import { keepComment } from '../github/comment.ts';
import type { Keys } from '../journal/keys.ts';
import { type CommentOptions, MOST_BYTES, renderComment } from '../report/comment.ts';
import { EMPTY_LEDGER, type Ledger, lastFinished, withRun } from '../store/ledger.ts';
import type { Outcome } from '../store/outcome.ts';
import { suiteIdOf } from '../store/places.ts';
import { type Restored, restore } from '../store/restore.ts';
import { isBackupDue, save } from '../store/save.ts';
import type { Services } from '../store/services.ts';
import { uploadShard } from '../store/shards.ts';
import type { Vault } from '../store/vault.ts';
import { Totals } from '../vocabulary/events.ts';
import { mergeShards } from './job-merge.ts';
import { type Audience, runTests } from './job-tests.ts';
import type { Settings } from './settings.ts';

/** One step of a workflow. */
export interface Job {
  settings: Settings;
  /** What scopes the suite's packs, artifacts and comment, and whether the user chose it. */
  name: { text: string; isShown: boolean };
  /** With none, no journals are kept. */
  keys?: Keys;
  /** Run no tests, and put the shards' results together. */
  merges: boolean;
  comments: boolean;
}

export interface JobEnd extends Outcome {
  baseline?: Totals;
  /** The job summary's markdown. */
  summary: string;
}

/** Restore, run, save, report. */
export async function runJob(job: Job, services: Services, audience: Audience): Promise<JobEnd> {
  const { settings, keys } = job;
  const suiteId = suiteIdOf(job.name.text);
  const vault = keys && { services, suiteId, keys };
  const store = vault && { keys: vault.keys, restoring: restore(vault) };
  void loadClients(job, services, vault, store?.restoring);

  const outcome = job.merges
    ? await mergeShards(services, suiteId, audience.listen)
    : await runTests(settings, store, audience);

  const restored = await store?.restoring;
  const ledger = settings.shard ? undefined : ledgerAfter(outcome, services, restored);
  const options = commentOptions(job, services, outcome, settings.shard ? undefined : restored, ledger);
  const render = (mostBytes: number): string =>
    renderComment([...outcome.results, outcome.end], { ...options, notes: services.patience.troubles(), mostBytes });

  const pull = commentedPull(job, services);
  await Promise.all([
    settings.shard && uploadShard(services, suiteId, settings.shard, outcome),
    vault && restored?.own && ledger && save(vault, restored, restored.own, outcome, ledger),
    pull && !audience.signal.aborted && comment(services, { pull, suiteId, body: render(MOST_BYTES.comment) }),
  ]);
  return { ...outcome, baseline: options.baseline?.totals, summary: render(MOST_BYTES.summary) };
}

/** Loads, while the tests run, what the end of the job is known to need. */
async function loadClients(job: Job, services: Services, vault?: Vault, restoring?: Promise<Restored>): Promise<void> {
  const own = (await restoring)?.own;
  const backsUp = vault && own && own.entries.length > 0 && isBackupDue(vault, own);
  if (services.context.hasArtifacts && (backsUp || job.settings.shard)) void services.prepare('artifact');
  if (commentedPull(job, services)) void services.prepare('rest');
}

function commentedPull({ comments, settings }: Job, { context: { subject } }: Services): number | undefined {
  return comments && !settings.shard && subject.kind === 'pull' && !subject.isOutside ? subject.number : undefined;
}

function comment(services: Services, content: { pull: number; suiteId: string; body: string }): Promise<unknown> {
  return services.rest('write the comment', 'pull-requests: write', (api) =>
    keepComment(api, { ...content, sha: services.context.sha }),
  );
}

function ledgerAfter({ end, problem }: Outcome, { context }: Services, restored?: Restored): Ledger | undefined {
  if (!restored?.own) return undefined;
  const run = { sha: context.sha, at: new Date().toISOString(), finished: !problem, totals: Totals.parse(end) };
  return withRun(restored.own.ledger ?? EMPTY_LEDGER, run);
}

function commentOptions(
  { name, settings: { shard } }: Job,
  { context }: Services,
  { folder, problem }: Outcome,
  restored?: Restored,
  ledger?: Ledger,
): CommentOptions {
  const { subject, branch, repositoryUrl, sha, runUrl } = context;
  const last = lastFinished(restored?.branchLedger);
  const isTotalKnown = subject.kind === 'pull' && restored?.own?.mayReplace.ledger;
  return {
    name: [name.isShown && name.text, shard && `shard ${shard.index}/${shard.count}`].filter(Boolean).join(', '),
    problem,
    baseline: last && { branch, totals: last.totals },
    soFar: isTotalKnown ? ledger?.total : undefined,
    commit: { repositoryUrl, sha, folder },
    links: { Run: runUrl },
  };
}
