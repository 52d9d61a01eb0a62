// Runs the shop's suite through a pull request's life: recorded, replayed, stale and healed.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { styleText } from 'node:util';
import { renderComment } from '../src/report/comment.ts';
import { terminalReporter } from '../src/report/terminal.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const SHOP = fileURLToPath(new URL('shop', import.meta.url));
const JOURNALS = '.rote/demo';
const RENAMED = 'Complete order';

const { ANTHROPIC_API_KEY: _, ...withoutModel } = process.env;
const env = { ...withoutModel, ROTE_SIGNING_KEY: randomUUID() };

function announce(title) {
  console.log(`\n${process.stdout.hasColors?.() ? styleText(['bold', 'cyan'], title) : title}\n`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Shows one run as `rote run` would, and gives its events. The demo stops unless the run ends as its title says. */
async function show(title, { flags = [], button, expected }) {
  announce(title);
  const port = await freePort();
  const app = ['--start', 'node server.js', '--base-url', `http://127.0.0.1:${port}`];
  const suite = ['tests', '--variables-file', 'tests/variables.json', '--cache-dir', JOURNALS];
  const rote = spawn(process.execPath, [CLI, 'run', '--agent', ...suite, ...app, ...flags], {
    cwd: SHOP,
    env: { ...env, PORT: port, ORDER_BUTTON: button },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const report = terminalReporter(process.stdout);
  const events = [];
  for await (const line of createInterface(rote.stdout)) {
    events.push(JSON.parse(line));
    report(events.at(-1));
  }
  if (Object.entries(expected).some(([total, count]) => events.at(-1)?.[total] !== count)) {
    console.error(`\nThe demo stopped: this run should have ended with ${JSON.stringify(expected)}.`);
    process.exit(1);
  }
  return events;
}

rmSync(join(SHOP, JOURNALS), { recursive: true, force: true });

await show('1. The first run works each step out from its words, and records it', {
  expected: { failed: 0, hits: 0 },
});
const onMain = await show('2. The second run replays the signed journals', {
  expected: { failed: 0, misses: 0, healed: 0 },
});
await show(`3. A pull request renames "Place order" to "${RENAMED}", and strict mode fails it`, {
  flags: ['--strict-cache'],
  button: RENAMED,
  expected: { failed: 1, stale: 1 },
});
const onPullRequest = await show('4. Without strict mode the step heals, with no model', {
  button: RENAMED,
  expected: { failed: 0, healed: 1 },
});

announce('5. The Action would leave this comment on the pull request');
console.log(renderComment(onPullRequest, { baseline: { branch: 'main', totals: onMain.at(-1) } }));
console.log(`The tests are in examples/shop/tests, and their journals in examples/shop/${JOURNALS}.`);
