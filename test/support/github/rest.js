const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const LONGEST_COMMENT = 65_536;
const REQUESTS_AN_HOUR = 1000;
const NOT_FOUND = { status: 404, json: { message: 'Not Found' } };
const FORBIDDEN = { status: 403, json: { message: 'Resource not accessible by integration' } };

/** The calls that Rote makes to GitHub's API, as a workflow's token gets them answered. */
export class Rest {
  /** `{ id, pull, user, body }`, oldest first. */
  comments = [];
  requests = 0;
  /** Permissions that the workflow did not grant: 'actions', or 'comments' for writing them. */
  denied = [];

  constructor(repository, artifacts) {
    this.repository = repository;
    this.artifacts = artifacts;
  }

  addComment(pull, body, user = BOT) {
    const comment = { id: this.comments.length + 1, pull, user, body };
    this.comments.push(comment);
    return comment;
  }

  answer(request, run) {
    if (++this.requests > REQUESTS_AN_HOUR) return { status: 403, json: { message: 'API rate limit exceeded' } };
    const line = `${request.method} ${decodeURIComponent(request.path).replace('/repos/acme/shop', '')}`;
    if (line.includes('/actions/') && this.denied.includes('actions')) return FORBIDDEN;
    for (const [pattern, answer] of this.#routes(request, run)) {
      const match = pattern.exec(line);
      if (match) return answer(...match.slice(1));
    }
    return NOT_FOUND;
  }

  #routes(request, run) {
    const { repository, artifacts } = this;
    const pull = (number) => repository.pulls[number - 1];
    const write = (save) => {
      const { body } = JSON.parse(request.body);
      if (run?.event.isReadOnly || this.denied.includes('comments')) return FORBIDDEN;
      return body.length > LONGEST_COMMENT
        ? { status: 422, json: { message: 'Body is too long' } }
        : { json: save(body) };
    };
    const commentsOn = (number) => this.comments.filter((comment) => comment.pull === Number(number));
    const pullsWith = (sha) => repository.pulls.filter(({ commits, landed }) => [...commits, ...landed].includes(sha));
    const download = (id) => request.origin + artifacts.all.find((artifact) => artifact.id === Number(id)).blob.path;
    return [
      [/^GET \/user$/, () => FORBIDDEN],
      [/^POST \/graphql$/, () => ({ json: { data: { viewer: BOT } } })],
      [/^GET \/issues\/(\d+)\/comments$/, (number) => paged(commentsOn(number), request)],
      [/^POST \/issues\/(\d+)\/comments$/, (number) => write((body) => this.addComment(Number(number), body))],
      [/^PATCH \/issues\/comments\/(\d+)$/, (id) => write((body) => Object.assign(this.comments[id - 1], { body }))],
      [/^GET \/pulls\/(\d+)$/, (number) => ({ json: repository.describe(pull(number)) })],
      [/^GET \/pulls\/(\d+)\/commits$/, (number) => paged(asCommits(pull(number).commits), request)],
      [/^GET \/commits\/(\w+)\/pulls$/, (sha) => ({ json: pullsWith(sha).map((one) => repository.describe(one)) })],
      [/^GET \/compare\/(\w+)\.\.\.(\w+)$/, (from, to) => this.#compare(from, to)],
      [/^GET \/git\/matching-refs\/(.+)$/, (prefix) => this.#refs(`refs/${prefix}`)],
      [/^GET \/actions\/artifacts$/, () => ({ json: { artifacts: artifacts.describe(request.query.name) } })],
      [/^GET \/actions\/artifacts\/(\d+)\/zip$/, (id) => ({ status: 302, headers: { location: download(id) } })],
    ];
  }

  #refs(prefix) {
    const refs = this.repository.queue.filter(({ ref }) => ref.startsWith(prefix));
    return { json: refs.map(({ ref, sha }) => ({ ref, object: { sha } })) };
  }

  #compare(from, to) {
    const line = Object.values(this.repository.branches).find((shas) => shas.includes(from) && shas.includes(to));
    if (!line) return NOT_FOUND;
    const [start, end] = [line.indexOf(from), line.indexOf(to)];
    return { json: { status: end < start ? 'behind' : 'ahead', commits: asCommits(line.slice(start + 1, end + 1)) } };
  }
}

const asCommits = (shas) => shas.map((sha) => ({ sha }));

function paged(items, { origin, path, query }) {
  const [page, size] = [Number(query.page ?? 1), Math.min(100, query.per_page ?? 30)];
  const next = `<${origin}${path}?per_page=${size}&page=${page + 1}>; rel="next"`;
  return {
    json: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: next } : {},
  };
}
