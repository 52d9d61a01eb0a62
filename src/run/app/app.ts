import { setTimeout as delay } from 'node:timers/promises';
import { plain } from '../../report/plain.ts';
import type { Redactor } from '../../secrets/redactor.ts';
import { SetupError } from '../../vocabulary/errors.ts';
import { whyNotReady } from './probe.ts';
import { AppProcess } from './process.ts';

interface AppRequest {
  command?: string;
  waitFor?: string;
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal;
  redactor: Redactor;
}

const POLL_MS = { first: 20, slowest: 250 };
const OCCUPIED_CHECK_MS = 1000;
const TAIL = { lines: 20, characters: 4000 };

/** Starts the app, if there is a command, and waits until its URL answers. If this throws, nothing is left running. */
export async function startApp(request: AppRequest): Promise<{ stop(): Promise<void> }> {
  const { command, waitFor, cwd, env, signal, redactor } = request;
  // Otherwise the tests would pass or fail on whatever was left running there.
  if (command && waitFor && !(await whyNotReady(waitFor, OCCUPIED_CHECK_MS, signal))) {
    const problem = `Something already answers at ${waitFor}. Stop it, or test it as it is by giving no start command.`;
    throw new SetupError(redactor.redact(problem));
  }
  const app = command && !signal.aborted ? new AppProcess(command, cwd, env) : undefined;
  const stop = async (): Promise<void> => app?.stop();
  const problem = waitFor && (await waitUntilReady(waitFor, app, request));
  if (!problem) return { stop };
  await stop();
  throw new SetupError(redactor.redact(problem) + (app && !signal.aborted ? tailOf(app.output, redactor) : ''));
}

async function waitUntilReady(
  url: string,
  app: AppProcess | undefined,
  request: AppRequest,
): Promise<string | undefined> {
  const { command, timeoutMs, signal } = request;
  const deadline = performance.now() + timeoutMs;
  const interrupted = app ? AbortSignal.any([signal, app.failed]) : signal;
  let reason = await whyNotReady(url, timeoutMs, interrupted);
  for (let pause = POLL_MS.first; reason; pause = Math.min(pause * 1.05, POLL_MS.slowest)) {
    await delay(pause);
    const left = deadline - performance.now();
    if (signal.aborted) return 'The run was stopped while it waited for the app.';
    if (app?.failed.aborted) return `The app's command "${command}" ${app.failed.reason} before ${url} answered.`;
    if (left <= 0) {
      const advice = app
        ? 'Check the URL, or allow more time with start-timeout.'
        : 'Start it, or give a start command.';
      return `The app at ${url} was not ready within ${timeoutMs / 1000} s (${reason}). ${advice}`;
    }
    reason = await whyNotReady(url, Math.max(left, POLL_MS.slowest), interrupted);
  }
  return undefined;
}

/** Redacted before it is cut, and again without its colours, either of which could split a secret. */
function tailOf(output: string, redactor: Redactor): string {
  const text = redactor.redact(plain(redactor.redact(output))).trimEnd();
  if (text === '') return '\nIt printed nothing.';
  const lines = text.slice(-TAIL.characters).split('\n').slice(-TAIL.lines);
  return `\nThe end of its output:\n${lines.map((line) => `  | ${line}`).join('\n')}`;
}
