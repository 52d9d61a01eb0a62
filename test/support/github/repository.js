import { createHash } from 'node:crypto';

export const REPOSITORY = { id: 1, full_name: 'acme/shop', default_branch: 'main' };
const FORK = { id: 2, full_name: 'visitor/shop' };

/** The history of a repository, and the events that it sends to workflows. */
export class Repository {
  #commits = 0;
  #merges = 0;
  /** The commits of each branch, oldest first. */
  branches = { main: [this.#sha()] };
  pulls = [];
  /** `{ ref, sha }` of each entry in the merge queue, first queued first. */
  queue = [];

  tip(branch = 'main') {
    return this.branches[branch].at(-1);
  }

  /** Pushes new commits to a branch, which starts from main if it is new. */
  push(branch = 'main', count = 1) {
    const added = Array.from({ length: count }, () => this.#sha());
    this.branches[branch] = [...(this.branches[branch] ?? this.branches.main), ...added];
    return this.#event('push', `refs/heads/${branch}`, added.at(-1), { commits: added.map((id) => ({ id })) });
  }

  /** An event other than a push that starts on main's tip, such as 'schedule'. */
  onMain(name) {
    return this.#event(name, 'refs/heads/main', this.tip(), {});
  }

  openPull({ fork = false, actor = 'a-member', base = 'main' } = {}) {
    const pull = { number: this.pulls.length + 1, fork, actor, base, commits: [], landed: [], mergedAt: null };
    this.pulls.push(pull);
    return pull;
  }

  /** Adds a commit to a pull request, or with `rebase` replaces all of its commits. */
  update(pull, { rebase = false } = {}) {
    pull.commits = [...(rebase ? [] : pull.commits), this.#sha()];
    const payload = { pull_request: this.describe(pull) };
    return {
      ...this.#event('pull_request', `refs/pull/${pull.number}/merge`, this.#sha(), payload),
      actor: pull.actor,
      base: pull.base,
      isReadOnly: pull.fork || pull.actor === 'dependabot[bot]',
      head: { sha: pull.commits.at(-1), branch: `change-${pull.number}`, repository: pull.fork ? FORK : REPOSITORY },
    };
  }

  /** Only a merge commit keeps the pull request's own commits. */
  merge(pull, method = 'squash') {
    const kept = method === 'merge' ? pull.commits : [];
    this.branches[pull.base].push(...kept);
    const event = this.push(pull.base, method === 'rebase' ? pull.commits.length : 1);
    event.payload.commits.unshift(...kept.map((id) => ({ id })));
    pull.landed = event.payload.commits.map(({ id }) => id);
    pull.mergedAt = new Date(Date.UTC(2027, 0, 1, 0, ++this.#merges)).toISOString();
    return event;
  }

  enqueue(pull) {
    const parent = this.queue.at(-1)?.sha ?? this.tip();
    const entry = { ref: `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${parent}`, sha: this.#sha() };
    this.queue.push(entry);
    const group = { base_ref: 'refs/heads/main', base_sha: parent, head_ref: entry.ref, head_sha: entry.sha };
    return this.#event('merge_group', entry.ref, entry.sha, { merge_group: group });
  }

  /** A pull request as the API and webhooks give it. */
  describe({ number, fork, base, commits, mergedAt }) {
    return {
      number,
      merged_at: mergedAt,
      head: { sha: commits.at(-1), ref: `change-${number}`, repo: fork ? FORK : REPOSITORY },
      base: { sha: this.tip(base), ref: base, repo: REPOSITORY },
    };
  }

  #event(name, ref, sha, payload) {
    const head = { sha, branch: ref.replace('refs/heads/', ''), repository: REPOSITORY };
    return { name, ref, sha, head, actor: 'a-member', payload: { repository: REPOSITORY, ...payload } };
  }

  #sha() {
    return createHash('sha1')
      .update(`commit ${this.#commits++}`)
      .digest('hex');
  }
}
