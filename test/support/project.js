import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');
export const SIGNING_KEY = 'a-made-up-signing-key-for-the-tests';

/** A folder of `files` (path to text, bytes, or an object to save as JSON) that is removed when the test `t` ends. */
export function makeProject(t, files = {}) {
  const project = new Project(t.signal);
  t.after(() => project.remove());
  project.write(files);
  return project;
}

/** The text of a test file. Its first step is on line 2. */
export function markdown(title, steps) {
  return `# ${title}\n${steps.map((step) => `- ${step}\n`).join('')}`;
}

/** All that a program under test gets of this machine's environment: how to find programs and a browser. */
export function environment(home) {
  const { PATH, ROTE_BROWSER, PLAYWRIGHT_BROWSERS_PATH } = process.env;
  return { PATH, ROTE_BROWSER, PLAYWRIGHT_BROWSERS_PATH, HOME: home, ROTE_SIGNING_KEY: SIGNING_KEY };
}

class Project {
  #root = realpathSync(mkdtempSync(join(tmpdir(), 'rote-')));
  #signal;
  dir = join(this.#root, 'project');
  home = join(this.#root, 'home');

  constructor(signal) {
    this.#signal = signal;
    mkdirSync(this.dir);
    mkdirSync(this.home);
  }

  path(name) {
    return join(this.dir, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), isRaw ? content : JSON.stringify(content));
    }
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** The text of each file in the default journal folder, by name. */
  journals() {
    const names = readdirSync(this.dir, { recursive: true }).filter((name) => dirname(name) === '.rote/journals');
    return Object.fromEntries(names.sort().map((name) => [name.split('/').at(-1), this.read(name)]));
  }

  /** `rote run --agent ARGS`. */
  run(args = [], options = {}) {
    return this.rote(['run', '--agent', ...args], options);
  }

  /** `rote ARGS`, to its end. */
  rote(args, options = {}) {
    return this.start(args, options).finished;
  }

  /** `rote ARGS`, for a test that signals it. `env` adds variables, or removes those that it sets to undefined. */
  start(args, { env = {}, cwd = '.' } = {}) {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: this.path(cwd),
      env: { ...environment(this.home), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#signal.addEventListener('abort', () => child.kill());
    return { child, finished: outcome(child, args.includes('--agent')) };
  }

  remove() {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** `results` maps a test's path to its `run_end` event with its `steps`; `suite` is the `suite_end` event. */
async function outcome(child, hasEvents) {
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const lines = hasEvents ? stdout.split('\n').slice(0, -1) : [];
  const events = lines.map((line) => JSON.parse(line));
  const ofType = (type) => events.filter((event) => event.type === type);
  const withSteps = (end) => ({ ...end, steps: ofType('step').filter((step) => step.test === end.test) });
  const results = Object.fromEntries(ofType('run_end').map((end) => [end.test, withSteps(end)]));
  return { code, signal, stdout, stderr, events, results, suite: ofType('suite_end')[0] };
}
