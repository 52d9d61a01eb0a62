import { keepComment } from '../../github/comment.ts';
import type { Context } from '../../github/context.ts';
import { type CommentOptions, MOST_BYTES, renderComment } from '../../report/comment.ts';
import type { Ledger } from '../../store/ledger.ts';
import type { Outcome } from '../../store/outcome.ts';
import type { Services } from '../../store/services.ts';
import type { Job } from './settings.ts';

/** What a job's comment and summary are made from. */
export interface Report {
  outcome: Outcome;
  options: CommentOptions;
}

/** `ledger` is the job's own, with this run in it. */
export function reportOf(
  { name, settings: { shard } }: Job,
  { subject, repositoryUrl, sha, runUrl }: Context,
  outcome: Outcome,
  { baseline, ledger }: { baseline: CommentOptions['baseline']; ledger?: Ledger },
): Report {
  const options: CommentOptions = {
    name: [name.isShown && name.text, shard && `shard ${shard.index}/${shard.count}`].filter(Boolean).join(', '),
    problem: outcome.problem,
    baseline,
    soFar: subject.kind === 'pull' ? ledger?.total : undefined,
    commit: { repositoryUrl, sha, folder: outcome.folder },
    links: { Run: runUrl },
  };
  return { outcome, options };
}

export function markdownOf({ outcome, options }: Report, services: Services, where: keyof typeof MOST_BYTES): string {
  const notes = services.patience.troubles();
  return renderComment([...outcome.results, outcome.end], { ...options, notes, mostBytes: MOST_BYTES[where] });
}

/** The pull request on which this job comments, if any. */
export function commentedPull({ comments, settings }: Job, { subject }: Context): number | undefined {
  return comments && !settings.shard && subject.kind === 'pull' && !subject.isOutside ? subject.number : undefined;
}

export function comment(services: Services, suiteId: string, pull: number, report: Report) {
  const content = { pull, suiteId, sha: services.context.sha, body: markdownOf(report, services, 'comment') };
  return services.rest('write the comment', 'pull-requests: write', (api) => keepComment(api, content));
}
