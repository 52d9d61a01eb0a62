import { setTimeout as sleep } from 'node:timers/promises';

const GATHERING_MS = 50;

/** Lets tests that run side by side share runs of the CLI, as starting a browser costs more than a small test does. */
export class SharedRuns {
  /** Given to every run. */
  variables = {};
  #project;
  #waiting = new Map();
  #isRunning = false;

  constructor(project) {
    this.#project = project;
  }

  /** The outcome of a run with these flags that includes this test file. */
  run(path, flags) {
    const key = JSON.stringify(flags);
    const party = this.#waiting.get(key) ?? { key, flags, paths: [] };
    party.outcome ??= new Promise((resolve) => Object.assign(party, { resolve }));
    party.paths.push(path);
    this.#waiting.set(key, party);
    if (!this.#isRunning) this.#runAll();
    return party.outcome;
  }

  async #runAll() {
    this.#isRunning = true;
    await sleep(GATHERING_MS);
    while (this.#waiting.size > 0) {
      // The smallest party goes first, since its members may then join a larger one.
      const [party] = [...this.#waiting.values()].sort((a, b) => a.paths.length - b.paths.length);
      this.#waiting.delete(party.key);
      const variables = JSON.stringify(this.variables);
      party.resolve(this.#project.run([...party.paths, ...party.flags, '--variables', variables]));
      await Promise.allSettled([party.outcome]);
      await sleep(GATHERING_MS);
    }
    this.#isRunning = false;
  }
}
