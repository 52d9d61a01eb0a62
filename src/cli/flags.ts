import { type Command, Option } from 'commander';
import { DEFAULTS } from '../run/settings.ts';

export const DEFAULT_CACHE_DIR = '.rote/journals';
export const DEFAULT_BASE_URL = 'http://localhost:3000';

/** As typed. Each name is its flag in camel case, and one that was not given is absent. */
export interface Flags {
  variables?: string[];
  variablesFile?: string[];
  secret?: string[];
  baseUrl?: string;
  tag?: string[];
  title?: string;
  shard?: string;
  start?: string;
  startTimeout?: string;
  cacheDir?: string;
  cache?: boolean;
  refreshCache?: boolean;
  strictCache?: boolean;
  agent?: boolean;
  junit?: string;
  report?: string;
  headed?: boolean;
  viewport?: string;
  concurrency?: string;
  retries?: string;
  timeout?: string;
  stepTimeout?: string;
  secretOrigins?: string[];
  ignoreRequests?: string[];
  model?: string;
  smallModel?: string;
  modelTimeout?: string;
  budgetUsd?: string;
  prices?: string;
}

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Which tests, with which variables. */
export function addSuiteFlags(command: Command): Command {
  return command
    .argument('[paths...]', 'files, folders or globs (default: the working directory)')
    .optionsGroup('Tests:')
    .option('--tag <tags>', 'only tests with one of these tags', repeatable)
    .option('--title <text>', 'only tests whose title contains this')
    .option('--shard <I/N>', 'only part I of N')
    .optionsGroup('Variables:')
    .option('--base-url <url>', 'sets {{base_url}}; a run waits until it answers')
    .option('--variables <json>', 'variables as a JSON object; wins over a file', repeatable)
    .option('--variables-file <file>', 'variables in a JSON or YAML file', repeatable)
    .option('--secret <NAME>', 'a secret from the environment; name=NAME renames it', repeatable);
}

/** How tests are run, by `fix` and `run` alike. */
export function addFixFlags(command: Command): Command {
  const { model, viewport } = DEFAULTS;
  return command
    .optionsGroup('App:')
    .option('--start <command>', 'starts the app, which is stopped when the run ends')
    .option('--start-timeout <seconds>', `for the app to answer (default: ${DEFAULTS.startTimeoutMs / 1000})`)
    .option('--secret-origins <origins>', 'more origins on which a secret may be typed', repeatable)
    .option('--ignore-requests <patterns>', "requests that never count as a step's effect", repeatable)
    .optionsGroup('Journals:')
    .option('--cache-dir <dir>', `where journals are kept (default: ${DEFAULT_CACHE_DIR})`)
    .optionsGroup('Running:')
    .option('--headless', 'hide the browser (the default)')
    .addOption(new Option('--headed', 'show the browser').conflicts('headless'))
    .option('--viewport <WxH>', `the page's size (default: ${viewport.width}x${viewport.height})`)
    .option('--concurrency <n>', 'tests at once (default: one per core, up to 4)')
    .option('--timeout <seconds>', `for a test (default: ${DEFAULTS.testTimeoutMs / 1000})`)
    .option('--step-timeout <seconds>', `for a step (default: ${DEFAULTS.stepTimeoutMs / 1000})`)
    .optionsGroup('Model:')
    .option('--small-model <name>', `asked first (default: ${model.small})`)
    .option('--model <name>', `asked when the small one fails (default: ${model.large})`)
    .option('--model-timeout <seconds>', `for a call (default: ${model.timeoutMs / 1000})`)
    .option('--budget-usd <n>', `no more calls once this is spent (default: ${model.budgetUsd})`)
    .option('--prices <file>', 'JSON or YAML prices that add to the built-in ones');
}

export function addRunFlags(command: Command): Command {
  return addFixFlags(command)
    .optionsGroup('Journals:')
    .option('--no-cache', 'read and write no journals')
    .option('--refresh-cache', 'record every test anew')
    .option('--strict-cache', 'fail a test whose recording is stale')
    .optionsGroup('Running:')
    .option('--retries <n>', `more tries for a test that does not pass (default: ${DEFAULTS.retries})`)
    .optionsGroup('Reports:')
    .option('--agent', 'NDJSON events on stdout, and nothing else')
    .option('--junit <file>', 'also write JUnit XML')
    .option('--report <file>', 'also write an HTML report, with pictures of failures and heals');
}
