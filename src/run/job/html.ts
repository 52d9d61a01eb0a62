import type { Context } from '../../github/context.ts';
import type { ChartedRun } from '../../report/html-chart.ts';
import { Album } from '../../store/album.ts';
import type { Outcome } from '../../store/outcome.ts';
import { orNothing } from '../../store/patience.ts';
import type { Restored } from '../../store/restore.ts';
import type { Services } from '../../store/services.ts';
import type { Job } from './settings.ts';

/** A shard leaves it to the merge job. */
export const uploadsHtml = ({ reports, settings }: Job, { hasArtifacts }: Context): boolean =>
  reports && hasArtifacts && !settings.shard;

/** Uploads the HTML report, and gives its address. */
export async function uploadHtml(
  { name }: Job,
  services: Services,
  suiteId: string,
  outcome: Outcome,
  restored?: Restored,
): Promise<string | undefined> {
  const { repository, sha, runUrl } = services.context;
  const { renderHtml } = await import('../../report/html.ts');
  const { steps, results, end, problem, pictures } = outcome;
  const at = new Date().toISOString();
  const page = renderHtml([...steps, ...results, end], {
    about: [repository, ...(name.isShown ? [name.text] : []), sha.slice(0, 7)],
    at,
    problem,
    album: new Album(pictures),
    history: [...earlierRuns(restored), { sha, at, totals: end }],
  });
  const uploaded = await services.transfer('artifact', 'upload the report', (courier) =>
    courier.run('uploadArtifact', `${suiteId}-report.html`, page),
  );
  const id = orNothing(uploaded);
  return id === undefined ? undefined : `${runUrl}/artifacts/${id}`;
}

/** For a pull request, its own among those of its base branch. For a branch the two ledgers are one. */
function earlierRuns(restored: Restored | undefined): ChartedRun[] {
  const ledgers = new Set([restored?.branchLedger, restored?.own?.ledger]);
  return [...ledgers].flatMap((ledger) => ledger?.runs ?? []).sort((a, b) => (a.at < b.at ? -1 : 1));
}
