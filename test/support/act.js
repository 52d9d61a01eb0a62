import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, SIGNING_KEY } from './project.js';

const FOLDERS = [...process.env.PATH.split(delimiter), join(ROOT, '.tools/bin')];
export const programs = (name) => FOLDERS.map((folder) => join(folder, name)).filter((path) => existsSync(path));

const [ACT] = programs('act');
const NODE_24 = programs('node').find((node) => execFileSync(node, ['--version']).includes('v24.'));

/** act calls out to a public address when it starts, so it only ever runs where there is nothing but loopback. */
const OFFLINE = [
  '-n',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  'sh',
  '-c',
  'ip link set lo up && exec "$@"',
  'sh',
];

/** What this machine lacks to run the Action under act. */
export function missingForAct() {
  const canIsolate = spawnSync('unshare', [...OFFLINE, 'true']).status === 0;
  return [!ACT && 'act', !NODE_24 && 'Node 24', !canIsolate && '`unshare -n` with `ip`'].filter(Boolean);
}

async function finish(child) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, log: stdout + stderr };
}

/** Runs a file of tests in a network namespace of its own. */
export function runOffline(file, signal) {
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  return finish(spawn('unshare', [...OFFLINE, process.execPath, '--import', 'tsx', file], { cwd: ROOT, env, signal }));
}

/** Runs the project's workflow for a pull request's run, with act's own cache server. Only from within `runOffline`. */
export function act(github, project, { id, event, token }, variables) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) throw new Error('act must run offline.');
  project.write({ '../home/event.json': event.payload });
  const { ROTE_BROWSER = '' } = process.env;
  const env = {
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: id,
    ROTE_BROWSER,
    ...variables,
  };
  const args = [
    ...['pull_request', '-P', 'ubuntu-latest=-self-hosted', '-e', join(project.home, 'event.json')],
    ...['--action-offline-mode', '--container-daemon-socket', '-'],
    ...[
      '--cache-server-addr',
      '127.0.0.1',
      '--cache-server-port',
      '4301',
      '--cache-server-path',
      join(project.home, 'cache'),
    ],
    ...['-s', `GITHUB_TOKEN=${token}`, '-s', `SIGNING_KEY=${SIGNING_KEY}`],
    ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  return finish(
    spawn(ACT, args, {
      cwd: project.dir,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: `${dirname(NODE_24)}${delimiter}${process.env.PATH}`,
        HOME: project.home,
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${project.home}/none.sock`,
      },
    }),
  );
}
