import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { environment, ROOT, SIGNING_KEY } from './project.js';

export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** Runs the built Action to its end, as a runner would. See `startAction`. */
export const runAction = (...args) => startAction(...args).finished;

/** `trigger` is an event, or a run from `github.startRun` for jobs that share one. */
export function startAction(github, project, trigger, inputs = {}, env = {}) {
  const run = trigger.token ? trigger : github.startRun(trigger);
  const temp = mkdtempSync(join(project.home, 'job-'));
  const files = { GITHUB_EVENT_PATH: JSON.stringify(run.event.payload), GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(temp, name), content);
  const child = spawn(process.execPath, [join(ROOT, ACTION.runs.main)], {
    cwd: project.dir,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...environment(project.home),
      ROTE_SIGNING_KEY: undefined,
      ...Object.fromEntries(Object.keys(files).map((name) => [name, join(temp, name)])),
      ...runnerVariables(github, run),
      ...inputVariables({
        'github-token': run.token,
        'signing-key': run.event.isReadOnly ? '' : SIGNING_KEY,
        ...inputs,
      }),
      GITHUB_WORKSPACE: project.dir,
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  return { child, finished: outcome(child, temp) };
}

function runnerVariables(github, { id, event, token }) {
  return {
    CI: 'true',
    GITHUB_ACTOR: event.actor,
    GITHUB_API_URL: github.url,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: String(id),
    GITHUB_SHA: event.sha,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: token,
  };
}

function inputVariables(given) {
  const unknown = Object.keys(given).filter((name) => !(name in ACTION.inputs));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  const value = (name) => String(given[name] ?? ACTION.inputs[name].default ?? '');
  return Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [`INPUT_${name.toUpperCase()}`, value(name)]));
}

async function outcome(child, temp) {
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const read = (name) => readFileSync(join(temp, name), 'utf8');
  const outputs = Array.from(read('GITHUB_OUTPUT').matchAll(/^([\w-]+)<<.*\n(.*)\n/gm), (match) => match.slice(1));
  const commands = (name) =>
    Array.from(stdout.matchAll(new RegExp(`^::${name}::(.*)`, 'gm')), ([, message]) => message.replaceAll('%0A', '\n'));
  return {
    code,
    /** Without the commands that tell the runner what to mask. */
    log: stdout.replace(/^::add-mask::.*\n/gm, '') + stderr,
    masks: commands('add-mask'),
    warnings: commands('warning'),
    errors: commands('error'),
    annotations: stdout.match(/^::(?:error|notice) .*/gm) ?? [],
    outputs: Object.fromEntries(outputs),
    summary: read('GITHUB_STEP_SUMMARY'),
    temp,
  };
}

/** The exit code, and the outputs that are counts and not 0. */
export function tally({ code, outputs }) {
  const counts = Object.entries(outputs).filter(([name, value]) => !name.startsWith('cost') && value !== '0');
  return { code, ...Object.fromEntries(counts.map(([name, value]) => [name, Number(value)])) };
}
