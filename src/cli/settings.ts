import { resolve } from 'node:path';
import {
  cacheMode,
  childEnvironment,
  hideOwnKeys,
  parseCount,
  parseList,
  parseOrigins,
  parseSeconds,
  parseShard,
  parseUrl,
  parseUsd,
  parseViewport,
} from '../run/setting-values.ts';
import { DEFAULTS, type ModelSettings, type Settings } from '../run/settings.ts';
import { addEnvironmentSecret, addVariablesFile, addVariablesJson } from '../suite/variable-sources.ts';
import { Variables } from '../suite/variables.ts';
import { workspaceOf } from '../suite/workspace.ts';
import { SetupError } from '../vocabulary/errors.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';

const CACHE_FLAGS = { off: '--no-cache', refresh: '--refresh-cache', strict: '--strict-cache' };

export async function settingsFrom(paths: string[], flags: Flags, host: Host): Promise<Settings> {
  const { cwd, env } = host;
  hideOwnKeys(host.redactor, { ANTHROPIC_API_KEY: env.ANTHROPIC_API_KEY, ROTE_SIGNING_KEY: env.ROTE_SIGNING_KEY });
  const variables = await variablesFrom(flags, host);
  return {
    cwd,
    workspace: workspaceOf(cwd),
    paths,
    tags: flags.tag?.flatMap(parseList) ?? [],
    title: flags.title,
    shard: given(flags.shard, '--shard', parseShard),
    variables,
    start: flags.start,
    waitFor: urlToWaitFor(flags, variables),
    startTimeoutMs: given(flags.startTimeout, '--start-timeout', parseSeconds) ?? DEFAULTS.startTimeoutMs,
    cache: cacheMode(
      { off: flags.cache === false, refresh: flags.refreshCache, strict: flags.strictCache },
      CACHE_FLAGS,
    ),
    concurrency: given(flags.concurrency, '--concurrency', (text, flag) => parseCount(text, flag, 1)),
    retries: given(flags.retries, '--retries', (text, flag) => parseCount(text, flag, 0)) ?? DEFAULTS.retries,
    testTimeoutMs: given(flags.timeout, '--timeout', parseSeconds) ?? DEFAULTS.testTimeoutMs,
    stepTimeoutMs: given(flags.stepTimeout, '--step-timeout', parseSeconds) ?? DEFAULTS.stepTimeoutMs,
    viewport: given(flags.viewport, '--viewport', parseViewport) ?? DEFAULTS.viewport,
    headed: flags.headed ?? false,
    browserPath: env.ROTE_BROWSER || undefined,
    installBrowser: false,
    childEnv: childEnvironment(env),
    secretOrigins: flags.secretOrigins?.flatMap((text) => parseOrigins(text, '--secret-origins')) ?? [],
    ignoreRequests: flags.ignoreRequests?.flatMap(parseList) ?? [],
    model: modelSettings(flags, host),
  };
}

function modelSettings(flags: Flags, { cwd, env }: Host): ModelSettings {
  return {
    apiKey: env.ANTHROPIC_API_KEY?.trim() || undefined,
    baseUrl: given(env.ANTHROPIC_BASE_URL || undefined, 'ANTHROPIC_BASE_URL', parseUrl),
    small: flags.smallModel || DEFAULTS.model.small,
    large: flags.model || DEFAULTS.model.large,
    timeoutMs: given(flags.modelTimeout, '--model-timeout', parseSeconds) ?? DEFAULTS.model.timeoutMs,
    budgetUsd: given(flags.budgetUsd, '--budget-usd', parseUsd) ?? DEFAULTS.model.budgetUsd,
    pricesFile: flags.prices && resolve(cwd, flags.prices),
  };
}

/** Later sources win. */
async function variablesFrom(flags: Flags, { cwd, env, redactor }: Host): Promise<Variables> {
  const variables = new Variables(redactor);
  for (const file of flags.variablesFile ?? []) await addVariablesFile(variables, file, cwd, env);
  for (const json of flags.variables ?? []) await addVariablesJson(variables, json, '--variables', env);
  for (const names of flags.secret ?? []) addEnvironmentSecret(variables, names, env);
  if (flags.baseUrl !== undefined) variables.set('base_url', parseUrl(flags.baseUrl, '--base-url'));
  return variables;
}

function urlToWaitFor({ start, baseUrl }: Flags, variables: Variables): string | undefined {
  if (!start && !baseUrl) return undefined;
  const url = variables.get('base_url');
  if (url === undefined) throw new SetupError('--start needs --base-url, so that Rote can tell when the app is ready.');
  return parseUrl(url, 'base_url');
}

function given<Value>(
  text: string | undefined,
  flag: string,
  parse: (text: string, flag: string) => Value,
): Value | undefined {
  return text === undefined ? undefined : parse(text, flag);
}
