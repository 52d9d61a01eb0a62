import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { junitXml, unfinishedJunitXml } from '../report/junit.ts';
import { ndjsonReporter } from '../report/ndjson.ts';
import { terminalReporter } from '../report/terminal.ts';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import type { Listener, RunEnd } from '../vocabulary/events.ts';
import { EXIT_CODES } from '../vocabulary/totals.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';
import { openJournals } from './journals.ts';
import { rerunCommand } from './rerun.ts';
import { settingsFrom } from './settings.ts';

export async function run(paths: string[], flags: Flags, host: Host): Promise<number> {
  const { stdout, env, signal } = host;
  writeJunit(unfinishedJunitXml(), flags, host);
  const settings = await settingsFrom(paths, flags, host);
  const rerun = (tests: string[]): string => rerunCommand(tests, paths, flags, host.redactor);
  const report = flags.agent ? ndjsonReporter(stdout) : terminalReporter(stdout, { env, rerun });
  const results: RunEnd[] = [];
  const listen: Listener = (event) => {
    if (event.type === 'run_end') results.push(event);
    report(event);
  };

  const { runSuite } = await import('../run/suite.ts');
  const journals = settings.cache === 'off' ? Promise.resolve(undefined) : openJournals(flags, host);
  // The run awaits this when it needs the journals, which may be after it has been rejected.
  journals.catch(() => {});
  const end = await runSuite(settings, {
    journals,
    listen,
    warn: (message) => host.tell(`warning: ${message}`),
    signal,
  });
  writeJunit(junitXml(results, end), flags, host);
  return EXIT_CODES[end.status];
}

function writeJunit(xml: string, { junit }: Flags, { cwd }: Host): void {
  if (!junit) return;
  // A shell turns `--junit *_test.md`, with the report's name left out, into the first test.
  if (/\.md$/i.test(junit)) throw new SetupError(`--junit is "${junit}". Expected a file to write, such as junit.xml.`);
  try {
    mkdirSync(dirname(resolve(cwd, junit)), { recursive: true });
    writeFileSync(resolve(cwd, junit), xml);
  } catch (error) {
    throw new SetupError(`Cannot write ${junit}: ${messageOf(error)}`);
  }
}
