// Runs tables of cases through the built CLI in a real browser. Each case has a site of its own.
import assert from 'node:assert/strict';
import { setMaxListeners } from 'node:events';
import { after, describe, test } from 'node:test';
import { makeProject, markdown } from './project.js';
import { SharedRuns } from './shared-runs.js';
import { startSite } from './site.js';

export const PASSWORD = 'plum/Qx7 "tart"&9+é';

const OWN_SITE = /\{\{site\d+\}\}/g;

// A run that must pass gets time for a busy machine. One that must fail mostly waits, so many go at once.
const PATIENT = ['--step-timeout', '20', '--concurrency', '3'];
const BRISK = ['--step-timeout', '2', '--concurrency', '5'];

/** `post` is what a page really does, `show` is what it says, and `elsewhere` is the same site on another origin. */
const PRELUDE = `<!doctype html><html lang="en"><title>Harbour</title><script>
  const post = (route, body = '') => fetch('/api/' + route, { method: 'POST', body: String(body) });
  const show = (text) => { document.querySelector('#said').textContent = text; };
  const elsewhere = location.origin.replace('127.0.0.1', 'localhost');
</script><body>`;

export const html = (body) => `${PRELUDE}${body}<p id="said"></p>`;

/**
 * `table` maps a test's name to `{ steps, rounds }`, and optionally `front` (front matter), `files` (beside the test)
 * and `flags` (or a function that gives them from the site). Steps follow one that opens the site, so without front matter the first is on line 3.
 *
 * A round is one run. It serves `page` at / and `pages` as site.js does, may override `steps` and `flags`, and may
 * change the journal's text with `tamper`. It expects `status`, `cache`, and `sent`: the writes that reach the server,
 * as 'route body'. One that does not pass expects `message` at step number `at`, by default the last. `heals`,
 * `sources`, `miss_reason` and `final_state` are compared if given, and `also` is called with all that was seen.
 */
export function cases(title, table) {
  describe(title, { concurrency: true }, () => {
    const { signal } = new AbortController();
    setMaxListeners(0, signal);
    const project = makeProject({ after, signal });
    const runs = new SharedRuns(project);
    Object.assign(runs.variables, { username: 'imke', password: PASSWORD });
    for (const [index, [name, { rounds, ...shared }]] of Object.entries(table).entries()) {
      test(name, async (t) => {
        const site = await startSite(t, {});
        runs.variables[`site${index}`] = site.url;
        const stage = { project, runs, site, index, path: `case${index}/it_test.md`, served: {} };
        for (const [number, round] of rounds.entries()) await play(stage, { ...shared, ...round }, number + 1);
      });
    }
  });
}

function serve(stage, { page, pages }) {
  const entries = Object.entries({ '/': page, 'POST *': { json: {} }, ...pages });
  const removed = Object.keys(stage.served).map((path) => [path, undefined]);
  stage.served = Object.fromEntries(
    entries.map(([path, reply]) => [path, typeof reply === 'string' ? html(reply) : reply]),
  );
  stage.site.swap({ ...Object.fromEntries(removed), ...stage.served });
}

function writeFiles({ project, index }, { steps, front, files }) {
  const text = `${front ? `---\n${front}\n---\n` : ''}${markdown('A case', ['Open {{site}}', ...steps])}`;
  for (const [name, content] of Object.entries({ ...files, 'it_test.md': text })) {
    project.write({ [`case${index}/${name}`]: content.replaceAll('{{site}}', `{{site${index}}}`) });
  }
}

const journalsOf = ({ project, path }) => Object.entries(project.journals()).filter(([, text]) => text.includes(path));

async function play(stage, round, number) {
  const { project, runs, site, path } = stage;
  serve(stage, round);
  writeFiles(stage, round);
  for (const [name, text] of round.tamper ? journalsOf(stage) : []) {
    project.write({ [`.rote/journals/${name}`]: round.tamper(text) });
  }
  const mustPass = round.status === 'passed';
  const before = mustPass ? undefined : journalsOf(stage);
  const pace = mustPass || round.isPatient ? PATIENT : BRISK;
  const flags = typeof round.flags === 'function' ? round.flags(site) : round.flags;
  const run = await runs.run(path, [...pace, ...(flags ?? [])]);
  const result = run.results[path];
  assert.ok(result, `Round ${number} has no result: ${run.stderr}`);

  const [seen, expected] = [observed(result, site), expectationsOf(round)];
  const compared = Object.fromEntries(Object.keys(expected).map((key) => [key, seen[key]]));
  if (expected.message instanceof RegExp && expected.message.test(seen.message)) compared.message = expected.message;
  assert.deepEqual({ round: number, ...compared }, { round: number, ...expected });
  if (!mustPass) assert.deepEqual(journalsOf(stage), before, 'A test that does not pass leaves its journal alone');
  round.also?.({ result, run, site, project, journals: journalsOf(stage).map(([, text]) => text) });
}

function observed(result, site) {
  const { port } = new URL(site.url);
  const writes = site.requests.filter(({ method }) => !['GET', 'HEAD', 'OPTIONS'].includes(method));
  return {
    ...result,
    sent: writes.map(({ path, body }) => `${path.replace(/^\/api\//, '')} ${body}`.trim()),
    message: result.failure?.message.replaceAll(`:${port}`, ':PORT').replace(OWN_SITE, '{{site}}'),
    failedStep: result.failure?.text.replace(OWN_SITE, '{{site}}'),
    sources: result.steps.slice(1).map(({ source }) => source),
    heals: result.heals.map(({ kind, before, after: now }) => `${kind}: ${before} > ${now}`),
  };
}

/** `sent: null` leaves the writes to `also`. */
function expectationsOf({ status, cache, message, sent = [], steps, at = steps.length, ...round }) {
  const { sources, miss_reason, final_state, heals = [] } = round;
  const given = Object.entries({ cache, sent, sources, miss_reason, final_state }).filter(([, value]) => value);
  const failedStep = status === 'passed' ? undefined : steps[at - 1];
  return { status, message, failedStep, heals, ...Object.fromEntries(given) };
}
