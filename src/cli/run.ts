import { ndjsonReporter } from '../report/ndjson.ts';
import { terminalReporter } from '../report/terminal.ts';
import type { Listener, SuiteEnd } from '../vocabulary/events.ts';
import { EXIT_CODES } from '../vocabulary/totals.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';
import { openJournals } from './journals.ts';
import { ReportFiles } from './report-files.ts';
import { rerunCommand } from './rerun.ts';
import { settingsFrom } from './settings.ts';

export async function run(paths: string[], flags: Flags, host: Host): Promise<number> {
  const files = new ReportFiles(flags, host);
  await files.begin();
  const end = await runTests(paths, flags, host, files).catch(async (error: unknown) => {
    await files.breakOff(error);
    throw error;
  });
  await files.finish(end);
  return EXIT_CODES[end.status];
}

async function runTests(paths: string[], flags: Flags, host: Host, { events, album }: ReportFiles): Promise<SuiteEnd> {
  const { stdout, env, signal } = host;
  const settings = { ...(await settingsFrom(paths, flags, host)), album };
  const rerun = (tests: string[]): string => rerunCommand(tests, paths, flags, host.redactor);
  const report = flags.agent ? ndjsonReporter(stdout) : terminalReporter(stdout, { env, rerun });
  const listen: Listener = (event) => {
    events.push(event);
    report(event);
  };

  const { runSuite } = await import('../run/suite.ts');
  const journals = settings.cache === 'off' ? Promise.resolve(undefined) : openJournals(flags, host);
  // The run awaits this when it needs the journals, which may be after it has been rejected.
  journals.catch(() => {});
  return runSuite(settings, { journals, listen, warn: (message) => host.tell(`warning: ${message}`), signal });
}
