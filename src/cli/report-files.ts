import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { junitXml, UNFINISHED, unfinishedJunitXml } from '../report/junit.ts';
import { Album } from '../store/album.ts';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import type { RunEvent, SuiteEnd } from '../vocabulary/events.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';

const EXAMPLES = { junit: 'junit.xml', report: 'report.html' };

/** The files of `--junit` and `--report`. Until the run ends they say that it has not, so no earlier pass stands. */
export class ReportFiles {
  readonly events: RunEvent[] = [];
  readonly album?: Album;
  readonly #flags: Flags;
  readonly #host: Host;

  constructor(flags: Flags, host: Host) {
    [this.#flags, this.#host] = [flags, host];
    this.album = flags.report ? new Album() : undefined;
  }

  async begin(): Promise<void> {
    this.#write('junit', unfinishedJunitXml);
    await this.#writeHtml({ problem: UNFINISHED });
  }

  async finish(end: SuiteEnd): Promise<void> {
    const results = this.events.filter((event) => event.type === 'run_end');
    this.#write('junit', () => junitXml(results, end));
    await this.#writeHtml({ end });
  }

  /** Shows the tests that did finish. The run's own error is the one to report, so this adds none. */
  async breakOff(error: unknown): Promise<void> {
    await this.#writeHtml({ problem: this.#host.redactor.redact(messageOf(error)) }).catch(() => {});
  }

  async #writeHtml({ end, problem }: { end?: SuiteEnd; problem?: string }): Promise<void> {
    if (!this.#flags.report) return;
    const [{ renderHtml }, { extendHistory }] = await Promise.all([
      import('../report/html.ts'),
      import('./history.ts'),
    ]);
    const at = new Date().toISOString();
    const history = end && (await extendHistory({ at, totals: end }, this.#host));
    this.#write('report', () => renderHtml(this.events, { at, problem, album: this.album, history }));
  }

  #write(flag: keyof typeof EXAMPLES, text: () => string): void {
    const file = this.#flags[flag];
    if (!file) return;
    // A shell turns `--junit *_test.md`, with the report's name left out, into the first test.
    if (/\.md$/i.test(file)) {
      throw new SetupError(`--${flag} is "${file}". Expected a file to write, such as ${EXAMPLES[flag]}.`);
    }
    const path = resolve(this.#host.cwd, file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text());
    } catch (error) {
      throw new SetupError(`Cannot write ${file}: ${messageOf(error)}`);
    }
  }
}
