import {
  ARTICLE,
  AS,
  BUTTON_VERB,
  COMMENT,
  COMPARATIVE,
  DATA_NOUN,
  KIND,
  LEAD_IN,
  LIMITS,
  SCREEN,
  STATE,
  STORE_VERBS,
  SURELY_STORES,
  TEXT_NOUN,
  VAGUE,
  VERB,
  areaOf,
  badValue,
  firstOf,
  foldersUpFrom,
  hasKind,
  inside,
  insideWorkspace,
  isControl,
  isLowerCase,
  isObjective,
  isPlainDescription,
  isQuoted,
  isWithin,
  loneWord,
  namesIn,
  objectiveTest,
  parseList,
  parseSeconds,
  parseViewport,
  phrases,
  readMapping,
  readStatement,
  readStep,
  readTextFile,
  shownPath,
  shownText,
  singular,
  stepText,
  storedName,
  targetOf,
  textOf,
  tidyVariables,
  tokenise
} from "./shared-suite-text-file.js";
import {
  isVariableName
} from "./shared-suite-quotes.js";
import {
  SetupError,
  messageOf
} from "./shared-vocabulary-errors.js";

// src/suite/discovery.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { glob, isDynamicPattern } from "./vendor/tinyglobby.js";
var TEST_FILE = /_test\.md$/i;
async function findTests(paths, cwd, workspace) {
  const found = await Promise.all((paths.length > 0 ? paths : ["."]).map((path) => testsAt(path, cwd)));
  const byRealPath = /* @__PURE__ */ new Map();
  for (const path of found.flat().sort()) {
    const real = isWithin(path, workspace) ? insideWorkspace(path, workspace) : realpathSync(path);
    if (path === real || !byRealPath.has(real)) byRealPath.set(real, path);
  }
  if (byRealPath.size > LIMITS.tests) {
    throw new SetupError(`Found ${byRealPath.size} tests, more than the limit of ${LIMITS.tests}. Name fewer folders.`);
  }
  return [...byRealPath.values()].sort();
}
async function testsAt(path, cwd) {
  const absolute = resolve(cwd, path);
  const exists = existsSync(absolute);
  if (exists && !statSync(absolute).isDirectory()) return [absolute];
  const pattern2 = path.split(sep).join("/");
  if (!exists && !isDynamicPattern(pattern2)) throw new SetupError(`No tests found: ${path} does not exist.`);
  const files = exists ? await matching(["**/*.md"], absolute) : await matching([pattern2, `${pattern2}/**`], cwd);
  const tests = files.filter((file) => TEST_FILE.test(file));
  if (tests.length === 0) {
    const place = absolute === cwd ? "the working directory" : path;
    throw new SetupError(`No tests found in ${place}. A test is a file whose name ends in _test.md.`);
  }
  return tests;
}
async function matching(patterns, cwd) {
  const ignore = ["**/node_modules/**", "**/.git/**"];
  const files = await glob(patterns, { cwd, ignore, dot: true, caseSensitiveMatch: false });
  return files.filter((file) => !/(?:^|\/)\._[^/]*$/.test(file)).map((file) => resolve(cwd, file));
}

// src/suite/selection.ts
import { createHash } from "node:crypto";
var folded = (text) => text.normalize("NFC").toLowerCase();
var tagName = (tag) => folded(tag).replace(/^@/, "");
function selectTests(all, { tags = [], title = "", shard }) {
  const wanted = new Set(tags.map(tagName));
  const tests = all.filter((test) => wanted.size === 0 || test.tags.some((tag) => wanted.has(tagName(tag)))).filter((test) => folded(test.title).includes(folded(title)));
  if (tests.length === 0) {
    const filters = [tags.length > 0 && `the tag ${tags.join(" or ")}`, title && `"${title}" in its title`];
    throw new SetupError(`No test has ${filters.filter(Boolean).join(" and ")}.`);
  }
  return shard ? tests.filter(({ path }) => shardOf(path, shard.count) === shard.index) : tests;
}
var shardOf = (path, count) => createHash("sha256").update(path).digest().readUInt32BE() % count + 1;

// src/suite/test-reader.ts
import { existsSync as existsSync2 } from "node:fs";
import { basename, dirname, join, resolve as resolve2 } from "node:path";

// src/suite/front-matter.ts
import { distance } from "./vendor/fastest-levenshtein.js";
var READERS = {
  version(text, setting) {
    if (!/^[12](?:\.0)?$/.test(text)) throw badValue(setting, text, "1 or 2");
    return {};
  },
  auth(name, setting) {
    if (!isVariableName(name)) throw badValue(setting, name, "the name of a login, such as admin for admin_auth.md");
    return { auth: { name, setting } };
  },
  tags: (text) => ({ tags: text.split(/[\s,]+/).filter(Boolean) }),
  skip(text, setting) {
    if (text === "") throw badValue(setting, text, "true, false or a reason");
    if (/^(?:false|no|off|0)$/i.test(text)) return {};
    return { skip: /^(?:true|yes|on|1)$/i.test(text) ? "marked skip" : text };
  },
  "allow-status"(text, setting) {
    const statuses = parseList(text);
    if (statuses.length === 0 || !statuses.every((status) => /^[45]\d\d$/.test(status))) {
      throw badValue(setting, text, "statuses from 400 to 599, such as 503 or [500, 503]");
    }
    return { allowStatuses: statuses.map(Number) };
  },
  viewport: (text, setting) => ({ viewport: parseViewport(text, setting) }),
  timeout: (text, setting) => ({ timeoutMs: parseSeconds(text, setting) })
};
async function splitFrontMatter(text, file) {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") return { settings: {}, body: text };
  const end = lines.findIndex((line, index) => index > start && /^(?:---|\.\.\.)$/.test(line.trim()));
  if (end < 0)
    throw new SetupError(`${file}:${start + 1}: The front matter is never closed. End it with a line of ---.`);
  const yaml = "\n".repeat(start + 1) + lines.slice(start + 1, end).join("\n");
  const entries = await readMapping(yaml, file, "YAML");
  return {
    settings: Object.assign({}, ...entries.map(readEntry)),
    body: "\n".repeat(end + 1) + lines.slice(end + 1).join("\n")
  };
}
function readEntry({ key, value, where }) {
  const [known, read] = Object.entries(READERS).find(([name]) => isNearly(key, name)) ?? [];
  if (!read) return {};
  if (key !== known) throw new SetupError(`${where}: Front matter has no "${key}". Did you mean "${known}"?`);
  const parts = [value ?? ""].flat();
  if (!parts.every((part) => typeof part === "string")) {
    throw new SetupError(`${where}: Expected the value of ${key} to be plain text or a list.`);
  }
  return read(parts.join(", ").trim(), `${where}: ${key}`);
}
function isNearly(key, known) {
  const typed = key.toLowerCase().replace(/(?:ped|[-_]?(?:ms|seconds))$/, "");
  const letters = (word) => [...word].sort().join("");
  return distance(typed, known) <= Math.ceil(known.length / 4) || letters(typed) === letters(known);
}

// src/suite/markdown.ts
import MarkdownIt from "./vendor/markdown-it.js";
var MAX_NESTING = 100;
var parser = new MarkdownIt("commonmark", { maxNesting: MAX_NESTING }).disable(["blockquote", "reference", "inline"]);
var LOOSE_MARKER = new RegExp("^(?:(?:[-*+\u2013\u2014\u2212]|\\d{1,9}[.)])\\s+|[\u2022\u25E6\u25AA\u2023\u25CF\xB7]\\s*|(?:-|\\d{1,3}[.)])(?=\\p{L}{2}))", "u");
var IMPORT = /^@import(?:\s+|$)/i;
function parseMarkdown(body, file) {
  const tokens = parser.parse(body.replace(/^(#+)\u00a0/gm, "$1 "), {});
  const heading = tokens.findIndex(({ type, tag, level }) => type === "heading_open" && tag === "h1" && level === 0);
  const items = rawItems(tokens, file).map((item) => ({ ...item, text: item.kind === "step" ? stepText(item.text.trim()) : importPath(item.text) })).filter(({ kind, text }) => kind === "import" || text !== "");
  return { title: heading < 0 ? void 0 : tokens[heading + 1]?.content.replace(/\s+/g, " "), items };
}
function rawItems(tokens, file) {
  const items = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + 1;
    if (token.level >= MAX_NESTING - 1) throw new SetupError(`${file}:${line}: This is nested too deeply.`);
    const isHeadingText = token.level === 1 && tokens[index - 1]?.markup.startsWith("#");
    if (isHeadingText) continue;
    if (token.type === "list_item_open") {
      const step = { kind: "step", text: "", line };
      open.push(step);
      items.push(step);
    } else if (token.type === "list_item_close") open.pop();
    else readLines(textOf2(token, `${file}:${line}`), line, open.at(-1), items);
  }
  return items;
}
function readLines(text, firstLine, within, items) {
  let step = within;
  for (const [offset, source] of text.split("\n").entries()) {
    const trimmed = source.replace(/^[\s\u200b]+/, "").trimEnd();
    const words = trimmed.replace(LOOSE_MARKER, "");
    const line = firstLine + offset;
    if (trimmed.startsWith(">") && step?.text !== "") step = void 0;
    else if (IMPORT.test(words)) {
      items.push({ kind: "import", text: words.replace(IMPORT, ""), line });
      step = void 0;
    } else if (words !== trimmed) {
      step = { kind: "step", text: words, line };
      items.push(step);
    } else if (step) step.text += `${step.text ? " " : ""}${words}`;
  }
}
function textOf2(token, where) {
  if (token.type === "inline" || token.type === "code_block") return token.content.replace(/ ?\\\n/g, "\n");
  if (token.type === "fence") {
    const [first = 0, end = 0] = token.map ?? [];
    const contentLines = token.content.replace(/\n$/, "").split("\n").length;
    if (contentLines >= end - first - 1) refuseHiddenSteps(token.content, `${where}: This code fence`);
  }
  if (token.type !== "html_block" || /^\s*<(?:pre|script|style|textarea)\b/i.test(token.content)) return "";
  const shown = token.content.replace(/<!--.*?(?:-->|$)/gs, (comment) => {
    if (!comment.endsWith("-->")) refuseHiddenSteps(comment, `${where}: This comment`);
    return comment.replace(/[^\n]/g, "");
  });
  return shown.replace(/^ *<[^\n]*> *$/gm, "");
}
function refuseHiddenSteps(text, subject) {
  if (text.split("\n").some((line) => LOOSE_MARKER.test(line.trim()) || IMPORT.test(line.trim()))) {
    throw new SetupError(`${subject} is never closed, so it hides the steps after it.`);
  }
}
var importPath = (text) => text.replace(COMMENT, "").trim().replace(/^["'`“‘<](.*)["'`”’>]$/, "$1").replaceAll("\\", "/");

// src/suite/test-reader.ts
var TestReader = class {
  #cwd;
  #workspace;
  #files = /* @__PURE__ */ new Map();
  #logins = /* @__PURE__ */ new Map();
  constructor(cwd, workspace) {
    this.#cwd = cwd;
    this.#workspace = workspace;
  }
  async read(path) {
    const file = await this.#parse(path);
    const { auth, ...settings } = file.settings;
    const steps = [];
    await this.#expand([file], steps);
    const test = { path: file.shown, title: file.title || basename(path), steps, tags: [], allowStatuses: [] };
    return { ...test, ...settings, ...auth && { auth: await this.#login(auth.name, path, auth.setting) } };
  }
  async #parse(path) {
    const known = this.#files.get(path);
    if (known) return known;
    const shown = shownPath(path, this.#cwd);
    const { settings, body } = await splitFrontMatter(readTextFile(path, shown), shown);
    const file = { path, shown, settings, ...parseMarkdown(body, shown) };
    if (file.items.length === 0 && !settings.skip) {
      throw new SetupError(`${shown} has no steps. Write each as a list item, such as "- Open {{base_url}}".`);
    }
    this.#files.set(path, file);
    return file;
  }
  /** `chain` runs from the file being expanded back to the test. */
  async #expand(chain, steps) {
    const [file] = chain;
    for (const { kind, text, line } of file.items) {
      if (kind === "import") {
        await this.#expand([await this.#import(text, chain, `${file.shown}:${line}`), ...chain], steps);
      } else if (steps.push({ text, file: file.shown, line }) > LIMITS.steps) {
        throw new SetupError(`${chain.at(-1)?.shown} has more than the limit of ${LIMITS.steps} steps. Split it up.`);
      }
    }
  }
  async #import(target, chain, where) {
    try {
      if (target === "") throw new SetupError('Expected a path, as in "@import ./login.md".');
      const path = this.#confined(resolve2(dirname(chain[0].path), target));
      if (chain.some((file2) => file2.path === path)) {
        const circle = [...chain.map(({ shown }) => shown).reverse(), shownPath(path, this.#cwd)];
        throw new SetupError(`The imports go in a circle: ${circle.join(" \u2192 ")}.`);
      }
      if (chain.length > LIMITS.importDepth) {
        throw new SetupError(`Imports are nested deeper than the limit of ${LIMITS.importDepth}.`);
      }
      const file = await this.#parse(path);
      if (file.items.length === 0) throw new SetupError(`${file.shown} has no steps.`);
      return file;
    } catch (error) {
      throw new SetupError(`${where}: Cannot import "${target}". ${messageOf(error)}`);
    }
  }
  async #login(name, testPath, setting) {
    const path = foldersUpFrom(dirname(testPath)).filter((folder) => isWithin(folder, this.#workspace)).map((folder) => join(folder, `${name}_auth.md`)).find((candidate) => existsSync2(candidate));
    if (!path) {
      throw new SetupError(
        `${setting} is "${name}", but there is no ${name}_auth.md beside the test or in a folder above it. Write the steps that log in there.`
      );
    }
    const { settings, shown } = await this.#parse(this.#confined(path));
    if (settings.auth || settings.skip)
      throw new SetupError(`${shown} is a login, so it cannot have "auth" or "skip".`);
    const login = this.#logins.get(path) ?? await this.read(path);
    this.#logins.set(path, login);
    return login;
  }
  #confined(path) {
    insideWorkspace(path, this.#workspace);
    return path;
  }
};

// src/suite/load.ts
async function loadSuite(request) {
  const all = await readTests(request);
  return { tests: selectTests(all, request), all };
}
async function readTests({ cwd, workspace, paths }) {
  const [first = ""] = paths;
  if (paths.length === 1 && isObjective(first, cwd)) return [objectiveTest(first)];
  const reader = new TestReader(cwd, workspace);
  const tests = [];
  for (const path of await findTests(paths, cwd, workspace)) tests.push(await reader.read(path));
  return tests;
}

// src/language/conditional.ts
var IF = phrases("if|in case");
var THEN = phrases(", then?|then");
var OTHERWISE = phrases("else|otherwise");
var MOST_TOKENS = 80;
function readConditional(step) {
  const text = tidyVariables(step.trim());
  const words = LEAD_IN.stripStart(tokenise(text)?.slice(0, MOST_TOKENS + 1) ?? []);
  if (words.length > MOST_TOKENS || OTHERWISE.occursIn(words)) return void 0;
  const conditional = (test, rest) => {
    const [condition, ...others] = readStatement(test) ?? [];
    return condition && others.length === 0 ? { condition, rest: text.slice(rest[0]?.start, rest.at(-1)?.end) } : void 0;
  };
  const body = IF.leading(words)?.after;
  if (body) {
    const atVerbs = body.flatMap(
      (_, at) => at > 1 && VERB.at(body, at) ? [{ before: body.slice(0, at), after: body.slice(at) }] : []
    );
    return firstOf([...THEN.splits(body), ...atVerbs], ({ before, after }) => conditional(before, after));
  }
  return firstOf(IF.splits(words), ({ before, after }) => {
    const action = before.at(-1)?.key === "," ? before.slice(0, -1) : before;
    const isOneAction = VERB.leading(action)?.after.length && !action.some(({ key }) => /^(and|then|see|,)$/.test(key));
    return isOneAction ? conditional(after, action) : void 0;
  });
}

// src/language/contexts.ts
var USUAL_LABELS = /* @__PURE__ */ new Map([
  ["sender", "From"],
  ["recipient", "To"]
]);
var MOST_WORDS = 4;
var MOST_ADDED = 4;
function partsOf(query, isOwn) {
  const { name = "", kind, purpose, partial, context } = query;
  if (!isOwn(name) || purpose || partial || context || kind && !isControl(kind) && kind !== "menu") return [];
  const label = USUAL_LABELS.get(name);
  if (label) return [{ ...query, name: label }];
  const words = tokenise(name) ?? [];
  if (words.length > MOST_WORDS || !isPlainDescription(words) || KIND.occursIn(words) || BUTTON_VERB.leading(words))
    return [];
  return words.slice(1).flatMap((_, index) => {
    const [head, tail] = [words.slice(0, index + 1), words.slice(index + 1)];
    const byTail = { ...query, name: textOf(tail), context: textOf(head).replace(/['’]s$/, "") };
    const isSort = !kind && tail.every(isLowerCase) && !SCREEN.occursIn(tail.filter(({ key }) => key !== "count"));
    return isSort ? [{ ...query, name: textOf(head), context: textOf(tail) }, byTail] : [byTail];
  });
}
function asWholeOfItsKind(thing, isOwn) {
  const { name = "", kind } = thing;
  if (!new RegExp("^\\p{Ll}+(?: \\p{Ll}+)?$", "u").test(name) || !isOwn(name) || "relation" in thing && thing.relation !== "in")
    return void 0;
  if (kind === "list" || kind === "table") return { ...thing, name: void 0, sole: true, context: name };
  return kind ? void 0 : { ...thing, name: void 0, kind: "main", context: name };
}
function inWholes(query, isArea, isOwn) {
  const whole = isArea ? asWholeOfItsKind(query, isOwn) : void 0;
  if (whole) return [whole];
  const outermost = query.places?.at(-1);
  const place = outermost && asWholeOfItsKind(outermost, isOwn);
  return place ? [{ ...query, places: [...(query.places ?? []).slice(0, -1), place] }] : [];
}
var isOnlyList = (query) => [query, ...query.places ?? []].some(({ sole }) => sole);
function withContexts(intent, step) {
  const readings = targetOf(intent)?.readings;
  const isAbsence = "not" in intent && intent.check !== "state";
  const isBound = "compare" in intent && (intent.count === "0" || !/^(exactly|atLeast|moreThan)$/.test(intent.compare));
  if (!readings) return intent;
  const isOwn = (name) => ["the", "its", "list of", "table of"].some((word) => step.toLowerCase().includes(`${word} ${name.toLowerCase()}`));
  const isArea = "check" in intent && intent.check === "text";
  const added = [
    ...isArea || "compare" in intent ? [] : readings.flatMap((query) => partsOf(query, isOwn)),
    ...readings.flatMap((query) => inWholes(query, isArea, isOwn))
  ].filter((query) => !(isAbsence || isBound) || isOnlyList(query));
  return { ...intent, target: { readings: [...readings, ...added.slice(0, MOST_ADDED)] } };
}

// src/language/masking.ts
var QUOTATION = "\uE000\\d+\uE001";
var Mask = class {
  /** The step with a placeholder for each quotation. */
  text;
  #hidden = [];
  constructor(step) {
    this.text = (tokenise(step) ?? []).filter(isQuoted).reduceRight(
      (text, { start, end }) => text.slice(0, start) + this.#hide(step.slice(start, end)) + text.slice(end),
      step
    );
  }
  /** A placeholder for words that are to be read as if they stood in quotes. */
  quote(words) {
    return this.#hide(`\xAB${words}\xBB`);
  }
  reveal(text) {
    return text.replace(/«?\uE000(\d+)\uE001»?/g, (_, index) => this.#hidden[Number(index)] ?? "");
  }
  #hide(quotation) {
    return `\uE000${this.#hidden.push(quotation) - 1}\uE001`;
  }
};

// src/language/rewordings/rule.ts
var pattern = (source, flags = "") => new RegExp(source, `u${flags}`);
var rule = (source, replacement) => [pattern(source), replacement];
var CHECKING = "(?:verify|check(?= that)|confirm(?= that)|ensure|expect|make sure|should|must)";
var OPENING = "(?:(?:and|then|now) )?(?:(?:verify|check|confirm|ensure|expect|make sure|assert)(?: that)? )?";
var IS = "(?:is|are|(?:should|must)(?: still| now| also| again)? be|to be)(?: still| now| also| again)?";
var POINT = "(?:click|press|hit|tap)";
var WRITTEN_OUT = `(?:${QUOTATION}|[\\p{Lu}\\d{$\u20AC\xA3]\\S*(?: [\\p{Lu}\\d]\\S*)*|\\S+[-_./:@]\\S+)`;
var acting = (source, replacement) => rule(`(?<!\\b${CHECKING}\\b.*)(?!.*\\b(?:${CHECKING}|is|are)\\b)${source}`, replacement);

// src/language/rewordings/actions.ts
var FIRST = "(?<=^(?:i |now |then )?|, |\\band |\\bthen )";
var LAST = "(?=$|,| and | then )";
var VALUE = `(${WRITTEN_OUT}|[^\\s,]+)`;
var IT = "(?:it|the (?:new )?[a-z]+)";
var TEXT_BOX = "(?:box|field|editor|area|textarea|input)";
var GO_TO = "(?:open|reach|(?:go|get|return|navigate|jump)(?: back)? to)";
var POINTING = [
  acting("\\bthe (?:button|link) with (?:the|an?) (?=\\S+ icon\\b)", "the "),
  acting(" (?:(?:just )?to the (?:left|right) of|in front of|opposite) ", " next to "),
  acting(" (?:(?:that|which) belongs?|belonging) to ", " of "),
  acting("\\b(?:in|on) the header of the (.+?) column\\b", "in the $1 column"),
  acting(`\\bthe (${WRITTEN_OUT}|[a-z]+) column(?:'s)? menu\\b`, "the menu of the $1 column"),
  rule(
    `^(hover (?:over|on) (?:the row for )?(${WRITTEN_OUT})),? (?:and|then) click its (.+)$`,
    "$1; click the $3 in the row for $2"
  ),
  rule("(?<=^(?:open|expand) .+ (?:and|then) \\w+ )its ", "the "),
  acting("\\bthe (?:big|large|main) (?:text ?)?(?:box|area|field)\\b", "the editor"),
  rule(
    `${FIRST}((?:close|dismiss) the (?:popup|dialog|modal|banner|notice|message)) about (?!.*\\b(?:and|then)\\b).*$`,
    "$1"
  ),
  acting(`\\bthe (?:big|large|small|little|tiny|round) (?=\\P{Ll}|\\S+ icon|button|icon)`, "the "),
  rule(
    `${FIRST}use (?:the )?(.+? (?:button|link|icon|tab)|${QUOTATION})(?: to (?!.*\\b(?:and|then)\\b).+)?$`,
    "click the $1"
  ),
  rule(
    `${FIRST}(?:(?:save|send|run|clear|open) it|(?:add|create) an?(?: [a-z]+){1,3}) (?:with|using|via) (?=the \\S+(?: \\S+)? (?:button|icon)\\b)`,
    "click "
  ),
  rule(`${FIRST}use the (.+?) to ${GO_TO} (.+?)${LAST}`, "open $2 in the $1"),
  rule(`${FIRST}(?:open|go to) (?:the )?(.+?) (?:using|via|with) the (button|link|tab)\\b`, "open the $1 $2"),
  rule(`${FIRST}${GO_TO} (.+?) (?:using|via|through) (?=the )`, "open $1 from "),
  rule(
    `${FIRST}(?:go|move|page|skip)(?: on| back)? to the (next|previous) page(?: of (?:the )?[a-z]+)${LAST}`,
    "click $1"
  ),
  rule(`^(${POINT} (?!.*\\b(?:and|then)\\b).+) twice$`, "$1; $1"),
  rule(
    `${FIRST}(?:answer|say|reply) (?:[Yy]es|OK)(?: (?:on|in|to|at) the [a-z ]+| when [a-z' ]+)?$`,
    "accept the confirmation"
  ),
  rule(`${FIRST}((?:log|sign) ?(?:out|off)) (?:from|via|through|using) (the .+ menu)$`, "open $2; $1"),
  acting("\\bmy (?=avatar|profile|account)", "the "),
  acting("(?<!\\b(?:the|in|at|on))(?= (?:top|bottom)[ -](?:left|right)$)", " at the"),
  rule(
    `${FIRST}(?:show|list|display) (?:only|just) (?:the )?(?=[^ ]+(?: [^ ]+)?$)|^(?:filter|narrow) (?:it|the [a-z]+)(?: down)? to (?=[^ ]+$)`,
    "click "
  ),
  rule("(?<=^click [a-z]+) ones$", ""),
  rule(`${FIRST}(?:go|move|skip)(?: on| back)? to the (next|previous) ([a-z]+)$`, "click the $1 link"),
  acting(" \\(F\\d+\\)", ""),
  rule(`(?<=^${POINT} .+) that (?:appears|(?:shows|pops|comes) up)$`, ""),
  acting("\\bthe (sidebar|header|toolbar|footer) (\\S+ (?:box|field|button|link|icon))\\b", "the $2 in the $1"),
  rule(`${FIRST}(?:(?:dismiss|close|confirm|save) it|back out) with (?=${WRITTEN_OUT}$)`, "click "),
  rule(`${FIRST}${GO_TO} the (?:page|form|screen) for (?:adding|creating) (an? (?:new )?[a-z]+)$`, "start adding $1"),
  rule("^mark (.+?) as (?:done|completed?)$", "check the checkbox next to $1"),
  rule(`${FIRST}(?:leave|keep) (.+?) (?:unticked|unchecked)${LAST}`, "verify $1 is unchecked"),
  rule(`${FIRST}(?:leave|keep) (.+?) (?:ticked|checked)${LAST}`, "verify $1 is checked")
];
var TYPING = [
  rule(
    `${FIRST}(?:overwrite|correct|edit|adjust) (.+?) (?:with|to(?: read| say| be)?) (?=${WRITTEN_OUT})`,
    "set $1 to "
  ),
  rule(
    `${FIRST}replace (?:everything|whatever is|what is|all the text|the [a-z]+) in (?=.*${TEXT_BOX} with )`,
    "replace the text in "
  ),
  rule(`${FIRST}(?:replace|change) the search(?: [a-z]+)? (?:with|to) `, "set the search box to "),
  rule(`${FIRST}switch (?=the .+ (?:dropdown|filter|selector|picker) (?:back )?to )`, "set "),
  rule(`${FIRST}(?:change|switch) (.+?) from \\S+ to `, "set $1 to "),
  rule(`${FIRST}leave (?:the )?(.+?)(?: field)? (?:blank|empty)\\b`, "clear the $1 field"),
  rule(`${FIRST}give ${IT} the ([a-z]+(?: [a-z]+)?) (?=${WRITTEN_OUT})`, "set the $1 to "),
  rule(`${FIRST}(?:give|use|add|leave) (?=${WRITTEN_OUT} as the )`, "enter "),
  rule(`${FIRST}(?:name|call) ${IT} ${VALUE}${LAST}`, "set the name to $1"),
  rule(`${FIRST}title ${IT} ${VALUE}${LAST}`, "set the title to $1"),
  rule(`${FIRST}describe ${IT} as ${VALUE}${LAST}`, "set the description to $1"),
  rule(`${FIRST}tag it (?:as |with )?${VALUE}${LAST}`, "set the tags to $1"),
  rule(
    `${FIRST}(?:type|enter|put) ${VALUE} in(?:to)? both ([a-z]+) (?:fields|boxes|inputs)`,
    "type $1 into the first $2 field; type $1 into the second $2 field"
  ),
  rule("^((?:log|sign) ?in),? (?:\\((.+)\\)|(?:so )?use (.+))$", "$1 with $2$3"),
  rule(`(?<=${FIRST}(?:set|change) )the (?=new [a-z]+ to )|(?<=${WRITTEN_OUT} as )the (?=new [a-z]+${LAST})`, ""),
  rule(`${FIRST}make (${WRITTEN_OUT}) the ([a-z]+)$`, "set the $2 to $1"),
  rule("^fill (?:in|out) the (?:login|sign-in) form (with .+?),? and submit(?: it)?$", "log in $1"),
  rule(`${FIRST}assign ${IT} to `, "set the assignee to "),
  rule("^(?:try again|(?:log|sign) ?in (?:again|properly)) (?=(?:as|with) .*\\{\\{\\w*pass)", "log in "),
  rule(`(?<=^put ${WRITTEN_OUT}) back(?= in)`, ""),
  rule(`${FIRST}start typing `, "type "),
  rule(`${FIRST}(?:leave|keep) (?!an? )(.+?) (?:set to |(?:as|on|at) (?=${WRITTEN_OUT}$))`, "verify $1 is set to "),
  rule(`${FIRST}filter(?: the [a-z]+| them)? (?:by|for) (${QUOTATION})$`, "search for $1 in the filter box"),
  rule(`${FIRST}search (?:all|the whole|everything|everywhere)(?: [a-z]+)? for `, "search for "),
  rule(` where it says (${WRITTEN_OUT}|\\p{Lu}[\\p{L} ]+)$`, " into $1"),
  rule(
    `${FIRST}(?:type|enter|fill in) (\\{\\{\\w*(?:user|email|login)\\w*\\}\\}) and (\\{\\{\\w*pass\\w*\\}\\})${LAST}`,
    "type $1 into username; type $2 into password"
  )
];
var SHORTHAND = [
  rule("^(?=(?:[Cc]trl|[Cc]md|[Ss]hift|[Aa]lt) ?\\+)", "press "),
  rule(`^(?:${POINT} |choose |select )?(?=[^>\u2192]+ [>\u2192] )(?!open|go |navigate)`, "open "),
  rule("^([Uu]ser ?name|[Ee]-?mail|[Pp]assword): (\\S+)$", "type $2 into $1")
];
var ACTIONS = [...POINTING, ...TYPING, ...SHORTHAND];

// src/language/rewordings/asides.ts
var AIMS = `open close show see reveal view display expand collapse start begin reach edit delete remove create add save
  select confirm dismiss clear reset switch sort filter return go get bring leave log sign finish change rename`;
var AIM = `to (?:${AIMS.split(/\s+/).join("|")})\\b(?!.*\\b(?:and|then|error|message|warning)\\b)`;
var CONTROL = `(?:${QUOTATION}|button|icon|link|tab)`;
var ASIDES = [
  rule("^(?:let's |(?:i|we) (?:want|need|don't|do not) )[^,]+, so (?!that )", ""),
  rule("^(?:when|once) (?:you're|you are) \\w+, ", ""),
  rule(
    "(?<=^|, |\\band |\\bthen )(?:(?:and|then|now|first|next|finally),? )*(?:go ahead and|this time,?|at this point,?|let's|(?:i|we) (?:need|want|have) to|try (?:to|and)|attempt to|(?:be sure|make sure|remember|don't forget) to|over(?= in| on)) ",
    ""
  ),
  rule(",? (?:since|because) (?!.*\\b(?:and|then|should|verify|button|field|link)\\b).*$", ""),
  rule(
    `^(?!.*\\b(?:${CHECKING}|check|and|then)\\b.* by \\w+ing)\\p{L}[a-z ,']+? by (click|press|select|tick|enter)ing `,
    "$1 "
  ),
  rule(",? (?:instead|as well|too|as before|this time|(?:just )?to be (?:sure|safe|certain))$", ""),
  acting(
    "(?<=^(?:click|press|hit|open|submit|save|send) .*) without \\w+ing (?:it|in|anything|the|any?|a)\\b(?!.*\\b(?:and|then)\\b).*$",
    ""
  ),
  acting(
    `(${POINT} .*${CONTROL}) (?:${AIM}|to [a-z]+ (?:the|an?|it)\\b(?!.*\\b(?:and|then|error|message|warning)\\b)).*$`,
    "$1"
  ),
  acting(`(${POINT} .+?)(?: once)? ${AIM}.*\\b(?:it|them|the|an?)\\b.*$`, "$1")
];

// src/language/rewordings/statements.ts
var LIST = "(?: (?:in|on) the (?:list|table|results|page))?";
var SHOWN = "(?:listed|shown|displayed|visible|there|present)";
var REMAINS = `(?:${IS} (?:${SHOWN}|left)|remains?|should remain)`;
var AMOUNT = "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)";
var VERBS = [
  rule("^(?:i|we|you) (?:should |can )?(?:now )?see that ", "verify that "),
  rule("^expect to find (.+?)(?: there)?$", "expect $1"),
  rule("\\b(?:(should|to) turn|turns) up\\b", "should appear"),
  rule("^((?:then |now )?(?:i|we|you)(?: should)?(?: now)?) (?:get|receive|find|be offered)\\b", "$1 see"),
  rule("^(?:look for|observe|(?:it should|should) (?:come back with|return)) (?=.)", "expect "),
  rule("\\b((?:is|are|be)(?: not| no longer| still| now)?) (?:back|offered)\\b(?! (?:at|to)| on (?!the ))", "$1 shown"),
  rule("^((?:i|we|you) should)(?: now| still)? be looking at ", "$1 see "),
  rule(`\\b(is|be) back (?:to|at) (?=${WRITTEN_OUT}$)`, "$1 "),
  rule(`\\b(?:is|(should|to) be) down to (?=${AMOUNT} [a-z]+s\\b)`, "should have "),
  rule("\\b(?:(should|must|to) default|defaults) to ", "should equal "),
  rule(
    `\\b(?:(?:should|must|to) (?:ask|warn|offer|report|count)|asks|warns|offers|reports|counts)(?= (?:an? |the )?${WRITTEN_OUT})`,
    "should show"
  ),
  rule(
    "\\b(?:(?:should|must|to)(?: now)? (?:sit|come)|sits|comes) (?=(?:under|in|before|after|above|below) )",
    "should be listed "
  ),
  rule(`^(${OPENING})(${AMOUNT} [a-z]+) (?:${IS} left|(?:should |to )?remains?)(${LIST})$`, "$1$2 should be listed$3"),
  rule(`^${OPENING}(the .+ (?:field|box)) ${IS} (?:flagged|marked) with (${QUOTATION})$`, "expect $2 next to $1"),
  rule("\\b(?:slide|fade|drop) (?:in|out|down|open)$", "appear"),
  rule(
    `^(${OPENING})(?:i|we|you|the user) ${IS} (?:asked|prompted) to (?:log|sign) ?in(?: again)?$`,
    "$1the password field is shown"
  ),
  rule("\\b(?:should have|has|have) left (?=the )", "should be gone from "),
  rule(`(?<=(?:\\b(?:switch|toggle)\\b.*|${QUOTATION}) ${IS} )(?=(?:on|off)$)`, "turned "),
  rule("\\bthe (?:active|current|selected) one$", "selected"),
  rule(`(${WRITTEN_OUT}) (${IS}) the (?:active|current|selected) tab$`, "the $1 tab $2 selected"),
  rule(`(?<=(?:dropdown|selector|picker) ${IS}) on (?=${WRITTEN_OUT}$)`, " set to ")
];
var ENTRY = `${WRITTEN_OUT}|(?!it |the )[a-z]+`;
var DETAILS = [
  rule(`(?<=^in the row for (?:${WRITTEN_OUT}|\\S+))(?<!,) (?=the )`, ", "),
  rule(
    `^${OPENING}(${ENTRY}) ${IS} (due|assigned|owned|created|updated|priced|rated|scheduled) (?:on|at|by|to|for) (${WRITTEN_OUT})$`,
    "in the row for $1, the $2 equals $3"
  )
];
var NOUNS = [
  rule("\\bthe dropdown(?= (?:should |to )?(?:lists?|offers?)\\b)", "the menu"),
  rule(`(?<=^in .+, )${OPENING}the (tag|label|badge) ${IS} ([a-z]+)$`, "expect the $1 $2"),
  rule(`^(${OPENING})the [a-z]+s (?=${WRITTEN_OUT}(?:,| and) .* (?:are|should) )`, "$1"),
  rule(`^(?:i|we|you) (?:should )?see (${WRITTEN_OUT}) as (the (?:page )?heading)$`, "$2 is $1"),
  rule(
    `\\bthe (?:dialog|window|modal) ${IS} (?:headed|titled|called) (${WRITTEN_OUT})$`,
    "the dialog titled $1 is shown"
  ),
  rule(`\\bthe page ${IS} headed `, "the heading is "),
  rule(`\\b(reads?|says?|shows?) (?:just|exactly) (?=${QUOTATION}$)`, "is "),
  rule("\\bthe (red|green|yellow|orange|blue) (?:bar|strip)\\b", "the $1 banner"),
  rule(" among (?=the [a-z ]+s$)(?<!\\b(?:is|be|appears?|not) among )", " in "),
  rule("(?<=\\b(?:settings|preferences|the \\p{Lu}\\S*) )window\\b|\\bwindow(?= titled)", "dialog"),
  rule(`(?<=\\bthe [a-z]+(?: [a-z]+)?) (?:shown|displayed|given)(?= ${IS} )`, ""),
  rule(`\\bthe ([a-z]+) (?:with|that has) the (?:subject|title|name|text) (?=${QUOTATION})`, "the $1 "),
  rule(
    `^(.+?) (?:should )?(?:gives?|shows?|lists?) the ([a-z]+(?: [a-z]+)?) as (${WRITTEN_OUT})$`,
    "in $1, the $2 is $3"
  ),
  rule("^in ((?:verify|check|confirm|ensure|expect|make sure)(?: that)?) (?=the .*, the )", "in ")
];
var LISTS = [
  rule(`^${OPENING}there ${IS} (links|tabs|buttons|columns) for (.+)$`, "expect the $2 $1"),
  rule(
    `^${OPENING}(${ENTRY}) and (${ENTRY}) ${IS} the only (?:two )?[a-z]+s(?: left)?(${LIST})$`,
    "only $1 and $2 remain$3"
  ),
  rule(` appears,? but (${WRITTEN_OUT}) does(?: not|n't)$`, " appears but not $1"),
  rule(`, (${WRITTEN_OUT}|[a-z]+) among them$`, ", including $1"),
  rule(
    `(${IS} in the (list|table)),? (?:but|and|while) (.+?) (?:is|are|should) ?(?:not|n't)(?: be)?$`,
    "$1; expect $3 not to be in the $2"
  ),
  rule(
    "(?<=\\b(?:is|be|appears?)(?: not)?(?: still| now)?) (?:one of|among) (?:them|the (?:options|choices|suggestions|results|matches))$",
    " listed"
  ),
  rule("(?<=\\b(?:is|be|appears?)(?: still| now)?) (?:one of|among) (?=the [a-z]+s$)", " listed in "),
  rule(
    `\\b(${SHOWN}|ticked|checked|selected|enabled|disabled)(${LIST}),? (?:but|and|while) (.+?) (is|are|should) ?(?:not|n't)(?: be)?$`,
    "$1$2; expect $3 not to be $1$2"
  ),
  rule(
    `^(${OPENING})(${WRITTEN_OUT}) (?:comes|should come|${IS})(?: listed)?(?: the)? (first|last)(?: [a-z]+)?${LIST}$`,
    "$1the $3 row is $2"
  ),
  rule(
    `^(${OPENING})(${WRITTEN_OUT}) ${IS} (?:at )?the top(?: row| entry| item)?(?: (?:of|in) the (?:list|table))?$`,
    "$1the first row is $2"
  ),
  rule(
    `^(${OPENING})(?:the )?(first|last) (?:row|entry|item|result|[a-z]+(?= in the))${LIST} ${IS} (${WRITTEN_OUT})$`,
    "$1the $2 row is $3"
  ),
  rule(
    `^${OPENING}(?:(${ENTRY}) ${IS} the only [a-z]+(?: (?:${SHOWN}|left))?|only (${ENTRY}) ${REMAINS})(${LIST})$`,
    "the page shows \xAB$1$2\xBB$3; the list with \xAB$1$2\xBB has 1 item"
  ),
  rule(
    `^${OPENING}only (${ENTRY}) and (${ENTRY}) ${REMAINS}(${LIST})$`,
    "the page shows \xAB$1\xBB$3; the list with \xAB$1\xBB shows \xAB$2\xBB; the list with \xAB$1\xBB has 2 items"
  )
];
var SHORTHAND2 = [
  rule("^no more (.+)$", "$1 is gone"),
  rule("^(?=no )", "expect "),
  rule(`^(?:the )?(error|message|warning)(?: message)?(?: shown| displayed)?: (${QUOTATION})$`, "expect the $1 $2"),
  rule(
    "^((?:(?! (?:is|are|be|not) ).)+?) (not )?(visible|shown|displayed|listed|checked|enabled|disabled)$",
    "$1 is $2$3"
  )
];
var STATEMENTS = [...VERBS, ...NOUNS, ...DETAILS, ...LISTS, ...SHORTHAND2];

// src/language/rewordings/index.ts
var RULES = [...ASIDES, ...ACTIONS, ...STATEMENTS];
var OPENERS = /^(I|We|You|The|An?|It|Its|There|No|Only|Both|In|On|Under|From|When|Once|Let's|This|At|Try|Attempt|Be|Don't|Over|Use|Move|Page|Skip|Say|Back|Show|Filter|Mark|Leave|Keep|Overwrite|Correct|Edit|Adjust|Replace|Give|Add|Name|Call|Title|Describe|Tag|Start|Look|Should|Go|First|Last|Next|Error|Message|Warning|Make|Reply)(?= |:|,)/;
function uncapitalised(step) {
  const words = tokenise(step) ?? [];
  const isGrammar = OPENERS.test(step) || VERB.leading(words) || LEAD_IN.leading(words);
  return isGrammar ? step.replace(new RegExp("^\\p{Lu}", "u"), (capital) => capital.toLowerCase()).replace(/\bI\b/g, "i") : step;
}
function rewordings(masked) {
  const plainer = [uncapitalised(masked)];
  const quotations = masked.match(new RegExp(QUOTATION, "g")) ?? [];
  for (const [pattern2, replacement] of RULES) {
    const text = plainer.at(-1) ?? "";
    const reworded = text.replace(pattern2, replacement);
    if (reworded !== text && quotations.every((quotation) => reworded.includes(quotation))) plainer.push(reworded);
  }
  return plainer.slice(1).reverse();
}

// src/language/unquoted.ts
var GRAMMAR = `is are was were be been should must will does do has have had isn't aren't doesn't shouldn't appear appears
  show shows display displays contains lists includes reads says remains stays comes sits disappears and or but not no now
  still again also then instead anymore anywhere as that which it there first last whatever whichever every any all some`;
var PREPOSITION = "(?:in|on|under|from|at|of|for|with|to|by|before|after|above|below|next|among)";
var PLAIN_WORD = `(?!(?:${GRAMMAR.split(/\s+/).join("|")}|${PREPOSITION})\\b)[\\p{L}\\p{N}][\\p{L}\\p{N}.-]*`;
var INNER_PREPOSITION = "(?:of|for|to|at|on|with|by) (?!the |be |show|appear|read|contain|have|say)";
var SENTENCE_CASE = pattern(
  `(?<=^|[ ,;])(?<!\\b(?:the|an?) |\\p{Lu}\\S* )\\p{Lu}[\\p{L}\\p{N}-]*(?: (?:${INNER_PREPOSITION})?${PLAIN_WORD}){0,7}(?=$|[ ,;])`,
  "g"
);
var NAME = `(?!(?:the|an?|no|all|any|some|only|both|my|its?|that|there|\\d+) )(${PLAIN_WORD}(?: ${PLAIN_WORD}){0,5})`;
var PLACE = "(?: (?:in|on|under) (?:the |\\p{Lu}|\uE000).*)?";
var PROSE = `(?!\\p{Lu}\\S*(?: \\p{Lu}\\S*)*$)([^\uE000;]{3,120}?)(?=$|;|,? (?:and|but) (?:no longer|there |the |it |should |\uE000))`;
var MESSAGE = "(?:message|error|warning|notice|note|hint|banner|toast|alert|confirmation)";
var ENTRY2 = `(${WRITTEN_OUT}|the ${WRITTEN_OUT} [a-z]+|the row for (?:${WRITTEN_OUT}|[a-z]+)|(?!it )[a-z]+(?= ${IS} (?:listed|shown|marked|tagged) \\S))`;
var isState = (word) => /^(shown|visible|listed|displayed|present|hidden|gone|missing|back)$/.test(word) || STATE.whole(tokenise(word) ?? []) !== void 0;
function endsIn(words, ...tables) {
  const last = (tokenise(words) ?? []).slice(-1);
  return tables.some((nouns) => nouns.whole(last) ?? nouns.whole(singular(last)));
}
var sentenceCaseNames = (step, quote) => step.replace(SENTENCE_CASE, (name, at) => {
  const isPhrase = new RegExp(" \\p{Ll}", "u").test(name);
  const mayDescribe = endsIn(name, DATA_NOUN, TEXT_NOUN);
  if (endsIn(name, KIND) || mayDescribe && at === 0 || !isPhrase && (at === 0 || shownText(tokenise(` ${name}`) ?? [])))
    return name;
  return quote(name, isPhrase && at > 0 && !mayDescribe ? "title" : "name");
});
var prose = (step, quote) => step.replace(
  /^((?:and |then |now )?)(?:i|we|you) (?:am|are|should(?: now)? be) (?:told|warned|informed)\b/,
  "$1the page says"
).replace(
  pattern(
    `(?<=\\b${MESSAGE}) (?:telling|informing|warning) (?:me|us|you)\\b|(?<=\\ban? ${MESSAGE})(?= that (?!says|reads))`
  ),
  " saying"
).replace(
  /\b(?:(should|to) (?:report|explain|warn|tell (?:me|us|you))|reports|explains|warns|tells (?:me|us|you))\b/,
  "should say"
).replace(
  pattern(`(?<=\\b(?:says?|reads?|saying|states?|stating|mentions?) )(?:that |to )?${PROSE}`),
  (_, words) => quote(words, "phrase")
);
var entryDetails = (step, quote) => {
  const says = `${IS}(?: (?:shown|listed|in the (?:list|table)) (?:as|with the (?:tag|label|badge))| (?:tagged|marked|labell?ed|flagged|described)(?: as| with)?)?(?: an?)?|(?:has|carries|should (?:have|carry)) the (?:tag|label|badge)`;
  const [, opening, entry = "", detail = ""] = pattern(`^(${OPENING})${ENTRY2} (?:${says}) (${QUOTATION}|${PLAIN_WORD}(?: \\p{Lu}\\S*)*)$`).exec(step) ?? [];
  if (!entry || isState(detail) || isControl(KIND.trailing(tokenise(entry) ?? [])?.meaning)) return step;
  const row = entry.startsWith("the ") ? entry : `the row for ${entry}`;
  return `${opening}${row} shows ${quote(detail, "name")}`;
};
var lowerCaseValues = (step, quote) => step.replace(
  pattern(`\\b(the [a-z]+(?: [a-z]+)?(?: (?:of|for|under) ${WRITTEN_OUT})?)( ${IS} )(${PLAIN_WORD})$`),
  (whole, label, is, value) => isState(value) || KIND.trailing(tokenise(label) ?? []) || VAGUE.whole(tokenise(value) ?? []) ? whole : label + is + quote(value, "name")
);
var lowerCaseNames = (step, quote) => step.replace(
  pattern(`(?<=\\b(?:shows?|displays?|contains?|lists?|includes?|see) )${NAME}(?=${PLACE}$)`),
  (name) => quote(name, "name")
).replace(
  pattern(
    `(?<=^${OPENING})(?!${OPENING}\\b(?<=\\w ))${NAME}(?= ${IS} (?:visible|shown|displayed|listed|in the)| (?:should )?appears?${PLACE}$)`
  ),
  (name) => quote(name, "name")
);
var NOUN = "(?!page|screen|view|window|is|are|should|in|on|and)[a-z]{3,}";
var NAMED_THING = pattern(
  `\\b(?:the|an?) (?:(${QUOTATION}|\\p{Lu}[\\w-]*(?: \\p{Lu}[\\w-]*)*) (${NOUN})|(?:new )?(${NOUN}) (?:called|named|labell?ed|titled) (${QUOTATION}))(?![\\w-])`
);
var thingsOfUnknownSort = (step, quote) => step.replace(
  NAMED_THING,
  (thing, nameFirst, nounLast, nounFirst, nameLast) => KIND.whole(tokenise(nounLast ?? nounFirst) ?? []) ? thing : quote(nameFirst ?? nameLast, "name")
);
var TAKES_ANY_WORDS = /^ in(?:to)? the (?:editor|(?:command|query|code|search|filter|expression|SQL) (?:box|field|editor|bar))\b/i;
var typedWords = (step, quote) => step.replace(
  /(?<=(?:^|^i |, )(?:type|enter) )[^\s\uE000,']+(?: [^\s\uE000,']+){0,9}?(?=$|, | (?:and|then|in|into) )/,
  (words, at) => {
    const tokens = tokenise(` ${words}`) ?? [];
    const isOpen = TAKES_ANY_WORDS.test(step.slice(at + words.length));
    const isWish = VAGUE.leading(tokens) ?? ARTICLE.leading(tokens) ?? COMPARATIVE.leading(tokens) ?? /\b(?:text|spaces|characters|letters|digits|words|gibberish|nonsense)$/.exec(words);
    return !isWish && (isOpen || loneWord(tokens)) ? quote(words, "phrase") : words;
  }
);
var CODE = "(?:\\{(?!\\{).*\\}|(?:SELECT|INSERT|UPDATE|DELETE|select) .*?(?:FROM|INTO|SET|from) .+?)";
var TYPED_CODE = pattern(
  `(?<=^(?:type|enter|put|write) )${CODE}(?= in(?:to)? the )|(?<=^(?:replace|change|set) .+ (?:with|to) )${CODE}(?=$|,? (?:and|then) (?:run|execute|press|click)\\b)`
);
var typedCode = (step, quote) => step.replace(TYPED_CODE, (code) => quote(code, "phrase"));
var BARE_WORD = `(?!(?:the|an?|verify|check|confirm|expect)\\b)${PLAIN_WORD}`;
var LIST_OF_NAMES = pattern(
  `(?<=^${OPENING}|\\b(?:shows?|contains?|lists?|includes?|has|have|see) )(?:${BARE_WORD}, )*${BARE_WORD},? and ${BARE_WORD}(?=$| (?:are|should|to be|under|in) )`
);
var lowerCaseLists = (step, quote) => step.replace(
  LIST_OF_NAMES,
  (list) => list.replace(/[^ ,]+/g, (word) => word === "and" ? word : quote(word, "name"))
);
var ATTEMPTS = [
  [prose],
  [sentenceCaseNames],
  [sentenceCaseNames, prose],
  [sentenceCaseNames, entryDetails],
  [lowerCaseNames],
  [lowerCaseLists],
  [lowerCaseValues],
  [thingsOfUnknownSort],
  [typedCode],
  [typedWords]
];

// src/language/guesses.ts
var ON_A_PAGE = pattern(
  `^${OPENING}(?:(?:i|we|you|the user) (?:am|are|is|should(?: now| still)? be|(?:should )?lands?) (?:now |back |still )?(?:on|redirected to|taken to) the (.+?) (?:page|screen)|the (.+?) (?:page|screen) (?:is|should be) (?:shown|displayed|open|visible))$`
);
function softened(intent, sorts) {
  if (!("check" in intent)) return [intent];
  const said = intent.check === "text" ? intent.text : intent.check === "value" ? intent.value : void 0;
  const sort = sorts.get(said ?? "");
  const others = [...sorts].filter(
    ([words]) => words !== said && JSON.stringify(intent).includes(JSON.stringify(words))
  );
  const isNegated = "not" in intent && intent.not;
  if (others.length > 0 && (intent.check === "visible" || intent.check === "order" && others.some(([, each]) => each !== "title")))
    return void 0;
  if (!sort || intent.check !== "text" && intent.check !== "value") return [intent];
  if (!isNegated) return [{ ...intent, guess: sort === "name" ? "name" : "phrase" }];
  if (sort !== "title" || intent.check !== "text") return void 0;
  return [intent, { ...intent, text: intent.text.split(" ")[0] ?? "", guess: "phrase" }];
}
function readGuess(masked, mask) {
  const step = uncapitalised(masked);
  const bare = (words) => mask.reveal(words).replace(/^["'“‘«](.*)["'”’»]$/, "$1");
  const [, destination, subject] = ON_A_PAGE.exec(step) ?? [];
  const page = destination ?? subject;
  if (page)
    return [
      { check: "text", text: bare(page), guess: "name", target: { readings: [{ kind: "heading", ordinal: 1 }] } }
    ];
  return firstOf(ATTEMPTS, (forms) => {
    const sorts = /* @__PURE__ */ new Map();
    const quote = (words, sort) => {
      sorts.set(bare(words), sort);
      return mask.quote(bare(words));
    };
    const marked = forms.reduce((text, form) => form(text, quote), step);
    if (sorts.size === 0) return void 0;
    return firstOf([marked, ...rewordings(marked)], (text) => {
      const intents = readStep(mask.reveal(text))?.map((intent) => softened(intent, sorts));
      return intents?.every(Boolean) ? intents.flat() : void 0;
    });
  });
}

// src/language/hints.ts
var FURNITURE = /^(?:[a-z-]+ )*(?:bar|tools|strip|ribbon|breadcrumbs?|controls|actions|filters|facets?)$/;
var isHint = ({ relation, kind, name = "", selector, ordinal }) => !selector && !ordinal && (relation === "in" ? kind === "toolbar" || kind === "navigation" || !kind && FURNITURE.test(name) : relation === "above" && !/[^a-z ]/.test(name));
function withHints({ readings }) {
  const hinted = readings.filter(({ name, purpose, places }) => (name ?? purpose) && places?.some(isHint)).map((query) => ({
    ...query,
    places: query.places?.map((place) => isHint(place) ? { ...place, isHint: true } : place)
  }));
  return { readings: [...readings, ...hinted.slice(-1)] };
}
var withPlacesAsHints = (intent) => "check" in intent || !("target" in intent) || !intent.target ? intent : { ...intent, target: withHints(intent.target) };

// src/vocabulary/readings.ts
function plainestReading({ readings }) {
  const isNamedAlone = readings[0]?.name !== void 0 && readings[0].places === void 0;
  const isLastResort = ({ name, kind, purpose, partial, context, stated, places = [] }) => Boolean(name && purpose || partial || context || stated) || !name && kind === "checkbox" && isNamedAlone && places[0]?.kind === "row" || places.some((place) => place.isHint || place.partial || place.context);
  return readings.findLast((query) => !isLastResort(query)) ?? readings.at(-1) ?? {};
}

// src/language/references.ts
var IT_SHOWS = /^((?:and |then |now )?(?:(?:verify|check|confirm|ensure|make sure|expect)(?: that)? )?)(?:it |(?=should ))(?=(?:should |to |now |also |still |does |doesn't |shouldn't |not )*(?:says?|shows?|contains?|has|have|includes?|lists?|mentions?|displays?|offers?|asks?|warns?|reports?|states?)\b)/i;
var ITS = /(?<=^| )(?:[Ii]ts|[Hh]is|[Hh]er|[Tt]heir|[Tt]hat [a-z]+['’]s) (?=\S)/;
var ITS_ALL = new RegExp(ITS, "g");
var SAME_CONTROL = /(?<=^| )the (?:same (?!row\b)[a-z]+(?: header| button| link)?|dropdown|field|checkbox)(?=$| (?:is|should|again|once|to) ?)/i;
var THAT_ONE = /(?<!\b(?:verify|check|confirm|ensure|sure|expect|see|note|say|says) )(?<=^| )(?:that (?!page|is|was|has|says|reads|shows|opens)[a-z]+|the same row|(?<=\b(?:beside|next to) )it|(?<=^(?:now |then |and )?\w+(?: on| over)? )it)(?=$|[ ,;])/i;
var IN_THAT_ONE = /\b(?:in|on|of|from|for) (?:that [a-z]+|the same row)|\b(?:beside|next to) it\b/i;
var MEANS_DIALOG = /\b(?:it|that (?:dialog|modal|popup|window|prompt|box))\b/i;
var THAT_THING = "\uE002";
var SENTENCE = /[.!?]$|(?:\S+ ){8}/;
var leansOnPrevious = (step) => [IT_SHOWS, ITS, THAT_ONE, SAME_CONTROL].some((words) => words.test(step) && words.test(new Mask(step).text));
var opens = (intent) => "do" in intent && /^(open|reload|back|click|doubleClick)$/.test(intent.do);
var isDialog = (intent) => "check" in intent && !("not" in intent) && Boolean(targetOf(intent)?.readings.some(({ kind }) => kind === "dialog"));
function readItShows(step, before, read) {
  const checks = read(step.replace(IT_SHOWS, "$1the page "));
  const isAnywhere = (check) => "check" in check && (check.check === "text" ? !check.target : check.check === "visible" && !check.not);
  if (!checks) return void 0;
  if (!checks.every(isAnywhere)) return opens(before) && checks.every((check) => targetOf(check)) ? checks : void 0;
  const target = targetOf(before);
  const within = (area) => checks.every((check) => "text" in check) ? checks.map((check) => ({ ...check, target: area })) : void 0;
  if ("check" in before && before.check === "text") return target ? within(target) : checks;
  if ("check" in before)
    return target && before.check === "visible" && !before.not ? within(areaOf(inside(target))) : void 0;
  if (target?.readings.some(({ kind }) => kind === "menu")) return within({ readings: [{ kind: "menu" }] });
  const isMessage = checks.every((check) => "text" in check && check.text?.includes(" "));
  const hasNoSubject = !/\bit\b/i.test(step);
  const isImpersonal = hasNoSubject || isMessage && /\b(?:say|ask|warn|report|state)s?\b/.test(step);
  if (isImpersonal && !("value" in before)) return checks;
  return opens(before) && (!target || hasKind(target, "tab", "link", "item")) ? checks : void 0;
}
function entryIn(intent) {
  const readings = targetOf(intent)?.readings ?? [];
  const row = readings.flatMap((query) => [query, ...query.places ?? []]).findLast(({ kind }) => kind === "row");
  const named = (name) => name ? { kind: "row", name } : void 0;
  if (row?.name) return named(row.name);
  if (!("check" in intent)) {
    const query = readings.length > 0 ? plainestReading({ readings }) : void 0;
    return "do" in intent && /^(hover|scrollTo|check)$/.test(intent.do) ? named(query?.name ?? query?.places?.[0]?.name) : void 0;
  }
  const isOnlyOne = intent.check === "count" && intent.compare === "exactly" && intent.count === "1";
  const counted = isOnlyOne ? readings.findLast(({ kind, name }) => !name && (kind === "row" || kind === "item")) : void 0;
  if (counted) return { ...counted, ordinal: 1 };
  if (row?.ordinal && !("namesEntry" in intent)) return { kind: "row", ordinal: row.ordinal, places: row.places };
  return intent.check === "text" && !intent.not && !intent.guess && !SENTENCE.test(intent.text) ? named(intent.text) : void 0;
}
function entryOf(previous) {
  const checks = previous.filter((intent) => "check" in intent);
  const [first, ...others] = checks.length > 1 ? checks : previous.slice(-1);
  const entry = first && entryIn(first);
  const isOfIt = (check) => JSON.stringify(targetOf(check) ?? {}).includes(JSON.stringify(entry?.name));
  return others.every(isOfIt) ? entry : void 0;
}
function readWithEntry(entry, sentence, read) {
  const intents = read(sentence(`\xAB${entry.name ?? THAT_THING}\xBB`));
  if (!intents || entry.name) return intents;
  const { places: outer = [], ...thing } = entry;
  const filled = JSON.stringify(intents, (_, value) => {
    if (value?.name === THAT_THING && !value.relation) return entry;
    if (!value?.places?.some(({ name }) => name === THAT_THING)) return value;
    const places = value.places.flatMap(
      (place) => place.name === THAT_THING ? [{ relation: "in", ...thing }, ...outer] : place
    );
    return { ...value, places };
  });
  return filled.includes(THAT_THING) ? void 0 : JSON.parse(filled);
}
function readIts(step, previous, read) {
  if (/(?:,| and| then) /.test(step.slice(0, step.search(ITS)))) return void 0;
  const before = previous.at(-1);
  const entry = entryOf(previous);
  const plain = step.replace(ITS_ALL, "the ");
  const clause = plain.replace(/^./, (first) => first.toLowerCase());
  if (entry) {
    const intents2 = readWithEntry(entry, (name) => `In the row for ${name}, ${clause}`, read);
    return intents2?.length === 1 || intents2?.every((intent) => "check" in intent) ? intents2 : void 0;
  }
  if (before && isDialog(before)) return read(`In the dialog, ${clause}`);
  const intents = read(plain);
  const isOfOne = previous.filter((intent) => "check" in intent).length < 2 && intents?.every((intent) => "value" in intent);
  return before && opens(before) || isOfOne ? intents : void 0;
}
function readWithControl(step, words, target, read) {
  const intents = target && read(step.replace(words, `\xAB${THAT_THING}\xBB`))?.map(
    (intent) => targetOf(intent)?.readings[0]?.name === THAT_THING ? { ...intent, target } : intent
  );
  return JSON.stringify(intents)?.includes(THAT_THING) ? void 0 : intents;
}
function meansControl(step, before) {
  if (/\bthat (?!field|box|button|link|dropdown|checkbox)/.test(step)) return false;
  const isPointing = /\b(?:click|open|tap)\b/i.test(step);
  if (!("check" in before))
    return "value" in before || opens(before) && /^click .*\bit (?:again|once more)$/i.test(step);
  if (before.check === "value" || before.check === "text")
    return before.check === "value" ? !isPointing : /^(?:change|set) it /i.test(step);
  return before.check === "state" || before.check === "visible" && !before.not;
}
function readThatOne(step, previous, before, read) {
  const entry = entryOf(previous);
  if (IN_THAT_ONE.test(step)) {
    const opened = opens(before) ? targetOf(before)?.readings[0]?.name : void 0;
    const row = entry ?? (opened ? { name: opened } : void 0);
    return row && readWithEntry(row, (name) => step.replace(IN_THAT_ONE, () => `in the row for ${name}`), read);
  }
  if (/\b(?:that|the same) row\b/i.test(step))
    return entry && readWithEntry(entry, (name) => step.replace(THAT_ONE, () => `the row for ${name}`), read);
  if (isDialog(before) && MEANS_DIALOG.test(step)) return read(step.replace(THAT_ONE, "the dialog"));
  if (previous.length === 1 && meansControl(step, before))
    return readWithControl(step, THAT_ONE, targetOf(before), read);
  const intents = entry && readWithEntry(entry, (name) => step.replace(THAT_ONE, () => name), read);
  return intents?.some((intent) => "value" in intent) ? void 0 : intents;
}
function readReference(unmasked, previous, readPlain) {
  const mask = new Mask(unmasked);
  const [step, read] = [mask.text, (text) => readPlain(mask.reveal(text))];
  const before = previous.at(-1);
  if (IT_SHOWS.test(step)) return before && readItShows(step, before, read);
  if (SAME_CONTROL.test(step)) {
    const hasDropped = before && opens(before) && /\bthe dropdown\b/i.test(step);
    const isOneControl = before && !hasDropped && !("text" in before) && previous.filter((intent) => "check" in intent).length < 2;
    return isOneControl ? readWithControl(step, SAME_CONTROL, targetOf(before), read) : void 0;
  }
  return ITS.test(step) ? readIts(step, previous, read) : before && readThatOne(step, previous, before, read);
}

// src/language/sole-list.ts
var describesAList = ({ name = "", kind }) => (kind === "list" || kind === "table" ? /^(search )?results?$/ : /^(search )?results$/).test(name) && /^(list|table|)$/.test(kind ?? "");
var describesMainContent = ({ name = "", kind }) => !kind && /^(article|content)( text| body)?$/.test(name);
function inSoleList(query) {
  const sole = (thing) => {
    if (describesMainContent(thing)) return { ...thing, name: void 0, kind: "main" };
    return describesAList(thing) ? { ...thing, name: void 0, kind: thing.kind ?? "list", sole: true } : thing;
  };
  const { places } = query;
  return [query, ...places ?? []].some((thing) => describesAList(thing) || describesMainContent(thing)) ? [{ ...sole(query), places: places?.map(sole) }] : [];
}
var withSoleLists = (intents) => JSON.parse(
  JSON.stringify(intents),
  (key, value) => key === "readings" ? [...value, ...value.flatMap(inSoleList)] : value
);

// src/language/in-context.ts
var STATES = /\b(?:verify|check|confirm|ensure|expect|sure|should|must|is|are|has|have|see|shows?)\b/i;
var LONGEST_REWORDED = 300;
var MOST_REMEMBERED_STEPS = 20;
function textsIn(intent) {
  const clicked = "do" in intent && /click/i.test(intent.do) && "target" in intent ? intent.target?.readings ?? [] : [];
  const names = clicked.filter(({ kind }) => !kind || kind === "item" || kind === "row").map(({ name }) => name);
  const given = ["text", "value", "option"].map((key) => "not" in intent ? void 0 : Reflect.get(intent, key));
  return [...names, ...given].filter(
    (text) => typeof text === "string" && /^[\p{L}\p{N} .,-]{3,}$/u.test(text)
  );
}
function quotingKnownTexts(mask, earlier) {
  const known = earlier.flatMap((step) => readAlone(step, []) ?? []).flatMap(textsIn);
  if (known.length === 0) return [];
  const alternatives = known.toSorted((a, b) => b.length - a.length).map((text) => text.replaceAll(".", "\\."));
  const quoted = mask.text.replace(
    new RegExp(`(?<=^| )(?<!\\bthe )(?:${alternatives.join("|")})(?=$|[ ,;])`, "gu"),
    (text) => mask.quote(text)
  );
  return quoted === mask.text ? [] : [quoted, ...rewordings(quoted)];
}
var shapeOf = (intents) => JSON.stringify(intents, (key, value) => key === "target" || key === "from" ? true : value);
var mayHaveSwallowedWords = (intent) => Boolean(
  ("from" in intent && typeof intent.from === "object" ? intent.from : targetOf(intent))?.readings.some(
    ({ name = "", places }) => places ?? name.includes(" ")
  )
);
function withReadingsOf(target, other) {
  const readings = new Map([...target.readings, ...other.readings].map((query) => [JSON.stringify(query), query]));
  return { readings: [...readings.values()] };
}
function widened(literal, plainer) {
  if (!plainer || shapeOf(plainer) !== shapeOf(literal)) return literal;
  return literal.map((intent, index) => {
    const other = plainer[index];
    if ("option" in intent && "from" in intent && intent.from && other && "option" in other && "from" in other && other.from)
      return { ...intent, from: withReadingsOf(intent.from, other.from) };
    if (!("target" in intent && intent.target && other && "target" in other && other.target)) return intent;
    if ("not" in intent) return intent;
    return { ...intent, target: withReadingsOf(intent.target, other.target) };
  });
}
function readAlone(step, earlier) {
  const literal = readStep(step);
  if (step.length > LONGEST_REWORDED || literal && !literal.some(mayHaveSwallowedWords)) return literal;
  const mask = new Mask(step.trim().replace(/(?<=[^.])\.$/, ""));
  const read = (text) => readStep(mask.reveal(text));
  const plainer = rewordings(mask.text);
  if (literal) return widened(literal, firstOf(plainer, read));
  const reworded = firstOf(plainer, read);
  if (reworded) return reworded;
  const known = quotingKnownTexts(mask, earlier);
  return firstOf(known, read) ?? firstOf([mask.text, ...plainer, ...known], (text) => readGuess(text, mask));
}
function gistOf(step) {
  const [row, other] = step.match(/\bthe row for (?:"[^"]+"|\S+(?=,| (?:is|has|should) ))/g) ?? [];
  if (row) return !other && readStep(`Hover over ${row}`) || [];
  return step === "" || STATES.test(step) ? [] : [{ do: "pause", seconds: 0 }];
}
function readInContext(step, earlier) {
  const recent = earlier.slice(-MOST_REMEMBERED_STEPS);
  const alone = (text) => readAlone(text, recent);
  const previous = leansOnPrevious(step) ? readInContext(recent.at(-1) ?? "", recent.slice(0, -1)) ?? gistOf(recent.at(-1) ?? "") : void 0;
  const intents = (previous && readReference(step, previous, alone)) ?? alone(step);
  return intents && withSoleLists(intents).map((intent) => withPlacesAsHints(withContexts(intent, step)));
}

// src/language/stored-names.ts
var STORE_VERB = phrases(STORE_VERBS);
var ENDS_CLAUSE = phrases("and|then|for|so|,|;|.");
function namesStoredBy(text) {
  const intents = readStep(text);
  if (intents) return intents.flatMap((intent) => "as" in intent ? [intent.as] : []);
  const words = tokenise(tidyVariables(text)) ?? [];
  const names = AS.splits(words).flatMap(({ before, after }) => {
    const clause = words.slice(0, words.length - after.length);
    const endsClause = after.length === 1 || ENDS_CLAUSE.at(after, 1);
    const isNaming = !/^(in|into|login|on)$/.test(before.at(-1)?.key ?? "") && clause.at(-1)?.key.match(/^(as|variable)$/);
    const name = isNaming && endsClause && STORE_VERB.occursIn(clause) && storedName(after.slice(0, 1), SURELY_STORES.occursIn(clause));
    return name ? [name] : [];
  });
  return [...new Set(names)];
}

// src/run/preflight.ts
var MOST_LISTED = 20;
function unknownVariables(test, variables) {
  const stored = /* @__PURE__ */ new Set();
  return [...test.auth?.steps ?? [], ...test.steps].flatMap(({ text, file, line }) => {
    const unknown = namesIn(text).filter((name) => !variables.has(name) && !stored.has(name));
    for (const name of namesStoredBy(text)) stored.add(name);
    return unknown.filter((name) => !stored.has(name)).map((name) => `${file}:${line}: there is no variable {{${name}}}.`);
  });
}
function ensureVariablesKnown(tests, variables) {
  const problems = [
    ...new Set(tests.filter(({ skip }) => skip === void 0).flatMap((test) => unknownVariables(test, variables)))
  ];
  if (problems.length === 0) return;
  const more = problems.length > MOST_LISTED ? [`And ${problems.length - MOST_LISTED} more.`] : [];
  throw new SetupError(
    [...problems.slice(0, MOST_LISTED), ...more, `The variables are: ${variables.names().join(", ")}.`].join("\n")
  );
}
function stepsNeedingModel({ steps }) {
  const texts = steps.map(({ text }) => text);
  return steps.filter(({ text }, index) => !readInContext(readConditional(text)?.rest ?? text, texts.slice(0, index)));
}

export {
  splitFrontMatter,
  parseMarkdown,
  loadSuite,
  readConditional,
  plainestReading,
  leansOnPrevious,
  readInContext,
  namesStoredBy,
  ensureVariablesKnown,
  stepsNeedingModel
};
