import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';

const IS_WINDOWS = process.platform === 'win32';
const KEPT_CHARACTERS = 64 * 1024;
const GRACE_MS = 3000;
const LAST_OUTPUT_MS = 200;

/** A shell command and everything that it starts. */
export class AppProcess {
  /** The end of what it has printed. */
  output = '';
  readonly #failure = new AbortController();
  /** Its reason says how the command ended. An exit with 0 is no failure: `docker compose up -d` does that. */
  readonly failed = this.#failure.signal;
  readonly #child: ChildProcess;
  /** Resolves once every process that shares its output has gone. */
  readonly #closed: Promise<unknown>;
  readonly #killOnExit = (): void => signalGroups(this.#groups(), 'SIGKILL');
  #stopped?: Promise<void>;

  constructor(command: string, cwd: string, env: Record<string, string>) {
    this.#child = spawn(command, {
      cwd,
      env,
      shell: true,
      detached: !IS_WINDOWS,
      windowsHide: true,
      // Some development servers exit when their input closes, so it stays open.
      stdio: 'pipe',
    });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-KEPT_CHARACTERS);
      });
    }
    this.#closed = new Promise((resolve) => this.#child.on('close', resolve));
    this.#child.on('error', ({ message }) => this.#failure.abort(`could not be started (${message})`));
    this.#child.on('exit', (code, signal) => {
      if (code !== 0) this.#failure.abort(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
    process.once('exit', this.#killOnExit);
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#stop();
    return this.#stopped;
  }

  async #stop(): Promise<void> {
    const groups = this.#groups();
    signalGroups(groups, 'SIGTERM');
    await this.#closedWithin(GRACE_MS);
    if (!IS_WINDOWS) signalGroups(groups, 'SIGKILL');
    await this.#closedWithin(LAST_OUTPUT_MS);
    process.off('exit', this.#killOnExit);
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #closedWithin(ms: number): Promise<unknown> {
    return Promise.race([this.#closed, delay(ms, undefined, { ref: false })]);
  }

  #groups(): number[] {
    const { pid, exitCode } = this.#child;
    if (pid === undefined) return [];
    // Windows soon gives the id of a process that has ended to another.
    if (IS_WINDOWS) return exitCode === null ? [pid] : [];
    return groupsUnder(pid);
  }
}

/** The command's own process group, and those that task runners start for their children. */
function groupsUnder(leader: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' });
  const processes = [...(stdout ?? '').matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => row.slice(1).map(Number));
  const groupOf = new Map(processes.map(([pid, , group]) => [pid, group]));
  const groups = new Set([leader]);
  for (const known of groups) {
    for (const [, parent, group] of processes) if (group && groupOf.get(parent) === known) groups.add(group);
  }
  return [...groups];
}

function signalGroups(groups: number[], signal: NodeJS.Signals): void {
  for (const group of groups) {
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(group), '/T', '/F'], { windowsHide: true });
      else process.kill(-group, signal);
    } catch {
      // The group has already gone.
    }
  }
}
