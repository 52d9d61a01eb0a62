import { readFileSync } from 'node:fs';
import { runCli } from './program.ts';

const cancellation = new AbortController();

/** The first signal lets the run save its journals and stop the app. A second does not wait. */
function cancel(): void {
  if (cancellation.signal.aborted) process.exit(2);
  cancellation.abort();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, cancel);
// The reader has gone, as after `| head`.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => cancellation.abort());

process.exitCode = await runCli(process.argv.slice(2), {
  version: JSON.parse(readFileSync(new URL('./package.json', import.meta.url), 'utf8')).version,
  cwd: process.cwd(),
  env: process.env,
  stdout: process.stdout,
  stderr: process.stderr,
  signal: cancellation.signal,
});
