import { type Api, unless } from './api.ts';

interface Comment {
  pull: number;
  /** The commit that the comment is about. */
  sha: string;
  /** Tells this suite's comment from another's. */
  suiteId: string;
  body: string;
}

/** Creates or updates the suite's one comment, unless the pull request has moved on to another commit. */
export async function keepComment(api: Api, { pull, sha, suiteId, body }: Comment): Promise<'kept' | 'outdated'> {
  const marker = `<!-- ${suiteId} -->`;
  const existing = await findOwn(api, pull, marker);
  // Asked last, to leave a newer run the least time to write in between.
  const current = await unless([404], api.octokit.rest.pulls.get({ ...api.repo, pull_number: pull }));
  if ((current?.data.head?.sha ?? sha) !== sha) return 'outdated';

  const { issues } = api.octokit.rest;
  const content = { ...api.repo, body: `${marker}\n${body}` };
  const updated = existing && (await unless([404], issues.updateComment({ ...content, comment_id: existing })));
  if (!updated) await issues.createComment({ ...content, issue_number: pull });
  return 'kept';
}

/** Anyone can quote the marker, so the author must be ours too. */
async function findOwn(api: Api, pull: number, marker: string): Promise<number | undefined> {
  const { paginate, rest } = api.octokit;
  let author: string | undefined;
  const query = { ...api.repo, issue_number: pull, per_page: 100 };
  for await (const page of paginate.iterator(rest.issues.listComments, query)) {
    for (const { id, user } of page.data.filter(({ body }) => body?.startsWith(marker))) {
      author ??= await ownLogin(api);
      if (user?.login === author) return id;
    }
  }
  return undefined;
}

/** REST names only a person's token; GraphQL names an app's. */
async function ownLogin({ octokit }: Api): Promise<string> {
  const person = await unless([401, 403, 404], octokit.rest.users.getAuthenticated());
  if (person?.data.login) return person.data.login;
  const app = await unless([401, 403, 404], octokit.graphql<{ viewer?: { login: string } }>('{ viewer { login } }'));
  return app?.viewer?.login ?? 'github-actions[bot]';
}
