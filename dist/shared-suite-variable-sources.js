import {
  MARKS,
  counted,
  dollars,
  duration,
  tallyOf
} from "./shared-report-figures.js";
import {
  badValue,
  parseList,
  readMapping,
  readTextFile
} from "./shared-suite-text-file.js";
import {
  plain,
  plainLine
} from "./shared-report-plain.js";
import {
  sha256
} from "./shared-journal-hash.js";
import {
  isVariableName
} from "./shared-suite-quotes.js";
import {
  SetupError
} from "./shared-vocabulary-errors.js";

// src/report/findings.ts
var MOST_CLUES = 5;
var stepLine = ({ file, line, text }) => `${file}:${line} ${text}`;
function failureLines({ test, summary, failure }) {
  if (!failure) return [test, ...indented(summary)];
  const clues = (label, all) => all.slice(0, MOST_CLUES).flatMap((clue) => indented(`${label}: ${clue}`));
  return [
    stepLine(failure) + (failure.file === test ? "" : ` (in ${test})`),
    ...indented(failure.message),
    ...clues("Failed request", failure.failed_requests),
    ...clues("Console", failure.console_errors)
  ];
}
function healLines(heal) {
  const { before, after, kind, guarded, fix } = heal;
  return [
    stepLine(heal),
    ...indented(`${before} is now ${after} (${kind}${guarded ? "" : ", unguarded"})`),
    ...fix ? indented(`To update the test: - ${fix}`) : []
  ];
}
var indented = (text) => text.split("\n").map((line) => `  ${line}`);

// src/report/terminal-lines.ts
function resultLine(result) {
  const { test, status, cache, miss_reason, model_calls, flaky, duration_ms } = result;
  const facts = [
    status !== "passed" && status,
    flaky && "flaky",
    cache !== "off" && (miss_reason ? `${cache} (${miss_reason})` : cache),
    model_calls > 0 && counted(model_calls, "model call"),
    duration(duration_ms)
  ];
  const passedTone = flaky || cache === "healed" ? "notable" : "good";
  return {
    text: plainLine(`${MARKS[status]} ${joined([test, ...facts])}`),
    tone: status === "passed" ? passedTone : "bad"
  };
}
function summaryLines(finished, end, rerun) {
  const results = finished.toSorted((a, b) => a.test < b.test ? -1 : 1);
  const failed = results.filter(({ status }) => status !== "passed");
  const healsOf = (tests) => tests.flatMap(({ heals }) => heals).map(healLines);
  const judged = results.flatMap((result) => result.judged).map((step) => [stepLine(step)]);
  const flaky = results.filter((result) => result.flaky).map(({ test, flaky: flaky2 }) => [`${test}: ${flaky2}`]);
  const skipped = end.skipped.map(({ test, reason }) => [`${test}: ${reason}`]);
  return [
    ...section("Failed", "bad", failed.map(failureLines)),
    ...section("Stale", "bad", healsOf(results.filter(({ cache }) => cache === "stale"))),
    ...section(
      "Healed",
      "notable",
      healsOf(results.filter(({ cache, status }) => cache !== "stale" && status === "passed"))
    ),
    ...section("Judged by the model, not by code", "notable", judged),
    ...section("Flaky: passed on a retry", "notable", flaky),
    ...section("Skipped", "quiet", skipped),
    { text: "" },
    { text: totalsText(end), tone: end.status === "passed" ? "good" : "bad" },
    { text: spendText(end) },
    ...rerun && failed.length > 0 ? [{ text: `Run again: ${rerun(failed.map(({ test }) => test))}` }] : []
  ];
}
function section(heading, tone, entries) {
  if (entries.length === 0) return [];
  const distinct = new Map(entries.map((lines2) => [lines2.join("\n"), lines2]));
  const lines = [...distinct.values()].flatMap(([first, ...rest]) => [
    { text: `  ${first}`, tone: "strong" },
    ...rest.map((text) => ({ text: `  ${text}` }))
  ]);
  return [{ text: "" }, { text: heading, tone }, ...lines];
}
function totalsText(end) {
  const { hits, misses, healed, stale, duration_ms } = end;
  const journals = [
    hits && counted(hits, "hit"),
    misses && counted(misses, "miss", "misses"),
    healed && `${healed} healed`,
    stale && `${stale} stale`
  ];
  return joined([tallyOf(end), joined(journals, ", "), duration(duration_ms)]);
}
function spendText({ model_calls, tokens_in, tokens_out, cost_usd, saved_usd }) {
  return joined([
    counted(model_calls, "model call"),
    model_calls && counted(tokens_in + tokens_out, "token"),
    `estimated spend ${dollars(cost_usd)}`,
    saved_usd && `replay saved ${dollars(saved_usd)}`
  ]);
}
var joined = (parts, separator = " \xB7 ") => parts.filter(Boolean).join(separator);

// src/report/terminal.ts
var COLOURS = { good: 32, bad: 31, notable: 33, quiet: 2, strong: 1 };
var ERASE_LINE = "\r\x1B[2K";
function terminalReporter(stream, { env = process.env, rerun } = {}) {
  const isTerminal = Boolean(stream.isTTY) && env.TERM !== "dumb";
  const isLive = isTerminal && !env.CI;
  const isColoured = !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : isTerminal);
  const results = [];
  let total = 0;
  const painted = ({ text, tone }) => `${isColoured && tone ? `\x1B[${COLOURS[tone]}m${plain(text)}\x1B[0m` : plain(text)}
`;
  function linesFor(event) {
    if (event.type === "suite_start") total = event.tests.length;
    if (event.type === "suite_end") return summaryLines(results, event, rerun);
    if (event.type !== "run_end") return [];
    results.push(event);
    return [resultLine(event)];
  }
  function progress(event) {
    if (event.type === "suite_end") return "";
    const doing = event.type === "step" ? ` ${event.test}:${event.line} ${event.text}` : "";
    return `${fitted(plainLine(`[${results.length}/${total}]${doing}`), stream.columns || 80)}\r`;
  }
  return (event) => {
    const text = linesFor(event).map(painted).join("");
    if (isLive) stream.write(ERASE_LINE + text + progress(event));
    else if (text) stream.write(text);
  };
}
function fitted(text, columns) {
  let width = 0;
  return [...text].filter((character) => {
    width += character <= "~" ? 1 : 2;
    return width < columns;
  }).join("");
}

// src/store/album.ts
var MOST_CHARACTERS = 20 * 2 ** 20;
var Album = class {
  #pictures = /* @__PURE__ */ new Map();
  #characters = 0;
  constructor(pictures = []) {
    for (const picture of pictures) this.add(picture);
  }
  get isFull() {
    return this.#characters >= MOST_CHARACTERS;
  }
  /** The name comes from the content, so it is the same in a shard's album and in the merged one. */
  add(picture) {
    const name = sha256(picture).slice(0, 16);
    if (this.#pictures.has(name)) return name;
    if (this.isFull) return void 0;
    this.#pictures.set(name, picture);
    this.#characters += picture.length;
    return name;
  }
  get(name) {
    return this.#pictures.get(name);
  }
  all() {
    return [...this.#pictures.values()];
  }
};

// src/run/setting-values.ts
function parseShard(text, setting) {
  const [index = 0, count = 0] = /^(\d{1,6})\s*\/\s*(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw badValue(setting, text, "I/N with I from 1 to N, such as 2/4");
  return { index, count };
}
function parseCount(text, setting, least) {
  const count = /^\d{1,6}$/.test(text.trim()) ? Number(text) : -1;
  if (count < least) throw badValue(setting, text, `a whole number, ${least} or more`);
  return count;
}
function parseUsd(text, setting) {
  const amount = /^\$?(\d*\.?\d+)$/.exec(text.trim())?.[1];
  if (amount === void 0) throw badValue(setting, text, "US dollars, such as 0.50");
  return Number(amount);
}
function parseUrl(text, setting) {
  const url = text.trim();
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) {
    throw badValue(setting, text, "a URL that starts with http:// or https://");
  }
  return url.replace(/\/+$/, "");
}
function parseOrigins(text, setting) {
  return parseList(text.replaceAll(" ", ",")).map((entry) => {
    if (!/^https?:\/\/[^/?#*@]+\/?$/i.test(entry) || !URL.canParse(entry)) {
      throw badValue(setting, entry, "an origin with no path or wildcard, such as https://login.example.com");
    }
    return new URL(entry).origin;
  });
}
var CONFLICTS = [
  ["strict", "refresh", "one forbids changes to the journals and the other replaces them"],
  ["strict", "off", "with no journals, nothing can be found stale"],
  ["refresh", "off", "with no journals, there is nothing to refresh"]
];
function cacheMode(wishes, names) {
  for (const [one, other, why] of CONFLICTS) {
    if (wishes[one] && wishes[other])
      throw new SetupError(`${names[one]} cannot be used with ${names[other]}: ${why}.`);
  }
  return ["off", "refresh", "strict"].find((wish) => wishes[wish]) ?? "on";
}
var WITHHELD = /^(?:ROTE_SIGNING_KEY|ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|INPUT_.*|ACTIONS_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
function childEnvironment(env) {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => value === void 0 || WITHHELD.test(name) ? [] : [[name, value]])
  );
}
var SHORTEST_REAL_KEY = 8;
function hideOwnKeys(redactor, keys) {
  for (const [name, key = ""] of Object.entries(keys)) if (key.length >= SHORTEST_REAL_KEY) redactor.add(name, key);
}

// src/run/settings.ts
var DEFAULTS = {
  startTimeoutMs: 6e4,
  retries: 0,
  testTimeoutMs: 12e4,
  stepTimeoutMs: 1e4,
  viewport: { width: 1280, height: 720 },
  model: { small: "claude-haiku-5-5", large: "claude-sonnet-5-5", timeoutMs: 6e4, budgetUsd: 1 }
};

// src/suite/variable-sources.ts
import { resolve } from "node:path";
var NAME_RULE = 'A name has only letters, digits, "_", "." and "-".';
async function addVariablesFile(variables, file, cwd, env) {
  const text = readTextFile(resolve(cwd, file), file);
  const entries = await readMapping(text, file, /\.json$/i.test(file) ? "JSON" : "YAML");
  for (const entry of entries) addEntry(variables, entry, env);
}
async function addVariablesJson(variables, json, source, env) {
  for (const entry of await readMapping(json, source, "JSON")) addEntry(variables, entry, env);
}
function addVariableLines(variables, lines, source, secret = false) {
  for (const [index, line] of lines.split(/\r\n?|\n/).entries()) {
    if (/^\s*(?:#|$)/.test(line)) continue;
    const [before = "", ...after] = line.split("=");
    const name = before.trim();
    if (after.length === 0 || !isVariableName(name)) {
      throw new SetupError(`${source}, line ${index + 1}: Expected name=value on one line. ${NAME_RULE}`);
    }
    const value = after.join("=");
    variables.set(name, before.endsWith(" ") ? value.trimStart() : value, secret);
  }
}
function addEnvironmentSecret(variables, names, env) {
  const [name = "", from = name, ...more] = names.split("=");
  if (!isVariableName(name) || more.length > 0 || env[from] === void 0) {
    const which = from === name ? name : 'the one named after "="';
    throw new SetupError(`--secret ${name}: Expected the name of an environment variable, but ${which} is not set.`);
  }
  variables.set(name, env[from], true);
}
function addEntry(variables, { key, value, where }, env) {
  if (!isVariableName(key)) throw new SetupError(`${where}: This is not a variable's name. ${NAME_RULE}`);
  const fields = value instanceof Map ? value : /* @__PURE__ */ new Map([["value", value]]);
  const { value: given, env: from, secret = "false", ...unknown } = Object.fromEntries(fields);
  const isWellFormed = typeof (given ?? from) === "string" && (given === void 0 || from === void 0) && /^(?:true|false)$/i.test(secret) && Object.keys(unknown).length === 0;
  if (!isWellFormed) {
    throw new SetupError(`${where}: Expected ${key} to be text, {"value": "\u2026", "secret": true} or {"env": "NAME"}.`);
  }
  variables.set(key, given ?? env[from] ?? "", from !== void 0 || /true/i.test(secret));
}

export {
  stepLine,
  failureLines,
  healLines,
  terminalReporter,
  Album,
  parseShard,
  parseCount,
  parseUsd,
  parseUrl,
  parseOrigins,
  cacheMode,
  childEnvironment,
  hideOwnKeys,
  DEFAULTS,
  addVariablesFile,
  addVariablesJson,
  addVariableLines,
  addEnvironmentSecret
};
