import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Artifacts } from './github/artifacts.js';
import { Blobs } from './github/blobs.js';
import { Cache } from './github/cache.js';
import { Repository } from './github/repository.js';
import { Rest } from './github/rest.js';

const FAULTS = {
  down: { status: 500, json: { msg: 'internal error', message: 'Server Error' } },
  throttled: { status: 429, json: { msg: 'too many requests', message: 'Too many requests' } },
  hung: undefined,
};

/**
 * GitHub's cache, artifact and REST services on loopback, until the test `t` ends.
 * `faults.cache`, `faults.artifacts` and `faults.rest` can each be set to 'down', 'throttled' or 'hung'.
 */
export async function startGitHub(t) {
  const blobs = new Blobs();
  const [repository, cache, artifacts] = [new Repository(), new Cache(blobs), new Artifacts(blobs)];
  const runs = [];
  const github = {
    repository,
    cache,
    artifacts,
    rest: new Rest(repository, artifacts),
    faults: {},
    /** A workflow run for an event. Jobs that share it share its artifacts. */
    startRun(event) {
      const id = runs.length + 1;
      const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:run-${id}:job` })).toString('base64url');
      runs.push({ id, event, token: `e30.${claims}.` });
      return runs.at(-1);
    },
  };

  function route(request, authorization) {
    if (request.path.startsWith('/blob/')) return blobs.answer(request);
    const run = runs.find(({ token }) => authorization?.endsWith(token));
    const [, kind, method] = /^\/twirp\/.*\.(Cache|Artifact)Service\/(\w+)$/.exec(request.path) ?? [];
    const service = { Cache: 'cache', Artifact: 'artifacts' }[kind] ?? 'rest';
    if (github.faults[service]) return FAULTS[github.faults[service]];
    if (service === 'rest') return github.rest.answer(request, run);
    return github[service][method](JSON.parse(request.body), run, github.url);
  }

  const server = createServer(async (incoming, response) => {
    const { origin, pathname: path, searchParams } = new URL(incoming.url, github.url);
    const body = await buffer(incoming).catch(() => undefined);
    const request = { method: incoming.method, origin, path, query: Object.fromEntries(searchParams), body };
    const reply = body && route(request, incoming.headers.authorization);
    if (!reply) return;
    if (reply.json) response.setHeader('content-type', 'application/json');
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.body ?? JSON.stringify(reply.json));
  }).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}
