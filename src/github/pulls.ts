import { type Api, unless } from './api.ts';

export interface Pull {
  number: number;
  headSha: string;
}

interface PullData {
  number: number;
  merged_at: string | null;
  head: { sha: string; repo: { id: number } | null };
  base: { ref: string; repo: { id: number } };
}

/** Each commit costs a request, of the 1,000 an hour that the token has. */
const MOST_COMMITS = 30;

const isFromHere = ({ head, base }: PullData): boolean => head.repo?.id === base.repo.id;
const toPull = ({ number, head }: PullData): Pull => ({ number, headSha: head.sha });

/** The commits after `since` up to `sha`, or 'behind' when `sha` is the older. None when history was rewritten. */
export async function commitsSince(api: Api, since: string, sha: string): Promise<string[] | 'behind'> {
  const query = { ...api.repo, basehead: `${since}...${sha}` };
  const comparison = await unless([404], api.octokit.rest.repos.compareCommitsWithBasehead(query));
  if (comparison?.data.status === 'behind') return 'behind';
  return comparison?.data.commits.map((commit) => commit.sha) ?? [];
}

/** The repository's own pull requests that merged these commits into `branch`, first merged first. */
export async function mergedPulls(api: Api, commits: string[], branch: string): Promise<Pull[]> {
  const { listPullRequestsAssociatedWithCommit: list } = api.octokit.rest.repos;
  const newest = [...new Set(commits)].slice(-MOST_COMMITS);
  const answers = await Promise.all(newest.map((commit_sha) => unless([404, 422], list({ ...api.repo, commit_sha }))));
  const pulls = new Map(answers.flatMap((answer) => answer?.data ?? []).map((pull) => [pull.number, pull]));
  return [...pulls.values()]
    .filter((pull) => pull.merged_at && pull.base.ref === branch && isFromHere(pull))
    .sort((a, b) => String(a.merged_at).localeCompare(String(b.merged_at)))
    .map(toPull);
}

/**
 * The repository's own pull requests in a merge group, first queued first, and the branch's commit under them.
 * A queue branch is named `pr-<number>-<parent commit>`, and that commit is the head of the entry ahead of it.
 */
export async function queuedPulls(api: Api, groupRef: string): Promise<{ pulls: Pull[]; baseSha?: string }> {
  const { git, pulls } = api.octokit.rest;
  const folder = groupRef.slice('refs/'.length, groupRef.lastIndexOf('/') + 1);
  const queue = await unless([404], git.listMatchingRefs({ ...api.repo, ref: folder }));
  const refByHead = new Map(queue?.data.map(({ ref, object }) => [object.sha, ref]));
  const numbers: number[] = [];
  let baseSha: string | undefined;
  for (let entry = queueEntry(groupRef); entry && !numbers.includes(entry.number); ) {
    numbers.unshift(entry.number);
    baseSha = entry.parent;
    entry = queueEntry(refByHead.get(entry.parent));
  }
  const answers = await Promise.all(numbers.map((pull_number) => pulls.get({ ...api.repo, pull_number })));
  return { pulls: answers.flatMap(({ data }) => (isFromHere(data) ? [toPull(data)] : [])), baseSha };
}

function queueEntry(ref = ''): { number: number; parent: string } | undefined {
  const [, number, parent] = /\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return parent ? { number: Number(number), parent } : undefined;
}
