// A folder in which Rote and @playwright/test run side by side, with the same browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, environment, makeProject, ROOT } from '../../support/project.js';
import { timeProcess } from './timing.js';

export const BROWSER = process.env.ROTE_BROWSER ?? ['/usr/bin/chromium', '/usr/bin/google-chrome'].find(existsSync);
const PLAYWRIGHT = join(ROOT, 'node_modules/@playwright/test/cli.js');

const CONFIG = `export default {
  fullyParallel: true,
  reporter: 'line',
  use: { baseURL: process.env.BASE_URL, launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
};`;

/** Stands in for a test's context, so that the tests' own projects and sites serve here too. */
export const lifetime = { signal: new AbortController().signal, after: (end) => process.once('exit', end) };

export function makeBench(files) {
  const project = makeProject(lifetime, {
    'package.json': { type: 'module' },
    'playwright.config.js': CONFIG,
    ...files,
  });
  symlinkSync(join(ROOT, 'node_modules'), project.path('node_modules'));
  const env = { ...environment(project.home), ROTE_BROWSER: BROWSER, CHROMIUM_PATH: BROWSER };
  return {
    project,
    forget: () => rmSync(project.path('.rote'), { recursive: true, force: true }),
    command: (args, options) =>
      timeProcess([...(options?.node ?? []), CLI, ...args], { cwd: project.dir, env, ...options }),
    /** `cache` is the outcome that every test must have, or the time is not of what it is said to be. */
    async rote(url, args, { cache, ...options } = {}) {
      const run = await this.command(['run', '--agent', '--base-url', url, ...args], options);
      const events = run.stdout.split('\n').filter(Boolean).map(JSON.parse);
      const other = events.find((event) => event.type === 'run_end' && cache && event.cache !== cache);
      if (other) throw new Error(`${other.test} was a ${other.cache}, not a ${cache}.`);
      return { ...run, events };
    },
    playwright: (url, args, options) =>
      timeProcess([PLAYWRIGHT, 'test', ...args], { cwd: project.dir, env: { ...env, BASE_URL: url }, ...options }),
  };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** `start(port)` gives the command, its arguments and any more environment. */
export async function withServer(start, use) {
  const port = await freePort();
  const [command, args, env] = start(port);
  const server = spawn(command, args, { stdio: 'ignore', env: { ...process.env, ...env } });
  const ended = once(server, 'exit');
  const url = `http://127.0.0.1:${port}`;
  try {
    for (let tries = 0; !(await fetch(url).then(Boolean, () => false)); tries++) {
      if (server.exitCode !== null || tries > 3000) throw new Error(`${command} did not start.`);
      await sleep(100);
    }
    return await use(url);
  } finally {
    server.kill();
    await ended;
  }
}

export const withShop = (use, env = {}) =>
  withServer((port) => [process.execPath, [join(ROOT, 'examples/shop/server.js')], { PORT: port, ...env }], use);
