import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { getInput } from '@actions/core';
import * as values from '../run/setting-values.ts';
import { DEFAULTS, type ModelSettings, type Settings } from '../run/settings.ts';
import { addVariableLines, addVariablesFile } from '../suite/variable-sources.ts';
import { Variables } from '../suite/variables.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { flagInput, input, labelOf, textInput } from './inputs.ts';

type Environment = NodeJS.ProcessEnv;

export async function readSettings(env: Environment): Promise<Settings> {
  const workspace = realpathSync(env.GITHUB_WORKSPACE || '.');
  const cwd = input('working-directory', (path, setting) => folderIn(workspace, path, setting)) ?? workspace;
  const variables = await readVariables(cwd, env);
  const wishes = { strict: flagInput('strict'), refresh: flagInput('refresh-cache') };
  return {
    cwd,
    workspace,
    paths: input('tests', lines) ?? [],
    tags: input('tags', values.parseList) ?? [],
    title: textInput('title'),
    shard: input('shard', values.parseShard),
    variables,
    start: textInput('start'),
    waitFor: urlToWaitFor(variables),
    startTimeoutMs: input('start-timeout', values.parseSeconds) ?? DEFAULTS.startTimeoutMs,
    cache: values.cacheMode(wishes, { strict: labelOf('strict'), refresh: '"refresh-cache"', off: 'no key' }),
    concurrency: input('concurrency', (text, setting) => values.parseCount(text, setting, 1)),
    retries: input('retries', (text, setting) => values.parseCount(text, setting, 0)) ?? DEFAULTS.retries,
    testTimeoutMs: input('timeout', values.parseSeconds) ?? DEFAULTS.testTimeoutMs,
    stepTimeoutMs: input('step-timeout', values.parseSeconds) ?? DEFAULTS.stepTimeoutMs,
    viewport: input('viewport', values.parseViewport) ?? DEFAULTS.viewport,
    headed: false,
    browserPath: env.ROTE_BROWSER || undefined,
    installBrowser: true,
    childEnv: values.childEnvironment(env),
    secretOrigins: input('secret-origins', values.parseOrigins) ?? [],
    ignoreRequests: input('ignore-requests', values.parseList) ?? [],
    model: readModel(cwd, env),
  };
}

/** Not split at commas, which a glob can hold. */
const lines = (text: string): string[] => text.split(/\s*[\r\n]\s*/);

function folderIn(workspace: string, path: string, setting: string): string {
  const folder = resolve(workspace, path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
  throw values.badValue(setting, path, 'a folder of the repository, checked out by an earlier step');
}

async function readVariables(cwd: string, env: Environment): Promise<Variables> {
  const variables = new Variables();
  const file = textInput('variables-file');
  if (file) await addVariablesFile(variables, file, cwd, env);
  for (const name of ['variables', 'secrets']) {
    addVariableLines(variables, getInput(name, { trimWhitespace: false }), labelOf(name), name === 'secrets');
  }
  const baseUrl = input('base-url', values.parseUrl);
  if (baseUrl) variables.set('base_url', baseUrl);
  return variables;
}

function urlToWaitFor(variables: Variables): string | undefined {
  const given = input('wait-for', values.parseUrl) ?? input('base-url', values.parseUrl);
  if (given || !textInput('start')) return given;
  const url = variables.get('base_url');
  if (url) return values.parseUrl(url, 'base_url');
  throw new SetupError('The input "start" needs "base-url", so that Rote can tell when the app is ready.');
}

function readModel(cwd: string, env: Environment): ModelSettings {
  return {
    apiKey: textInput('anthropic-api-key') ?? (env.ANTHROPIC_API_KEY?.trim() || undefined),
    baseUrl: env.ANTHROPIC_BASE_URL ? values.parseUrl(env.ANTHROPIC_BASE_URL, 'ANTHROPIC_BASE_URL') : undefined,
    small: textInput('small-model') ?? DEFAULTS.model.small,
    large: textInput('model') ?? DEFAULTS.model.large,
    timeoutMs: input('model-timeout', values.parseSeconds) ?? DEFAULTS.model.timeoutMs,
    budgetUsd: input('budget-usd', values.parseUsd) ?? DEFAULTS.model.budgetUsd,
    pricesFile: input('prices', (file) => resolve(cwd, file)),
  };
}
