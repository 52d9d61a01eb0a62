import type { Api } from './api.ts';
import type { Pull } from './pulls.ts';

export interface Artifact {
  id: number;
  bytes: number;
  runId: number;
  /** The head commit and branch of the run that uploaded it. */
  sha: string;
  branch: string;
}

/** Newest first. Any run can choose any name, so those of a fork's runs are left out. */
async function artifactsNamed(api: Api, name: string): Promise<Artifact[]> {
  const { data } = await api.octokit.rest.actions.listArtifactsForRepo({ ...api.repo, name, per_page: 100 });
  return data.artifacts
    .flatMap(({ id, expired, size_in_bytes: bytes, workflow_run: run }) => {
      if (expired || !run?.id || run.head_repository_id !== run.repository_id) return [];
      return [{ id, bytes, runId: run.id, sha: run.head_sha ?? '', branch: run.head_branch ?? '' }];
    })
    .sort((a, b) => b.id - a.id);
}

export async function artifactsOfBranch(api: Api, name: string, branch: string): Promise<Artifact[]> {
  return (await artifactsNamed(api, name)).filter((artifact) => artifact.branch === branch);
}

/** Those of its head commit. If that was never tested, as when it merged at once, those of its earlier commits. */
export async function artifactsOfPull(api: Api, name: string, pull: Pull): Promise<Artifact[]> {
  const artifacts = await artifactsNamed(api, name);
  const ofHead = artifacts.filter(({ sha }) => sha === pull.headSha);
  if (ofHead.length > 0 || artifacts.length === 0) return ofHead;
  const query = { ...api.repo, pull_number: pull.number, per_page: 100 };
  const commits = await api.octokit.paginate(api.octokit.rest.pulls.listCommits, query);
  return artifacts.filter((artifact) => commits.some(({ sha }) => sha === artifact.sha));
}
