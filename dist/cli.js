#!/usr/bin/env node
import {
  replaceFile
} from "./shared-suite-replace-file.js";
import {
  Album,
  DEFAULTS,
  addEnvironmentSecret,
  addVariablesFile,
  addVariablesJson,
  cacheMode,
  childEnvironment,
  failureLines,
  healLines,
  hideOwnKeys,
  parseCount,
  parseOrigins,
  parseShard,
  parseUrl,
  parseUsd,
  stepLine,
  terminalReporter
} from "./shared-suite-variable-sources.js";
import {
  counted
} from "./shared-report-figures.js";
import {
  MAX_JOURNAL_BYTES
} from "./shared-journal-shelf.js";
import {
  OBJECTIVE_PATH,
  Redactor,
  Variables,
  foldersUpFrom,
  parseList,
  parseSeconds,
  parseViewport,
  shownPath,
  workspaceOf
} from "./shared-suite-text-file.js";
import {
  EXIT_CODES,
  plain
} from "./shared-report-plain.js";
import {
  isJournalId
} from "./shared-journal-hash.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-spend.js";
import {
  SetupError,
  messageOf
} from "./shared-vocabulary-errors.js";

// src/cli/main.ts
import { readFileSync as readFileSync2 } from "node:fs";

// src/cli/program.ts
import { Command, CommanderError } from "./vendor/commander.js";

// src/cli/settings.ts
import { resolve } from "node:path";
var CACHE_FLAGS = { off: "--no-cache", refresh: "--refresh-cache", strict: "--strict-cache" };
async function settingsFrom(paths, flags, host) {
  const { cwd, env } = host;
  hideOwnKeys(host.redactor, { ANTHROPIC_API_KEY: env.ANTHROPIC_API_KEY, ROTE_SIGNING_KEY: env.ROTE_SIGNING_KEY });
  const variables = await variablesFrom(flags, host);
  return {
    cwd,
    workspace: workspaceOf(cwd),
    paths,
    tags: flags.tag?.flatMap(parseList) ?? [],
    title: flags.title,
    shard: given(flags.shard, "--shard", parseShard),
    variables,
    start: flags.start,
    waitFor: urlToWaitFor(flags, variables),
    startTimeoutMs: given(flags.startTimeout, "--start-timeout", parseSeconds) ?? DEFAULTS.startTimeoutMs,
    cache: cacheMode(
      { off: flags.cache === false, refresh: flags.refreshCache, strict: flags.strictCache },
      CACHE_FLAGS
    ),
    concurrency: given(flags.concurrency, "--concurrency", (text, flag) => parseCount(text, flag, 1)),
    retries: given(flags.retries, "--retries", (text, flag) => parseCount(text, flag, 0)) ?? DEFAULTS.retries,
    testTimeoutMs: given(flags.timeout, "--timeout", parseSeconds) ?? DEFAULTS.testTimeoutMs,
    stepTimeoutMs: given(flags.stepTimeout, "--step-timeout", parseSeconds) ?? DEFAULTS.stepTimeoutMs,
    viewport: given(flags.viewport, "--viewport", parseViewport) ?? DEFAULTS.viewport,
    headed: flags.headed ?? false,
    browserPath: env.ROTE_BROWSER || void 0,
    installBrowser: false,
    childEnv: childEnvironment(env),
    secretOrigins: flags.secretOrigins?.flatMap((text) => parseOrigins(text, "--secret-origins")) ?? [],
    ignoreRequests: flags.ignoreRequests?.flatMap(parseList) ?? [],
    model: modelSettings(flags, host)
  };
}
function modelSettings(flags, { cwd, env }) {
  return {
    apiKey: env.ANTHROPIC_API_KEY?.trim() || void 0,
    baseUrl: given(env.ANTHROPIC_BASE_URL || void 0, "ANTHROPIC_BASE_URL", parseUrl),
    small: flags.smallModel || DEFAULTS.model.small,
    large: flags.model || DEFAULTS.model.large,
    timeoutMs: given(flags.modelTimeout, "--model-timeout", parseSeconds) ?? DEFAULTS.model.timeoutMs,
    budgetUsd: given(flags.budgetUsd, "--budget-usd", parseUsd) ?? DEFAULTS.model.budgetUsd,
    pricesFile: flags.prices && resolve(cwd, flags.prices)
  };
}
async function variablesFrom(flags, { cwd, env, redactor }) {
  const variables = new Variables(redactor);
  for (const file of flags.variablesFile ?? []) await addVariablesFile(variables, file, cwd, env);
  for (const json of flags.variables ?? []) await addVariablesJson(variables, json, "--variables", env);
  for (const names of flags.secret ?? []) addEnvironmentSecret(variables, names, env);
  if (flags.baseUrl !== void 0) variables.set("base_url", parseUrl(flags.baseUrl, "--base-url"));
  return variables;
}
function urlToWaitFor({ start, baseUrl }, variables) {
  if (!start && !baseUrl) return void 0;
  const url = variables.get("base_url");
  if (url === void 0) throw new SetupError("--start needs --base-url, so that Rote can tell when the app is ready.");
  return parseUrl(url, "base_url");
}
function given(text, flag, parse) {
  return text === void 0 ? void 0 : parse(text, flag);
}

// src/cli/check.ts
async function check(paths, flags, host) {
  const settings = await settingsFrom(paths, flags, host);
  const { checkSuite } = await import("./lazy-run-check.js");
  const { tests, steps, needModel } = await checkSuite(settings);
  const listed = [...new Set(needModel.map((step) => `  ${stepLine(step)}`))];
  const lines = [
    `${counted(tests, "test")}, ${counted(steps, "step")}, no errors.`,
    listed.length > 0 ? "These will need a model when they are recorded:" : "Every step can be read without a model.",
    ...listed
  ];
  host.stdout.write(plain(host.redactor.redact(`${lines.join("\n")}
`)));
}

// src/cli/journals.ts
import { existsSync as existsSync2, statSync as statSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/journal/machine-key.ts
import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
var newSigningKey = () => randomBytes(32).toString("base64url");
async function machineKey(env) {
  const path = join(env.XDG_CONFIG_HOME || env.APPDATA || join(homedir(), ".config"), "rote", "signing-key");
  try {
    if (!existsSync(path)) await create(path);
    return (await readFile(path, "utf8")).trim();
  } catch (error) {
    throw new SetupError(`Cannot keep a signing key in ${path} (${messageOf(error)}). Set ROTE_SIGNING_KEY instead.`);
  }
}
async function create(path) {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 448 });
  try {
    await writeFile(draft, `${newSigningKey()}
`, { mode: 384, flush: true });
    await link(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

// src/store/folder.ts
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { mkdir as mkdir2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var FolderShelf = class {
  #folder;
  constructor(folder) {
    this.#folder = folder;
  }
  /** A folder that cannot be listed lends no steps. Reading a test's own journal from it gives the reason. */
  ids() {
    try {
      return readdirSync(this.#folder).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []).filter(isJournalId);
    } catch {
      return [];
    }
  }
  /** Of an oversized file, only enough to show that it is. */
  read(id) {
    const path = this.#pathOf(id);
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return void 0;
    if (!found.isFile()) throw new Error("not a file");
    const bytes = Buffer.allocUnsafe(MAX_JOURNAL_BYTES + 1);
    const file = openSync(path, "r");
    try {
      return bytes.toString("utf8", 0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  }
  async write(id, text) {
    const path = this.#pathOf(id);
    try {
      await mkdir2(this.#folder, { recursive: true });
      await replaceFile(path, text);
    } catch (error) {
      throw new Error(`Cannot save a journal in ${this.#folder}: ${messageOf(error)}`);
    }
  }
  #pathOf(id) {
    if (!isJournalId(id)) throw new Error(`"${id}" is not a test hash.`);
    return join2(this.#folder, `${id}.json`);
  }
};

// src/cli/flags.ts
import { Option } from "./vendor/commander.js";
var DEFAULT_CACHE_DIR = ".rote/journals";
var DEFAULT_BASE_URL = "http://localhost:3000";
var repeatable = (value, earlier = []) => [...earlier, value];
function addSuiteFlags(command) {
  return command.argument("[paths...]", "files, folders or globs (default: the working directory)").optionsGroup("Tests:").option("--tag <tags>", "only tests with one of these tags", repeatable).option("--title <text>", "only tests whose title contains this").option("--shard <I/N>", "only part I of N").optionsGroup("Variables:").option("--base-url <url>", "sets {{base_url}}; a run waits until it answers").option("--variables <json>", "variables as a JSON object; wins over a file", repeatable).option("--variables-file <file>", "variables in a JSON or YAML file", repeatable).option("--secret <NAME>", "a secret from the environment; name=NAME renames it", repeatable);
}
function addFixFlags(command) {
  const { model, viewport } = DEFAULTS;
  return command.optionsGroup("App:").option("--start <command>", "starts the app, which is stopped when the run ends").option("--start-timeout <seconds>", `for the app to answer (default: ${DEFAULTS.startTimeoutMs / 1e3})`).option("--secret-origins <origins>", "more origins on which a secret may be typed", repeatable).option("--ignore-requests <patterns>", "requests that never count as a step's effect", repeatable).optionsGroup("Journals:").option("--cache-dir <dir>", `where journals are kept (default: ${DEFAULT_CACHE_DIR})`).optionsGroup("Running:").option("--headless", "hide the browser (the default)").addOption(new Option("--headed", "show the browser").conflicts("headless")).option("--viewport <WxH>", `the page's size (default: ${viewport.width}x${viewport.height})`).option("--concurrency <n>", "tests at once (default: one per core, up to 4)").option("--timeout <seconds>", `for a test (default: ${DEFAULTS.testTimeoutMs / 1e3})`).option("--step-timeout <seconds>", `for a step (default: ${DEFAULTS.stepTimeoutMs / 1e3})`).optionsGroup("Model:").option("--small-model <name>", `asked first (default: ${model.small})`).option("--model <name>", `asked when the small one fails (default: ${model.large})`).option("--model-timeout <seconds>", `for a call (default: ${model.timeoutMs / 1e3})`).option("--budget-usd <n>", `no more calls once this is spent (default: ${model.budgetUsd})`).option("--prices <file>", "JSON or YAML prices that add to the built-in ones");
}
function addRunFlags(command) {
  return addFixFlags(command).optionsGroup("Journals:").option("--no-cache", "read and write no journals").option("--refresh-cache", "record every test anew").option("--strict-cache", "fail a test whose recording is stale").optionsGroup("Running:").option("--retries <n>", `more tries for a test that does not pass (default: ${DEFAULTS.retries})`).optionsGroup("Reports:").option("--agent", "NDJSON events on stdout, and nothing else").option("--junit <file>", "also write JUnit XML").option("--report <file>", "also write an HTML report, with pictures of failures and heals");
}

// src/cli/journals.ts
async function openJournals({ cacheDir = DEFAULT_CACHE_DIR }, { cwd, env, redactor }) {
  const folder = resolve2(cwd, cacheDir);
  const nearest = foldersUpFrom(folder).find((path) => existsSync2(path));
  if (nearest && !statSync2(nearest).isDirectory()) {
    throw new SetupError(`--cache-dir is "${cacheDir}", but ${shownPath(nearest, cwd)} is a file. Expected a folder.`);
  }
  const [secret, { keysFromSecret }, { Journals }] = await Promise.all([
    env.ROTE_SIGNING_KEY || machineKey(env),
    import("./lazy-journal-keys.js"),
    import("./lazy-journal-journals.js")
  ]);
  hideOwnKeys(redactor, { ROTE_SIGNING_KEY: secret });
  return new Journals(new FolderShelf(folder), await keysFromSecret(secret));
}

// src/cli/fix.ts
var section = (heading, lines) => lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
function linesOf({ corrected, left, broken }) {
  return [
    ...section(
      `Corrected ${counted(corrected.length, "step")}:`,
      corrected.flatMap((step) => [stepLine(step), `  is now: ${step.fix.text}`])
    ),
    ...section(
      `Left ${counted(left.length, "step")} alone:`,
      left.flatMap((step) => [stepLine(step), `  ${step.reason}`])
    ),
    ...section(
      `No corrections from ${counted(broken.length, "test")} that did not pass:`,
      broken.flatMap(failureLines)
    )
  ];
}
async function fix(paths, flags, host) {
  const settings = await settingsFrom(paths, flags, host);
  const { fixSuite } = await import("./lazy-run-fix.js");
  const fixes = await fixSuite(settings, {
    journals: Promise.resolve(await openJournals(flags, host)),
    warn: (message) => host.tell(`warning: ${message}`),
    signal: host.signal
  });
  host.stdout.write(plain(host.redactor.redact(`${linesOf(fixes).join("\n") || "Nothing to correct."}
`)));
  return fixes.left.length + fixes.broken.length > 0 ? EXIT_CODES.failed : EXIT_CODES.passed;
}

// src/cli/init.ts
import { appendFileSync, existsSync as existsSync3, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname as dirname2, join as join3 } from "node:path";

// src/cli/rerun.ts
var LEFT_OUT = ["tag", "title", "shard", "junit", "report"];
function rerunCommand(tests, paths, flags, redactor) {
  const targets = tests.flatMap((test) => test === OBJECTIVE_PATH ? paths : test.replace(/^-/, "./-"));
  const options = Object.entries(flags).flatMap(
    ([name, value]) => LEFT_OUT.includes(name) ? [] : wordsFor(name, value)
  );
  return ["rote", "run", ...targets, ...options].map((word) => shellWord(redactor.redact(word))).join(" ");
}
function wordsFor(name, value) {
  if (name === "cache") return value ? [] : ["--no-cache"];
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return typeof value === "boolean" ? [flag] : [value].flat().flatMap((text) => [flag, text]);
}
function shellWord(word) {
  if (/^[\w./:=-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", process.platform === "win32" ? "''" : String.raw`'\''`)}'`;
}

// src/cli/starter-files.ts
var FIRST_TEST = `# The home page opens

Each list item is a step. Add your own, such as: Click "Sign in".

- Open {{base_url}}
- Verify the page does not show "Something went wrong"
`;
var scalar = (text) => /^[a-z][\w./&-]*([ :][\w./&-]+)+$/i.test(text) ? text : JSON.stringify(text);
var expression = (text) => `\${{ ${text} }}`;
function workflowFor({ folder, baseUrl, start, install, major }) {
  const inFolder = folder && `working-directory: ${scalar(folder)}`;
  const lines = [
    "name: Browser tests",
    "",
    "on:",
    "  pull_request:",
    "  push:",
    "    branches: [main, master] # pull requests replay the journals of the default branch",
    "",
    "permissions:",
    "  contents: read",
    "  actions: read # finds the journals of merged pull requests",
    "  pull-requests: write # keeps the comment",
    "",
    "jobs:",
    "  rote:",
    "    runs-on: ubuntu-latest",
    "    steps:",
    "      - uses: actions/checkout@v5",
    install && `      - run: ${install}`,
    install && inFolder && `        ${inFolder}`,
    `      - uses: OWNER/rote@v${major}`,
    "        with:",
    inFolder && `          ${inFolder}`,
    "          tests: tests",
    `          ${start ? `start: ${scalar(start)}` : "# start: the command that starts your app"}`,
    `          base-url: ${scalar(baseUrl)}`,
    `          signing-key: ${expression("secrets.ROTE_SIGNING_KEY")}`,
    `          anthropic-api-key: ${expression("secrets.ANTHROPIC_API_KEY")} # only for steps that plain words cannot do`
  ];
  return `${lines.filter((line) => line !== void 0).join("\n")}
`;
}

// src/cli/init.ts
var TEST_FILE = "tests/home_test.md";
var WORKFLOW_FILE = ".github/workflows/rote.yml";
var IGNORE_RULE = ".rote/";
function init(flags, { cwd, stdout, version }) {
  const root = workspaceOf(cwd);
  const isNode = existsSync3(join3(cwd, "package.json"));
  const project = {
    folder: cwd === root ? void 0 : shownPath(cwd, root),
    baseUrl: parseUrl(flags.baseUrl ?? DEFAULT_BASE_URL, "--base-url"),
    start: flags.start ?? (isNode ? "npm start" : void 0),
    install: isNode ? installCommand(cwd) : void 0,
    major: Number.parseInt(version, 10)
  };
  const change = (path, make) => {
    try {
      stdout.write(`${make(path)} ${shownPath(path, cwd)}
`);
    } catch (error) {
      throw new SetupError(`Cannot write ${shownPath(path, cwd)}: ${messageOf(error)}`);
    }
  };
  change(join3(cwd, TEST_FILE), (path) => create2(path, FIRST_TEST));
  change(join3(root, WORKFLOW_FILE), (path) => create2(path, workflowFor(project)));
  change(join3(cwd, ".gitignore"), ignore);
  stdout.write(nextSteps(project));
}
function installCommand(folder) {
  const has = (name) => existsSync3(join3(folder, name));
  if (has("pnpm-lock.yaml")) return "corepack enable && pnpm install";
  if (has("yarn.lock")) return "corepack enable && yarn install";
  return has("package-lock.json") ? "npm ci" : "npm install";
}
function create2(path, text) {
  if (existsSync3(path)) return "Kept";
  mkdirSync(dirname2(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return "Wrote";
}
function ignore(path) {
  if (!existsSync3(path)) return create2(path, `${IGNORE_RULE}
`);
  const rules = readFileSync(path, "utf8");
  if (/^\ufeff?(\/|\*\*\/)?\.rote\/?\s*$/m.test(rules)) return "Kept";
  const lineEnd = rules.includes("\r\n") ? "\r\n" : "\n";
  appendFileSync(path, `${/(^|\n)$/.test(rules) ? "" : lineEnd}${IGNORE_RULE}${lineEnd}`);
  return `Added ${IGNORE_RULE} to`;
}
function nextSteps({ start, baseUrl }) {
  const command = ["rote", "run", "tests", ...start ? ["--start", start] : [], "--base-url", baseUrl];
  return `
Next:
1. ${start ? "Run the test" : "Start your app, and run the test"}:
     ${command.map(shellWord).join(" ")}
2. In ${WORKFLOW_FILE}, replace OWNER with the account that hosts Rote${start ? "" : ', and set "start"'}.
3. Run "rote keygen", and save the signing key as the repository secret ROTE_SIGNING_KEY.
4. Commit the files, and open a pull request.
`;
}

// src/cli/keygen.ts
async function keygen({ env, stdout, tell }) {
  const { keysFromSecret, publicKeyText } = await import("./lazy-journal-keys.js");
  const signingKey = env.ROTE_SIGNING_KEY || newSigningKey();
  const verifyKey = publicKeyText(await keysFromSecret(signingKey));
  if (env.ROTE_SIGNING_KEY) {
    tell("This is the verify key of your ROTE_SIGNING_KEY. Unset that to make a new pair.");
  } else {
    tell("Keep the signing key secret, as ROTE_SIGNING_KEY. The verify key is public and goes in the workflow.");
    stdout.write(`signing-key=${signingKey}
`);
  }
  stdout.write(`verify-key=${verifyKey}
`);
}

// src/report/ndjson.ts
var ACTIVE = /[\u007f-\u009f\u2028\u2029]|#(?=#\w*\[)/g;
var escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function ndjsonReporter(stream) {
  return (event) => {
    stream.write(`${JSON.stringify(event).replace(ACTIVE, escaped)}
`);
  };
}

// src/cli/report-files.ts
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname3, resolve as resolve3 } from "node:path";

// src/report/junit.ts
var FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;
var escaped2 = (text) => text.replace(FORBIDDEN, "").replace(/[&<>"]/g, entity);
var entity = (character) => `&#${character.charCodeAt(0)};`;
var seconds = (ms) => (ms / 1e3).toFixed(3);
function junitXml(results, { skipped, duration_ms }) {
  const failures = results.filter(({ status }) => status === "failed").length;
  const errors = results.filter(({ status }) => status !== "passed").length - failures;
  const cases = [
    ...results.toSorted((a, b) => a.test < b.test ? -1 : 1).map(resultCase),
    ...skipped.map(({ test, reason }) => testCase(test, test, 0, [element("skipped", { message: reason })]))
  ];
  return xmlDocument(cases, { failures, errors, time: seconds(duration_ms) }, skipped.length);
}
var UNFINISHED = "The run did not finish. Its log says why.";
function unfinishedJunitXml() {
  const error = element("error", { message: UNFINISHED });
  return xmlDocument([testCase("rote", "run", 0, [error])], { failures: 0, errors: 1, time: seconds(0) }, 0);
}
function xmlDocument(cases, counts, skipped) {
  const totals = { name: "rote", tests: cases.length, ...counts };
  const suite = element("testsuite", { ...totals, skipped }, onLines(cases));
  return `<?xml version="1.0" encoding="UTF-8"?>
${element("testsuites", totals, onLines([suite]))}
`;
}
function resultCase(result) {
  const { test, title, status, summary, cache, flaky, heals, judged, duration_ms } = result;
  const notes = [`cache: ${cache}`, ...heals.flatMap(healLines), ...judged.map((step) => `judged: ${stepLine(step)}`)];
  const children = [element("system-out", {}, escaped2(notes.join("\n")))];
  if (flaky) children.unshift(element("flakyFailure", { message: flaky, type: "flaky" }));
  if (status !== "passed") {
    const details = escaped2(failureLines(result).join("\n"));
    children.unshift(element(status === "failed" ? "failure" : "error", { message: summary, type: status }, details));
  }
  return testCase(test, title, duration_ms, children);
}
var testCase = (path, name, ms, children) => element("testcase", { name, classname: path, file: path, time: seconds(ms) }, onLines(children));
var onLines = (elements) => ["", ...elements, ""].join("\n");
function element(name, attributes, content = "") {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped2(String(value)).replace(/[\n\t]/g, entity)}"`
  );
  return `<${name}${pairs.join("")}>${content}</${name}>`;
}

// src/cli/report-files.ts
var EXAMPLES = { junit: "junit.xml", report: "report.html" };
var ReportFiles = class {
  events = [];
  album;
  #flags;
  #host;
  constructor(flags, host) {
    [this.#flags, this.#host] = [flags, host];
    this.album = flags.report ? new Album() : void 0;
  }
  async begin() {
    this.#write("junit", unfinishedJunitXml);
    await this.#writeHtml({ problem: UNFINISHED });
  }
  async finish(end) {
    const results = this.events.filter((event) => event.type === "run_end");
    this.#write("junit", () => junitXml(results, end));
    await this.#writeHtml({ end });
  }
  /** Shows the tests that did finish. The run's own error is the one to report, so this adds none. */
  async breakOff(error) {
    await this.#writeHtml({ problem: this.#host.redactor.redact(messageOf(error)) }).catch(() => {
    });
  }
  async #writeHtml({ end, problem }) {
    if (!this.#flags.report) return;
    const [{ renderHtml }, { extendHistory }] = await Promise.all([
      import("./lazy-report-html.js"),
      import("./lazy-cli-history.js")
    ]);
    const at = (/* @__PURE__ */ new Date()).toISOString();
    const history = end && await extendHistory({ at, totals: end }, this.#host);
    this.#write("report", () => renderHtml(this.events, { at, problem, album: this.album, history }));
  }
  #write(flag, text) {
    const file = this.#flags[flag];
    if (!file) return;
    if (/\.md$/i.test(file)) {
      throw new SetupError(`--${flag} is "${file}". Expected a file to write, such as ${EXAMPLES[flag]}.`);
    }
    const path = resolve3(this.#host.cwd, file);
    try {
      mkdirSync2(dirname3(path), { recursive: true });
      writeFileSync2(path, text());
    } catch (error) {
      throw new SetupError(`Cannot write ${file}: ${messageOf(error)}`);
    }
  }
};

// src/cli/run.ts
async function run(paths, flags, host) {
  const files = new ReportFiles(flags, host);
  await files.begin();
  const end = await runTests(paths, flags, host, files).catch(async (error) => {
    await files.breakOff(error);
    throw error;
  });
  await files.finish(end);
  return EXIT_CODES[end.status];
}
async function runTests(paths, flags, host, { events, album }) {
  const { stdout, env, signal } = host;
  const settings = { ...await settingsFrom(paths, flags, host), album };
  const rerun = (tests) => rerunCommand(tests, paths, flags, host.redactor);
  const report = flags.agent ? ndjsonReporter(stdout) : terminalReporter(stdout, { env, rerun });
  const listen = (event) => {
    events.push(event);
    report(event);
  };
  const { runSuite } = await import("./lazy-run-suite.js");
  const journals = settings.cache === "off" ? Promise.resolve(void 0) : openJournals(flags, host);
  journals.catch(() => {
  });
  return runSuite(settings, { journals, listen, warn: (message) => host.tell(`warning: ${message}`), signal });
}

// src/cli/program.ts
async function runCli(args, process2) {
  const redactor = new Redactor();
  const tell = (message) => process2.stderr.write(`${plain(redactor.redact(message))}
`);
  let exitCode = EXIT_CODES.passed;
  try {
    const program = describeProgram({ ...process2, redactor, tell }, (code) => {
      exitCode = code;
    });
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.error;
    tell(`error: ${error instanceof SetupError ? error.message : error.stack ?? error}`);
    return EXIT_CODES.error;
  }
}
function describeProgram(host, exitWith) {
  const program = new Command("rote").description("Plain-English browser tests that are recorded once and replayed with no model.").version(host.version).exitOverride().configureOutput({
    writeOut: (text) => host.stdout.write(text),
    writeErr: (text) => host.stderr.write(text),
    // The value of a mistyped flag may be a secret that nothing has marked yet.
    outputError: (text) => host.tell(text.replace(/(unknown option '[^=']*)=.*'/s, "$1'").trimEnd())
  });
  addRunFlags(addSuiteFlags(program.command("run"))).description("run tests, or one objective in plain words").action(async (paths, flags) => exitWith(await run(paths, flags, host)));
  addFixFlags(addSuiteFlags(program.command("fix"))).description("run tests strictly, and give renamed controls their new names in the markdown").action(async (paths, flags) => exitWith(await fix(paths, flags, host)));
  addSuiteFlags(program.command("check")).description("read tests with no browser: report errors, and the steps that will need a model").action((paths, flags) => check(paths, flags, host));
  program.command("init").description("write a first test, a workflow and an ignore rule; no file is replaced").option("--start <command>", "starts the app (default: npm start, where there is a package.json)").option("--base-url <url>", `where the app answers (default: ${DEFAULT_BASE_URL})`).action((flags) => init(flags, host));
  program.command("keygen").description("print a new signing key and its verify key; with ROTE_SIGNING_KEY set, only its verify key").action(() => keygen(host));
  return program;
}

// src/cli/main.ts
var cancellation = new AbortController();
function cancel() {
  if (cancellation.signal.aborted) process.exit(2);
  cancellation.abort();
}
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, cancel);
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => cancellation.abort());
process.exitCode = await runCli(process.argv.slice(2), {
  version: JSON.parse(readFileSync2(new URL("./package.json", import.meta.url), "utf8")).version,
  cwd: process.cwd(),
  env: process.env,
  stdout: process.stdout,
  stderr: process.stderr,
  signal: cancellation.signal
});
