import { type ChildProcess, fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Errands, Reply, Request } from './courier-process.ts';

/** The argument with which the Action's program serves errands. */
export const AS_COURIER = '--courier';

/**
 * Runs the cache and artifact clients in a process of their own. They cannot be cancelled, print their own warnings,
 * unpack into the workspace and are slow to load; there they can be ended, overheard, given a scratch folder, and
 * loaded while the browser starts.
 */
export class Courier {
  readonly #folder: string;
  readonly #process: ChildProcess;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  constructor(program: string, env: NodeJS.ProcessEnv) {
    const temp = env.RUNNER_TEMP || tmpdir();
    mkdirSync(temp, { recursive: true });
    this.#folder = realpathSync(mkdtempSync(join(temp, 'rote-')));
    this.#process = fork(program, [AS_COURIER], {
      cwd: this.#folder,
      env: { ...env, GITHUB_WORKSPACE: this.#folder, RUNNER_TEMP: this.#folder },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    this.#process.on('message', (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    for (const event of ['exit', 'error']) this.#process.on(event, () => this.#abandon());
  }

  run<Name extends keyof Errands>(errand: Name, ...args: Parameters<Errands[Name]>): ReturnType<Errands[Name]> {
    const request: Request = { id: ++this.#lastId, errand, args };
    return new Promise<unknown>((resolve, reject) => {
      this.#waiting.set(request.id, ({ value, error }) => {
        this.#waiting.delete(request.id);
        if (error === undefined) resolve(value);
        else reject(new Error(error));
      });
      this.#process.send(request);
    }) as ReturnType<Errands[Name]>;
  }

  async dismiss(): Promise<void> {
    this.#process.kill('SIGKILL');
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }

  #abandon(): void {
    for (const [id, settle] of this.#waiting) settle({ id, error: 'the client stopped' });
  }
}
