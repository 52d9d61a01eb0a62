import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environment, makeProject, ROOT } from '../../support/project.js';
import { withApp } from '../mutations/apps.js';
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

export const withServer = (command, use, env) =>
  withApp({ name: 'The app', command, env }, ({ port }) => use(`http://127.0.0.1:${port}`));

export const withShop = (use, env) =>
  withServer(() => [process.execPath, join(ROOT, 'examples/shop/server.js')], use, env);
