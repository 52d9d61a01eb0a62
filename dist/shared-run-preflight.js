import {
  AS,
  COMMENT,
  DATA_NOUNS,
  KIND,
  LEAD_IN,
  LIMITS,
  STORE_VERBS,
  SURELY_STORES,
  VERB,
  areaOf,
  badValue,
  firstOf,
  foldersUpFrom,
  inside,
  insideWorkspace,
  isObjective,
  isQuoted,
  isWithin,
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
  stepText,
  storedName,
  tidyVariables,
  tokenise
} from "./shared-suite-text-file.js";
import {
  isVariableName
} from "./shared-secrets-names.js";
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
  const pattern = path.split(sep).join("/");
  if (!exists && !isDynamicPattern(pattern)) throw new SetupError(`No tests found: ${path} does not exist.`);
  const files = exists ? await matching(["**/*.md"], absolute) : await matching([pattern, `${pattern}/**`], cwd);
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
  const tokens = parser.parse(body, {});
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
    else readLines(textOf(token, `${file}:${line}`), line, open.at(-1), items);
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
function textOf(token, where) {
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

// src/language/guesses.ts
var OPENING = "(?:(?:verify|check|confirm|ensure|expect|make sure)(?: that)? )?";
var NAME = "(?!(?:the|an?|no|all|any|some|only|my|it|there|\\d+) )((?:(?!\\b(?:and|or|but|in|with|not|is|are|should)\\b)[\\p{L}\\p{N}' -]){3,60}?)";
var PLACE = "((?: (?:in|on|under) the .+)?)";
var FORMS = [
  [/^(.*\b(?:says?|reads?|saying) )(?!that )([^"'“‘`]{3,80})()$/iu, "phrase"],
  [new RegExp(`^(.*\\b(?:shows?|displays?|contains?|lists?|includes?|see) )${NAME}${PLACE}$`, "iu"), "name"],
  [
    new RegExp(
      `^(${OPENING})${NAME}( (?:is|should(?: still| now)? be) (?:still |now )?(?:visible|shown|displayed|listed|in the).*| (?:should )?appears?${PLACE})$`,
      "iu"
    ),
    "name"
  ]
];
var ON_A_PAGE = new RegExp(
  `^${OPENING}(?:(?:i|we|you|the user) (?:am|are|is|should(?: now| still)? be|(?:should )?lands?) (?:now |back |still )?(?:on|redirected to|taken to) the ["\u201C']?([^"\u201D']+?)["\u201D']? (?:page|screen)|the ["\u201C']?([^"\u201D']+?)["\u201D']? (?:page|screen) (?:is|should be) (?:shown|displayed|open|visible))$`,
  "i"
);
var NOUN = "(?!page|screen|view|window|is|are|should|in|on|and)[a-z]{3,}";
var NAMED_THING = new RegExp(
  `\\b(?:[Tt]he|an?) (?:("[^"]+"|'[^']+'|[A-Z][\\w-]*(?: [A-Z][\\w-]*)*) (${NOUN})|(?:new )?(${NOUN}) (?:called|named|labell?ed|titled) ("[^"]+"|'[^']+'))(?![\\w-])`
);
function guessing(step, text, guess) {
  const [check, another] = readStep(step) ?? [];
  const isText = check && !another && "check" in check && check.check === "text" && check.text === text && !check.not;
  return isText ? [{ ...check, guess }] : void 0;
}
function readGuess(step) {
  const [, destination, subject] = ON_A_PAGE.exec(step) ?? [];
  const page = destination ?? subject;
  if (page)
    return [{ check: "text", text: page, guess: "name", target: { readings: [{ kind: "heading", ordinal: 1 }] } }];
  for (const [form, guess] of FORMS) {
    const [, before, text = "", after] = form.exec(step) ?? [];
    const intents = text ? guessing(`${before}"${text}"${after}`, text, guess) : void 0;
    if (intents) return intents;
  }
  const [thing = "", nameFirst, nounLast, nounFirst, nameLast] = NAMED_THING.exec(step) ?? [];
  const name = (nameFirst ?? nameLast)?.replace(/^["']|["']$/g, "");
  const isUnknownNoun = KIND.whole(tokenise(nounLast ?? nounFirst ?? "") ?? []) === void 0;
  return name && isUnknownNoun ? guessing(
    step.replace(thing, () => `"${name}"`),
    name,
    "name"
  ) : void 0;
}

// src/language/rewording.ts
var QUOTATION = "\uE000\\d+\uE001";
var ENTRY = `(?:${DATA_NOUNS.join("|")}|item|entry|row|result|one)`;
var POINT = "(?:click|press|hit|tap)";
var rule = (pattern, replacement) => [new RegExp(pattern, "i"), replacement];
var CHATTER = [
  rule("^(?:let's [^,]+, so|when (?:you're|you are) (?:happy|done|ready),) ", ""),
  rule(
    "^(?:(?:and|then|now|first|next|finally),? )*(?:go ahead and|this time,?|at this point,?|let's|(?:i|we) (?:need|want|have) to|over(?= in| on)) ",
    ""
  ),
  rule(",? (?:since|because) (?!.*\\b(?:and|then|should|verify)\\b).*$", ""),
  rule(
    "^(?!.*\\b(?:should|verify|check|expect|ensure|sure|confirm|and|then)\\b.* by \\w+ing).+? by (click|press|select|tick|enter)ing ",
    "$1 "
  ),
  rule(
    `(${POINT} .*(?:${QUOTATION}|button|icon|link|tab)) to (?:bring up|show|see|reveal|view|display|expand|start|reach|edit|delete|remove|log|sign) (?!.*\\b(?:and|then)\\b).*$`,
    "$1"
  )
];
var SYNONYMS = [
  rule(",? (?:just )?to be (?:sure|safe)$", ""),
  rule("^no more (.+)$", "$1 is gone"),
  rule(" is (?:one of|among) the (?:options|choices|suggestions|results)$", " is listed"),
  rule("\\b(settings|preferences) window\\b", "$1 dialog"),
  rule(" (?:are )?left(?= in the |$)", ""),
  rule(`\\bthe (${ENTRY}) (?:with|that has) the (?:subject|title|name|text) (?=\uE000)`, "the $1 "),
  rule("^replace the search (?:text|term|query) with ", "set the search box to "),
  rule("^((?:then |now )?(?:i|we|you)(?: should)?(?: now)?) (?:get|receive)\\b", "$1 see"),
  rule("^(?:look for|observe) (?=.)", "expect "),
  rule("\\b(is|are|be) back\\b(?! (?:on|at|to))", "$1 shown"),
  rule("\\bthe (?:active|current|selected) one$", "selected"),
  rule("\\b(asks?|warns?)(?= \uE000)", "says"),
  rule("^(?:(?:i|we) (?:want|need) to [^,]+|[^,]*\\b(?:don't|do not) (?:use|need|want)[^,]*), so ", ""),
  rule("^((?:i )?(?:open|go to)) (?:the )?(.+?) (?:using|via|with) the (button|link|tab)\\b", "$1 the $2 $3"),
  rule("^overwrite (.+) with ", "set $1 to "),
  rule("^leave (?:the )?(.+?)(?: field)? (?:blank|empty)\\b", "clear the $1 field"),
  rule("^((?:log|sign) ?in),? (?:\\((.+)\\)|(?:so )?use (.+))$", "$1 with $2$3")
];
var SHORTHAND = [
  rule("^(?=(?:ctrl|cmd|shift|alt) ?\\+)", "press "),
  rule(`^(?:${POINT} |choose |select )?(?=[^>\u2192]+ [>\u2192] )(?!open|go |navigate)`, "open "),
  rule("^(?=no )", "expect "),
  rule(`^(?:the )?(error|message|warning)(?: message)?(?: shown| displayed)?: (${QUOTATION})$`, "expect the $1 $2"),
  rule("^(?:it should|should) come back with ", "expect "),
  rule(
    "^((?:(?! (?:is|are|be|not) ).)+?) (not )?(visible|shown|displayed|listed|checked|enabled|disabled)$",
    "$1 is $2$3"
  ),
  rule("^(user ?name|e-?mail|password): (\\{\\{[\\w.-]+\\}\\})$", "type $2 into $1"),
  rule("^((?:i )?type) ([a-z]{2,})$", '$1 "$2"'),
  rule("^((?:i )?(?:type|enter)) (?!some|any)([a-z]{2,})(?= in(?:to)? the search )", '$1 "$2"'),
  rule("^((?:type|enter) \\S+ in(?:to)?) (?!the )([a-z]+(?: [a-z]+){1,3})$", '$1 "$2"')
];
var IDIOMS = [
  rule(
    `^(.*?)(${QUOTATION}|\\b[A-Z][\\w-]*(?: [A-Z][\\w-]*)*) (?:comes|is|should (?:be|come)|to be) (?:listed |now )?(?:the )?(first|last)(?: ${ENTRY})?(?: in the (?:list|table))?$`,
    "$1the $3 row shows $2"
  ),
  rule(
    `^(.*?)(${QUOTATION}) (?:is|should be|to be) the only ${ENTRY} (?:in the list|listed|left|shown)$`,
    "$1the list shows $2; the list has 1 item"
  ),
  rule(
    "^sort(?: the (?:table|list))? by (?!.*\\b(?:asc|desc|first|high|low))(.+?)(?: column)?$",
    "click $1 in the table"
  ),
  rule(`^mark (?:the )?(.+?)(?: ${ENTRY})? as (?:done|completed?)$`, "check the checkbox next to $1")
];
var RULES = [...CHATTER, ...SYNONYMS, ...SHORTHAND, ...IDIOMS];
function rewordings(masked) {
  const plainer = [masked];
  for (const [pattern, replacement] of RULES) {
    const text = plainer.at(-1) ?? "";
    if (pattern.test(text)) plainer.push(text.replace(pattern, replacement));
  }
  return plainer.slice(1).reverse();
}

// src/language/sole-list.ts
function describesAList({ name = "", kind }) {
  const noun = name.replace(/ies$/, "y").replace(/s$/, "");
  if (kind === "list" || kind === "table") return DATA_NOUNS.includes(noun) || noun === "search result";
  return kind === void 0 && /^(search )?results$/.test(name);
}
function inSoleList(query) {
  const sole = (thing) => describesAList(thing) ? { ...thing, name: void 0, kind: thing.kind ?? "list", sole: true } : thing;
  const { places } = query;
  return [query, ...places ?? []].some(describesAList) ? [{ ...sole(query), places: places?.map(sole) }] : [];
}
var withSoleLists = (intents) => JSON.parse(
  JSON.stringify(intents),
  (key, value) => key === "readings" ? [...value, ...value.flatMap(inSoleList)] : value
);

// src/language/in-context.ts
var LONGEST_REWORDED = 300;
var MOST_REMEMBERED_STEPS = 20;
var IT = /^((?:and |then |now )?(?:(?:verify|check|confirm|ensure|make sure)(?: that)? )?)(?:it |(?=should ))(?=(?:should |now |also |does |doesn't |shouldn't |not )*(?:says?|shows?|contains?|has|have|includes?|lists?|mentions?|displays?)\b)/i;
var leansOnPrevious = (step) => IT.test(step);
function maskingQuotations(step, reword) {
  const quotations = (tokenise(step) ?? []).filter(isQuoted).map(({ start, end }) => ({ start, end, text: step.slice(start, end) }));
  const masked = quotations.reduceRight(
    (text, { start, end }, index) => `${text.slice(0, start)}\uE000${index}\uE001${text.slice(end)}`,
    step
  );
  return reword(masked).map(
    (text) => text.replace(/\uE000(\d+)\uE001/g, (_, index) => quotations[Number(index)]?.text ?? "")
  );
}
function textsIn(intent) {
  const clicked = "do" in intent && /click/i.test(intent.do) && "target" in intent ? intent.target?.readings ?? [] : [];
  const names = clicked.filter(({ kind }) => !kind || kind === "item" || kind === "row").map(({ name }) => name);
  const given = ["text", "value", "option"].map((key) => "not" in intent ? void 0 : Reflect.get(intent, key));
  return [...names, ...given].filter(
    (text) => typeof text === "string" && /^[\p{L}\p{N} .,-]{3,}$/u.test(text)
  );
}
function quotingKnownTexts(masked, earlier) {
  const known = earlier.slice(-MOST_REMEMBERED_STEPS).flatMap((step) => readPlainer(step) ?? []).flatMap(textsIn);
  if (known.length === 0) return [];
  const alternatives = known.toSorted((a, b) => b.length - a.length).map((text) => text.replaceAll(".", "\\."));
  const quoted = masked.replace(
    new RegExp(`(?<=^| )(?<!\\bthe )(?:${alternatives.join("|")})(?=$|[ ,;])`, "gu"),
    '"$&"'
  );
  return quoted === masked ? [] : [quoted, ...rewordings(quoted)];
}
var readPlainer = (step) => readStep(step) ?? (step.length > LONGEST_REWORDED ? void 0 : firstOf(maskingQuotations(step, rewordings), readStep));
function readIt(step, earlier) {
  const checks = readPlainer(step.replace(IT, "$1the page "));
  const before = readInContext(earlier.at(-1) ?? "", earlier.slice(0, -1))?.at(-1);
  if (!checks?.every((check) => "check" in check && check.check === "text" && !check.target) || !before)
    return void 0;
  const target = "target" in before ? before.target : void 0;
  const opensMenu = !("check" in before) && target?.readings.some(({ kind }) => kind === "menu");
  if (opensMenu) return checks.map((check) => ({ ...check, target: { readings: [{ kind: "menu" }] } }));
  if ("check" in before && before.check === "text") return checks.map((check) => ({ ...check, target }));
  if ("check" in before)
    return target && before.check === "visible" && !before.not ? checks.map((check) => ({ ...check, target: areaOf(inside(target)) })) : void 0;
  return "do" in before && /^(open|reload|back)$/.test(before.do) ? checks : void 0;
}
function readIndirectly(step, earlier) {
  if (step.length > LONGEST_REWORDED) return void 0;
  if (leansOnPrevious(step)) return readIt(step, earlier.slice(-MOST_REMEMBERED_STEPS));
  const forms = [
    step,
    ...maskingQuotations(step, (masked) => [...rewordings(masked), ...quotingKnownTexts(masked, earlier)])
  ];
  return firstOf(forms.slice(1), readStep) ?? firstOf(forms, readGuess);
}
function readInContext(step, earlier) {
  const intents = readStep(step) ?? readIndirectly(step.trim().replace(/(?<=[^.])\.$/, ""), earlier);
  return intents && withSoleLists(intents);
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
  leansOnPrevious,
  readInContext,
  namesStoredBy,
  ensureVariablesKnown,
  stepsNeedingModel
};
