import { readFileSync } from 'node:fs';

/** The parts of a webhook's payload that Rote reads. */
interface Payload {
  commits?: { id: string }[];
  repository?: { default_branch?: string };
  pull_request?: {
    number: number;
    head?: { sha?: string; repo?: { full_name?: string } | null };
    base?: { ref?: string; sha?: string };
  };
  merge_group?: { base_ref: string; head_ref: string };
  workflow_run?: { event: string; head_sha: string };
}

export type Subject =
  /** `isOutside` is for forks and Dependabot, whose runs have no secrets and a read-only token. */
  | { kind: 'pull'; number: number; isOutside: boolean; baseSha?: string }
  | { kind: 'branch'; pushed: string[] }
  | { kind: 'queue'; ref: string }
  | { kind: 'other' };

/** What this job is testing, and where. */
export interface Context {
  subject: Subject;
  /** The branch that is tested, or that a pull request or the merge queue is heading for. */
  branch: string;
  defaultBranch: string;
  /** For a pull request, its head and not GitHub's trial merge. */
  sha: string;
  /** `owner/name`. */
  repository: string;
  repositoryUrl: string;
  runUrl: string;
  /** GitHub Enterprise Server lacks the artifact service that the client speaks to. */
  hasArtifacts: boolean;
}

/** Other events, such as a comment, start on the default branch but often check out a pull request's code. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'deployment', 'deployment_status'];

const branchOf = (ref = ''): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];

export function readContext(env: NodeJS.ProcessEnv): Context {
  const payload: Payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {};
  const server = env.GITHUB_SERVER_URL || 'https://github.com';
  const repository = env.GITHUB_REPOSITORY ?? '';
  const named = payload.pull_request?.base?.ref ?? branchOf(payload.merge_group?.base_ref ?? env.GITHUB_REF);
  const defaultBranch = payload.repository?.default_branch ?? named ?? 'main';
  return {
    subject: subjectOf(payload, env),
    branch: named ?? defaultBranch,
    defaultBranch,
    sha: payload.pull_request?.head?.sha ?? env.GITHUB_SHA ?? '',
    repository,
    repositoryUrl: `${server}/${repository}`,
    runUrl: `${server}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    hasArtifacts: Boolean(env.ACTIONS_RESULTS_URL) && /\/\/github\.com$|\.(ghe\.com|localhost)$/.test(server),
  };
}

function subjectOf(payload: Payload, env: NodeJS.ProcessEnv): Subject {
  const { pull_request: pull, merge_group: group, workflow_run: earlier } = payload;
  if (pull) {
    const home = pull.head?.repo;
    // A fork that has been deleted is null.
    const isFork = home === null || (home?.full_name ?? env.GITHUB_REPOSITORY) !== env.GITHUB_REPOSITORY;
    const isOutside = isFork || env.GITHUB_ACTOR === 'dependabot[bot]';
    return { kind: 'pull', number: pull.number, isOutside, baseSha: pull.base?.sha };
  }
  if (group) return { kind: 'queue', ref: group.head_ref };
  const followsPush = earlier?.event === 'push' && earlier.head_sha === env.GITHUB_SHA;
  const testsBranch = followsPush || BRANCH_EVENTS.includes(env.GITHUB_EVENT_NAME ?? '');
  if (!testsBranch || !branchOf(env.GITHUB_REF)) return { kind: 'other' };
  return { kind: 'branch', pushed: (payload.commits ?? []).map(({ id }) => id) };
}
