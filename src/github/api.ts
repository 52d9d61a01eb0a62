import type { getOctokit } from '@actions/github';

/** The REST client, and the repository that every call is about. */
export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

export async function connect(token: string, repository: string): Promise<Api> {
  const { getOctokit } = await import('@actions/github');
  const [owner = '', repo = ''] = repository.split('/');
  return { octokit: getOctokit(token), repo: { owner, repo } };
}

export const statusOf = (error: unknown): number | undefined => (error as { status?: number }).status;

/** The answer, or undefined when GitHub gives one of these statuses. */
export async function unless<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return undefined;
    throw error;
  }
}
