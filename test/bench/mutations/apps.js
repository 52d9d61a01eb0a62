// The apps under test, and their processes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freeUrl } from '../../support/app.js';
import { ROOT } from '../../support/project.js';

function ownApp(path, more) {
  const folder = join(ROOT, path);
  return { name: basename(folder), folder, command: () => [process.execPath, join(folder, 'server.js')], ...more };
}

/** Each visitor of these has data of their own, so their tests can run at once and in any order. */
export const OWN_APPS = [
  ownApp('examples/shop', { variablesFile: join(ROOT, 'examples/shop/tests/variables.json') }),
  ownApp('test/bench/mutations/apps/board', { graphql: '/graphql' }),
  ownApp('test/bench/mutations/apps/gazette', { beacons: /^\/(b|analytics\/events)$/ }),
];

/** A folder with `tests/`, `vars.json` and a program `serve old PORT` that starts the app with fresh data. */
export function givenApp(path) {
  const folder = resolve(path);
  const command = (port) => [join(folder, 'serve'), 'old', String(port)];
  return { name: basename(folder), folder, command, variablesFile: join(folder, 'vars.json'), sharesData: true };
}

/** Calls `use` with the app and its `port`, while it runs with fresh data. */
export async function withApp(app, use) {
  const port = Number(new URL(await freeUrl()).port);
  const [program, ...args] = app.command(port);
  const { PATH, HOME } = process.env;
  const child = spawn(program, args, { env: { PATH, HOME, PORT: port, ...app.env }, stdio: 'ignore' });
  const ended = once(child, 'exit');
  const stop = () => child.kill();
  process.once('exit', stop);
  try {
    while (!(await fetch(`http://127.0.0.1:${port}`).catch(() => undefined))) {
      if (child.exitCode !== null) throw new Error(`${app.name} did not start.`);
      await sleep(100);
    }
    return await use({ ...app, port });
  } finally {
    process.off('exit', stop);
    stop();
    await ended;
  }
}
