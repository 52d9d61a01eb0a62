import {
  Pack,
  parseJson
} from "./shared-store-pack.js";
import {
  Album,
  DEFAULTS,
  addVariableLines,
  addVariablesFile,
  cacheMode,
  childEnvironment,
  hideOwnKeys,
  parseCount,
  parseOrigins,
  parseShard,
  parseUrl,
  parseUsd,
  terminalReporter
} from "./shared-suite-variable-sources.js";
import {
  EMPTY_LEDGER,
  Ledger,
  RunEnd,
  StepEnd,
  SuiteEnd,
  Totals,
  isSuperseded,
  lastFinished,
  withRun
} from "./shared-vocabulary-events.js";
import {
  dollars,
  tallyOf
} from "./shared-report-figures.js";
import {
  Journals,
  seal,
  unseal
} from "./shared-journal-step-index.js";
import "./shared-journal-shelf.js";
import {
  LATE,
  runSuite,
  within
} from "./shared-run-worker.js";
import {
  loadSuite
} from "./shared-run-preflight.js";
import {
  OBJECTIVE_PATH,
  Variables,
  badValue,
  parseList,
  parseSeconds,
  parseViewport,
  shownPath
} from "./shared-suite-text-file.js";
import {
  EXIT_CODES,
  plain,
  plainLine,
  summarise
} from "./shared-report-plain.js";
import {
  MOST_VARIANTS,
  Recording
} from "./shared-vocabulary-effects.js";
import {
  draftId,
  sha256,
  testHash
} from "./shared-journal-hash.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-spend.js";
import {
  keysFromPublic,
  keysFromSecret,
  publicKeyText
} from "./shared-journal-keys.js";
import {
  SetupError,
  messageOf
} from "./shared-vocabulary-errors.js";

// src/action/step.ts
import * as core2 from "./vendor/actions-core.js";

// src/github/context.ts
import { readFileSync } from "node:fs";
var BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch", "deployment", "deployment_status"];
var branchOf = (ref = "") => /^refs\/heads\/(.+)/.exec(ref)?.[1];
function readContext(env) {
  const payload = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")) : {};
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const repository = env.GITHUB_REPOSITORY ?? "";
  const named = payload.pull_request?.base?.ref ?? branchOf(payload.merge_group?.base_ref ?? env.GITHUB_REF);
  const defaultBranch = payload.repository?.default_branch ?? named ?? "main";
  return {
    subject: subjectOf(payload, env),
    branch: named ?? defaultBranch,
    defaultBranch,
    sha: payload.pull_request?.head?.sha ?? env.GITHUB_SHA ?? "",
    repository,
    repositoryUrl: `${server}/${repository}`,
    runUrl: `${server}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    hasArtifacts: Boolean(env.ACTIONS_RESULTS_URL) && /\/\/github\.com$|\.(ghe\.com|localhost)$/.test(server)
  };
}
function subjectOf(payload, env) {
  const { pull_request: pull, merge_group: group, workflow_run: earlier } = payload;
  if (pull) {
    const home = pull.head?.repo;
    const isFork = home === null || (home?.full_name ?? env.GITHUB_REPOSITORY) !== env.GITHUB_REPOSITORY;
    const isOutside = isFork || env.GITHUB_ACTOR === "dependabot[bot]";
    return { kind: "pull", number: pull.number, isOutside, baseSha: pull.base?.sha };
  }
  if (group) return { kind: "queue", ref: group.head_ref };
  const followsPush = earlier?.event === "push" && earlier.head_sha === env.GITHUB_SHA;
  const testsBranch = followsPush || BRANCH_EVENTS.includes(env.GITHUB_EVENT_NAME ?? "");
  if (!testsBranch || !branchOf(env.GITHUB_REF)) return { kind: "other" };
  return { kind: "branch", pushed: (payload.commits ?? []).map(({ id }) => id) };
}

// src/report/comment.ts
import { posix } from "node:path";

// src/report/comment-figures.ts
var compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
var tokens = (count) => compact.format(count).replace("K", "k");
var seconds = (ms) => `${Number((ms / 1e3).toFixed(ms < 1e4 ? 1 : 0))} s`;
function difference(now, before) {
  return now === null || before === null || before === void 0 ? null : Number((now - before).toFixed(8));
}
function change(amount2, format) {
  if (amount2 === null || format(Math.abs(amount2)) === format(0)) return void 0;
  return `${amount2 > 0 ? "+" : "\u2212"}${format(Math.abs(amount2))}`;
}
var COLUMNS = [
  ["Hits", ({ hits }) => hits, String],
  ["Misses", ({ misses }) => misses, String],
  ["Healed", ({ healed: healed2 }) => healed2, String],
  ["Stale", ({ stale }) => stale, String],
  ["Model calls", ({ model_calls }) => model_calls, String],
  ["Tokens", ({ tokens_in, tokens_out }) => tokens_in + tokens_out, tokens],
  ["Estimated spend", ({ cost_usd }) => cost_usd, dollars],
  ["Time", ({ duration_ms }) => duration_ms, seconds]
];
function figuresTable(totals, baseline) {
  const cells = COLUMNS.map(([, read, format]) => {
    const now = read(totals);
    if (now === null) return "unknown";
    const changed = change(difference(now, baseline && read(baseline)), format);
    return changed ? `${format(now)} (${changed})` : format(now);
  });
  const rows = [COLUMNS.map(([title]) => title), COLUMNS.map(() => "---"), cells];
  return rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

// src/report/markdown.ts
var LONGEST_SPAN = 300;
var LONGEST_BLOCK = 1500;
function shortened(text, longest) {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}\u2026` : text;
}
function fenceFor(text, least) {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  return "`".repeat(Math.max(least, longestRun + 1));
}
function codeSpan(untrusted) {
  const text = shortened(plainLine(untrusted), LONGEST_SPAN) || " ";
  const fence = fenceFor(text, 1);
  return text.includes("`") ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}
function codeBlock(untrusted) {
  const text = shortened(plain(untrusted).trimEnd(), LONGEST_BLOCK);
  const fence = fenceFor(text, 3);
  return `${fence}text
${text}
${fence}`;
}
function urlPath(path) {
  const encoded = (character) => Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
  return path.replace(/[^\w./-]/gu, encoded);
}

// src/report/comment-sections.ts
var VERDICTS = {
  passed: "Passed",
  failed: "Failed",
  error: "Could not run",
  timeout: "Timed out"
};
function sectionsOf(results, skipped, locate) {
  const sorted = results.toSorted((a, b) => a.test.localeCompare(b.test, "en"));
  const failures = sorted.filter(({ status }) => status !== "passed").map((result) => failure(result, locate));
  const heals = sorted.flatMap((result) => result.heals.map((heal) => healed(heal, result, locate)));
  const flaky = sorted.flatMap(
    ({ test, flaky: flaky2 }) => flaky2 ? [`**Flaky** ${locate(test)} passed on a retry, after ${codeSpan(flaky2)}`] : []
  );
  const judged = sorted.flatMap((result) => result.judged);
  const misses = sorted.filter(({ cache }) => cache === "miss");
  const hits = sorted.filter(({ cache, status }) => cache === "hit" && status === "passed");
  const missed = ({ test, miss_reason, cost_usd }) => `${locate(test)} ${codeSpan(miss_reason ?? "no journal")} ${dollars(cost_usd)}`;
  return [
    { noun: "failures", items: failures },
    // Tests that share an imported step heal it alike.
    { noun: "heals", items: [...new Set(heals)] },
    { noun: "flaky tests", items: flaky },
    folded("check", "judged by the model", judged, ({ file, line, text }) => `${locate(file, line)} ${codeSpan(text)}`),
    folded("test", "with no journal to replay", misses, missed),
    folded("test", "skipped", skipped, ({ test, reason }) => `${locate(test)} ${codeSpan(reason)}`),
    folded("test", "replayed", hits, ({ test }) => locate(test))
  ].filter(({ items }) => items.length > 0);
}
function folded(noun, what, things, describe) {
  const fold = `${things.length} ${noun}${things.length === 1 ? "" : "s"} ${what}`;
  return { noun: `${noun}s`, fold, items: things.map((thing) => `- ${describe(thing)}`) };
}
function failure({ test, status, summary: summary2, failure: failure2 }, locate) {
  if (!failure2) return `**${VERDICTS[status]}** ${locate(test)}

${codeBlock(summary2)}`;
  const { file, line, text, message } = failure2;
  const importer = file === test ? "" : ` in ${locate(test)}`;
  return `**${VERDICTS[status]}** ${locate(file, line)} ${codeSpan(text)}${importer}

${codeBlock(message)}`;
}
function healed(heal, { cache }, locate) {
  const [before, after] = [codeSpan(heal.before), codeSpan(heal.after)];
  const sentences = [
    `**${cache === "stale" ? "Stale" : "Healed"}** ${locate(heal.file, heal.line)}`,
    heal.kind === "planned anew" ? `The model planned this step anew: ${before} is now ${after}.` : `${before} is now ${after}.`,
    !heal.guarded && "This heal is unguarded, since its writes could not be told apart.",
    heal.fix && `To update the test: ${codeSpan(`- ${heal.fix}`)}`
  ];
  return sentences.filter(Boolean).join(" ");
}

// src/report/comment.ts
var MOST_BYTES = { comment: 65e3, summary: 1e6 };
var RESERVED_BYTES = 3e3;
function renderComment(events, options = {}) {
  const { baseline, problem, notes = [], mostBytes = MOST_BYTES.comment } = options;
  const results = events.filter((event) => event.type === "run_end");
  const end = events.find((event) => event.type === "suite_end") ?? summarise(results, [], 0);
  const head = [
    headline(end, options),
    problem && codeBlock(problem),
    (!problem || results.length > 0) && figuresTable(end, problem ? void 0 : baseline?.totals)
  ];
  const foot = [notes.length > 0 && `**Note**

${codeBlock(notes.join("\n"))}`, footer(end, options)];
  const room = mostBytes - Buffer.byteLength(paragraphs([...head, ...foot]));
  return `${paragraphs([...head, ...fitted(sectionsOf(results, end.skipped, locator(options)), room), ...foot])}
`;
}
var paragraphs = (parts) => parts.filter(Boolean).join("\n\n");
function headline(end, { name, problem, baseline }) {
  const verdict = `**Rote: ${tallyOf(end, problem)}**${name ? ` in ${codeSpan(name)}` : ""}`;
  if (end.cost_usd === null) return `${verdict} \xB7 spend unknown, since a model has no known price`;
  const spend = end.cost_usd === 0 ? "no model spend" : `about ${dollars(end.cost_usd)}`;
  return `${verdict} \xB7 ${spend}${problem ? "" : ` (${comparison(end.cost_usd, baseline)})`}`;
}
function comparison(cost, baseline) {
  if (!baseline) return "no baseline";
  const branch = codeSpan(baseline.branch);
  if (baseline.totals.cost_usd === null) return `unknown on ${branch}`;
  return `${change(difference(cost, baseline.totals.cost_usd), dollars) ?? "as"} on ${branch}`;
}
function footer({ saved_usd }, { soFar, commit, links = {} }) {
  const parts = [
    soFar && `This PR so far: ${dollars(soFar.cost_usd)} in ${soFar.runs} run${soFar.runs === 1 ? "" : "s"}`,
    `Replay saved ${saved_usd > 0 ? "about " : ""}${dollars(saved_usd)}`,
    commit && `Commit ${commit.sha.slice(0, 7)}`,
    ...Object.entries(links).map(([title, url]) => `[${title}](${url})`)
  ];
  return parts.filter(Boolean).join(" \xB7 ");
}
function locator({ commit }) {
  return (file, line) => {
    const label2 = codeSpan(line ? `${file}:${line}` : file);
    if (!commit || file === OBJECTIVE_PATH) return label2;
    const path = urlPath(posix.join("/", commit.folder, file));
    return `[${label2}](${commit.repositoryUrl}/blob/${commit.sha}${path}${line ? `#L${line}` : ""})`;
  };
}
function fitted(sections, room) {
  let left = room;
  return sections.map((section, index) => {
    const text = within2(section, left - RESERVED_BYTES * (sections.length - 1 - index));
    left -= Buffer.byteLength(text) + 2;
    return text;
  });
}
function within2({ noun, fold, items }, room) {
  const wrapped = (shown) => {
    const rest = items.length - shown.length;
    const body = paragraphs([shown.join(fold ? "\n" : "\n\n"), rest > 0 && `\u2026 and ${rest} more ${noun}, in the log.`]);
    return fold ? `<details><summary>${fold}</summary>

${body}

</details>` : body;
  };
  let left = room - Buffer.byteLength(wrapped([])) - 4;
  const firstLeftOut = items.findIndex((item) => {
    left -= Buffer.byteLength(item) + 2;
    return left < 0;
  });
  return wrapped(firstLeftOut === -1 ? items : items.slice(0, firstLeftOut));
}

// src/store/places.ts
function label(name) {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const digest = sha256(name).slice(0, 12);
  return [...words.slice(0, 4).map((word) => word.slice(0, 16)), digest].join("-");
}
var suiteIdOf = (name) => `rote-${label(name)}`;
function nameOf(suiteId, place, what) {
  return `${suiteId}-${"pull" in place ? `pull-${place.pull}` : `branch-${label(place.branch)}`}-${what}`;
}
function placesOf({ subject, branch, defaultBranch }) {
  const branches = [.../* @__PURE__ */ new Set([defaultBranch, branch])].map((name) => ({ branch: name }));
  if (subject.kind === "branch") return { bases: branches.slice(0, -1), own: { branch } };
  if (subject.kind === "pull" && !subject.isOutside) return { bases: branches, own: { pull: subject.number } };
  return { bases: branches };
}

// src/store/backup.ts
import * as z from "./vendor/zod.js";

// src/github/artifacts.ts
async function artifactsNamed(api, name) {
  const { data } = await api.octokit.rest.actions.listArtifactsForRepo({ ...api.repo, name, per_page: 100 });
  return data.artifacts.flatMap(({ id, expired, size_in_bytes: bytes, workflow_run: run }) => {
    if (expired || !run?.id || run.head_repository_id !== run.repository_id) return [];
    return [{ id, bytes, runId: run.id, sha: run.head_sha ?? "", branch: run.head_branch ?? "" }];
  }).sort((a, b) => b.id - a.id);
}
async function artifactsOfBranch(api, name, branch) {
  return (await artifactsNamed(api, name)).filter((artifact) => artifact.branch === branch);
}
async function artifactsOfPull(api, name, pull) {
  const artifacts = await artifactsNamed(api, name);
  const ofHead = artifacts.filter(({ sha }) => sha === pull.headSha);
  if (ofHead.length > 0 || artifacts.length === 0) return ofHead;
  const query = { ...api.repo, pull_number: pull.number, per_page: 100 };
  const commits = await api.octokit.paginate(api.octokit.rest.pulls.listCommits, query);
  return artifacts.filter((artifact) => commits.some(({ sha }) => sha === artifact.sha));
}

// src/store/patience.ts
var ALLOWANCE_MS = 14e3;
var APART_MS = 6e4;
var FAILED = /* @__PURE__ */ Symbol("failed");
var orNothing = (value) => value === FAILED ? void 0 : value;
var Patience = class {
  #spentMs = 0;
  #waiting = 0;
  #waitingSince = 0;
  #troubles = /* @__PURE__ */ new Map();
  /** `task` completes "Could not …". */
  async attempt(task, work, claim = "half") {
    if (claim === "apart") return this.#within(APART_MS, task, work);
    if (this.#waiting++ === 0) this.#waitingSince = performance.now();
    const leftMs = Math.max(0, ALLOWANCE_MS - this.#spentMs - (performance.now() - this.#waitingSince));
    const result = await this.#within(claim === "half" ? leftMs / 2 : leftMs, task, work);
    if (--this.#waiting === 0) this.#spentMs += performance.now() - this.#waitingSince;
    return result;
  }
  complain(task, cause) {
    const [firstLine = ""] = cause.trim().split("\n");
    const shown = firstLine.replace(/\?\S+|\.$/g, "").slice(0, 300);
    if (!this.#troubles.has(task)) this.#troubles.set(task, `Could not ${task}: ${shown}.`);
  }
  /** A sentence for each task that failed. */
  troubles() {
    return [...this.#troubles.values()];
  }
  async #within(limitMs, task, work) {
    try {
      const result = await within(limitMs, work());
      if (result !== LATE) return result;
      this.complain(task, "the service did not answer in time");
    } catch (error3) {
      this.complain(task, messageOf(error3));
    }
    return FAILED;
  }
};

// src/store/backup.ts
var Backup = z.object({ manifest: z.string(), pack: z.string() });
var Manifest = z.object({ sha: z.string(), digest: z.string() });
var MOST_TRIED = 3;
var artifactName = (suiteId, place) => `${nameOf(suiteId, place, "pack")}.json.gz`;
async function uploadBackup({ services, suiteId, keys }, place, content) {
  const name = artifactName(suiteId, place);
  const pack = JSON.stringify(content);
  const manifest = seal(name, { sha: services.context.sha, digest: sha256(pack) }, keys);
  const id = await services.transfer(
    "artifact",
    "upload the journals as an artifact",
    (courier) => courier.run("uploadArtifact", name, JSON.stringify({ manifest, pack }))
  );
  return id !== FAILED;
}
async function downloadBackup(vault, of) {
  const { services, suiteId } = vault;
  if (!services.context.hasArtifacts) return void 0;
  const name = artifactName(suiteId, "branch" in of ? of : { pull: of.number });
  const artifacts = await services.rest(
    "look for artifacts",
    "actions: read",
    (api) => "branch" in of ? artifactsOfBranch(api, name, of.branch) : artifactsOfPull(api, name, of)
  );
  if (artifacts === FAILED) return FAILED;
  for (const artifact of artifacts.slice(0, MOST_TRIED)) {
    const file = await services.transfer(
      "artifact",
      "download an artifact",
      (courier) => courier.run("downloadArtifact", artifact, services.findBy(artifact.runId))
    );
    if (file === FAILED) return FAILED;
    const opened = "text" in file ? open(vault, name, file.text, artifact.sha) : file;
    if ("content" in opened) return opened.content;
    services.patience.complain(`use the artifact ${name}`, opened.rejected);
  }
  return void 0;
}
function open({ keys }, name, text, sha) {
  const backup = parseJson(text, Backup);
  if ("rejected" in backup) return backup;
  const manifest = unseal(name, backup.content.manifest, keys, Manifest);
  if ("rejected" in manifest) return manifest;
  if (manifest.content.sha !== sha) return { rejected: "it was signed for another commit" };
  if (manifest.content.digest !== sha256(backup.content.pack)) return { rejected: "it has been edited" };
  return parseJson(backup.content.pack, Pack);
}

// src/store/cache.ts
var restorePack = (vault, place) => restore(vault, place, "pack", (text) => parseJson(text, Pack));
var restoreLedger = (vault, place) => restore(vault, place, "ledger", (text, name) => unseal(name, text, vault.keys, Ledger));
var savePack = (vault, place, pack) => save(vault, nameOf(vault.suiteId, place, "pack"), JSON.stringify(pack));
function saveLedger(vault, place, ledger) {
  const name = nameOf(vault.suiteId, place, "ledger");
  return save(vault, name, seal(name, ledger, vault.keys));
}
async function restore({ services, suiteId }, place, what, read) {
  const name = nameOf(suiteId, place, what);
  const entry = await services.transfer("cache", "read the cache", (courier) => courier.run("restoreEntry", name));
  if (entry === FAILED || entry === void 0) return entry;
  const result = "text" in entry ? read(entry.text, name) : entry;
  if ("content" in result) return result.content;
  services.patience.complain(`use the cached ${what}`, result.rejected);
  return void 0;
}
async function save({ services }, name, text) {
  const saved = await services.transfer(
    "cache",
    "save to the cache",
    (courier) => courier.run("saveEntry", name, text)
  );
  return saved !== FAILED;
}

// src/github/api.ts
async function connect(token, repository) {
  const { getOctokit } = await import("./vendor/actions-github.js");
  const [owner = "", repo = ""] = repository.split("/");
  return { octokit: getOctokit(token), repo: { owner, repo } };
}
var statusOf = (error3) => error3.status;
async function unless(statuses, request) {
  try {
    return await request;
  } catch (error3) {
    if (statuses.includes(statusOf(error3) ?? 0)) return void 0;
    throw error3;
  }
}

// src/github/pulls.ts
var MOST_COMMITS = 30;
var isFromHere = ({ head, base }) => head.repo?.id === base.repo.id;
var toPull = ({ number, head }) => ({ number, headSha: head.sha });
async function commitsSince(api, since, sha) {
  const query = { ...api.repo, basehead: `${since}...${sha}` };
  const comparison2 = await unless([404], api.octokit.rest.repos.compareCommitsWithBasehead(query));
  if (comparison2?.data.status === "behind") return "behind";
  return comparison2?.data.commits.map((commit) => commit.sha) ?? [];
}
async function mergedPulls(api, commits, branch) {
  const { listPullRequestsAssociatedWithCommit: list } = api.octokit.rest.repos;
  const newest = [...new Set(commits)].slice(-MOST_COMMITS);
  const answers = await Promise.all(newest.map((commit_sha) => unless([404, 422], list({ ...api.repo, commit_sha }))));
  const pulls = new Map(answers.flatMap((answer) => answer?.data ?? []).map((pull) => [pull.number, pull]));
  return [...pulls.values()].filter((pull) => pull.merged_at && pull.base.ref === branch && isFromHere(pull)).sort((a, b) => String(a.merged_at).localeCompare(String(b.merged_at))).map(toPull);
}
async function queuedPulls(api, groupRef) {
  const { git, pulls } = api.octokit.rest;
  const folder = groupRef.slice("refs/".length, groupRef.lastIndexOf("/") + 1);
  const queue = await unless([404], git.listMatchingRefs({ ...api.repo, ref: folder }));
  const refByHead = new Map(queue?.data.map(({ ref, object: object4 }) => [object4.sha, ref]));
  const numbers = [];
  let baseSha;
  for (let entry = queueEntry(groupRef); entry && !numbers.includes(entry.number); ) {
    numbers.unshift(entry.number);
    baseSha = entry.parent;
    entry = queueEntry(refByHead.get(entry.parent));
  }
  const answers = await Promise.all(numbers.map((pull_number) => pulls.get({ ...api.repo, pull_number })));
  return { pulls: answers.flatMap(({ data }) => isFromHere(data) ? [toPull(data)] : []), baseSha };
}
function queueEntry(ref = "") {
  const [, number, parent] = /\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return parent ? { number: Number(number), parent } : void 0;
}

// src/store/incoming.ts
async function findIncoming(vault, intake) {
  const { context } = vault.services;
  const found = hasNews(context, intake) ? await vault.services.rest(
    "look for merged pull requests",
    "pull-requests: read",
    (api) => newPulls(api, context, intake.through)
  ) : [];
  const fresh = Array.isArray(found) ? found : [];
  const waiting = intake.waiting.filter(({ number }) => !fresh.some((pull) => pull.number === number));
  const pulls = [...waiting, ...fresh];
  const packs = await Promise.all(pulls.map((pull) => downloadBackup(vault, pull)));
  const offers = pulls.map(({ number, headSha, ids }, index) => {
    const pack = packs[index];
    const entries = pack === FAILED ? [] : pack?.journals ?? [];
    return { number, headSha, entries: entries.filter(({ id }) => ids?.includes(id) ?? true) };
  });
  return { offers, isComplete: found !== FAILED && !packs.includes(FAILED), isBehind: found === "behind" };
}
function hasNews({ subject, sha, hasArtifacts }, { through }) {
  if (!hasArtifacts) return false;
  if (subject.kind === "pull") return Boolean(through && subject.baseSha && through !== subject.baseSha);
  return subject.kind === "queue" || subject.kind === "branch" && through !== sha;
}
async function newPulls(api, { subject, sha, branch }, through) {
  async function mergedUpTo(tip, pushed = []) {
    if (!tip || tip === through) return [];
    const commits = through ? await commitsSince(api, through, tip) : [];
    return commits === "behind" ? commits : mergedPulls(api, [...commits, ...pushed, tip], branch);
  }
  if (subject.kind === "branch") return mergedUpTo(sha, subject.pushed);
  if (subject.kind === "pull") return mergedUpTo(subject.baseSha);
  if (subject.kind === "other") return [];
  const { pulls, baseSha } = await queuedPulls(api, subject.ref);
  const merged = await mergedUpTo(baseSha);
  return merged === "behind" ? pulls : [...merged, ...pulls];
}

// src/store/overlay.ts
import { isDeepStrictEqual } from "node:util";
function open2(id, text, keys) {
  const result = text === void 0 ? void 0 : unseal(id, text, keys, Recording);
  return result && "content" in result ? result.content : void 0;
}
function overlay(base, entries, keys) {
  const texts = new Map(base);
  for (const entry of entries) texts.set(entry.id, combine(texts.get(entry.id), entry, keys));
  return texts;
}
function combine(baseText, { id, text, ownSteps }, keys) {
  if (baseText === void 0 || baseText === text) return text;
  const [under, over] = [open2(id, baseText, keys), open2(id, text, keys)];
  if (!under) return text;
  if (!over) return baseText;
  if (!keys.privateKey || !haveSameSteps(under, over)) return text;
  const steps = over.steps.map((step, index) => {
    const baseStep = under.steps[index] ?? step;
    return ownSteps && !ownSteps.includes(index) ? baseStep : withVariantsOf(step, baseStep);
  });
  if (isDeepStrictEqual(steps, under.steps)) return baseText;
  return isDeepStrictEqual(steps, over.steps) ? text : seal(id, { ...over, steps }, keys);
}
var wordsOf = ({ steps }) => steps.map(({ words }) => words);
var haveSameSteps = (a, b) => isDeepStrictEqual(wordsOf(a), wordsOf(b));
var deedsOf = ({ moves, boundTo }) => [
  moves.map((move) => "action" in move ? move.action : move),
  boundTo
];
function withVariantsOf(step, other) {
  const isNew = (variant) => !step.variants.some((own) => isDeepStrictEqual(deedsOf(own), deedsOf(variant)));
  return { ...step, variants: [...step.variants, ...other.variants.filter(isNew)].slice(0, MOST_VARIANTS) };
}
function entryOver(base, id, text, keys) {
  if (base.get(id) === text) return { id, text, ownSteps: [] };
  const under = open2(id, base.get(id), keys);
  const over = under && open2(id, text, keys);
  if (!under || !over || !haveSameSteps(under, over)) return { id, text };
  const ownSteps = over.steps.flatMap((step, index) => isDeepStrictEqual(step, under.steps[index]) ? [] : [index]);
  return { id, text, ownSteps };
}

// src/store/restore.ts
async function restore2(vault) {
  const { context } = vault.services;
  const places = placesOf(context);
  const [own, ...bases] = await Promise.all([
    places.own && restorePlace(vault, places.own),
    ...places.bases.map((place) => restorePlace(vault, place))
  ]);
  const isBranch = context.subject.kind === "branch";
  const branchLedger = (isBranch ? own : bases.at(-1))?.ledger;
  const incoming = await findIncoming(vault, (branchLedger ?? EMPTY_LEDGER).intake);
  const entriesOf = (holders) => holders.flatMap(({ entries }) => entries);
  const offered = entriesOf(incoming.offers);
  const base = overlay(/* @__PURE__ */ new Map(), [...entriesOf(bases), ...isBranch ? [] : offered], vault.keys);
  const journals = overlay(base, [...own?.entries ?? [], ...isBranch ? offered : []], vault.keys);
  const isOldCommit = isBranch && incoming.isBehind || isSuperseded(own?.ledger ?? EMPTY_LEDGER, context.sha);
  return { journals, base, own: vault.keys.privateKey && own, branchLedger, incoming, isOldCommit };
}
async function restorePlace(vault, place) {
  const [cached, ledger] = await Promise.all([restorePack(vault, place), restoreLedger(vault, place)]);
  const knownLedger = orNothing(ledger);
  const mayHaveBackup = knownLedger === void 0 || knownLedger.backup !== void 0;
  const owner = "pull" in place ? { number: place.pull, headSha: vault.services.context.sha } : place;
  const pack = orNothing(cached) ?? (mayHaveBackup ? await downloadBackup(vault, owner) : void 0);
  return {
    place,
    entries: orNothing(pack)?.journals ?? [],
    ledger: knownLedger,
    isCached: orNothing(cached) !== void 0,
    mayReplace: { pack: cached !== FAILED, ledger: ledger !== FAILED, backup: pack !== FAILED }
  };
}

// src/store/inventory.ts
import * as z2 from "./vendor/zod.js";
var Inventory = z2.object({
  /** One for each test and login file. `users` are the tests that replay it. */
  needs: z2.array(z2.object({ id: z2.string(), draftId: z2.string(), users: z2.array(z2.string()) })),
  /** Journals of a file's earlier text. Their steps are borrowed until there is a journal under `successor`. */
  earlier: z2.array(z2.object({ id: z2.string(), successor: z2.string() })),
  /** Journals of files that still exist but are outside this run's `tests`. */
  elsewhere: z2.array(z2.string())
});
function provenIds({ needs }, passed) {
  return new Set(needs.filter(({ users }) => users.some((test) => passed.has(test))).map(({ id }) => id));
}
function wantedIds(inventory, held, proven) {
  return /* @__PURE__ */ new Set([
    ...inventory.needs.flatMap(({ id, draftId: draftId2 }) => proven.has(id) ? [id] : [id, draftId2]),
    ...inventory.earlier.filter(({ successor }) => !held.has(successor)).map(({ id }) => id),
    ...inventory.elsewhere
  ]);
}

// src/store/settle.ts
var MOST_WAITING = 10;
function settle(restored, own, outcome, keys) {
  const { base, incoming, isOldCommit } = restored;
  const { written, results, inventory } = outcome;
  const passed = new Set(results.filter(({ status }) => status === "passed").map(({ test }) => test));
  const isBranch = "branch" in own.place;
  const proven = inventory ? provenIds(inventory, passed) : /* @__PURE__ */ new Set();
  const before = isBranch ? overlay(base, own.entries, keys) : restored.journals;
  const replayed = [...restored.journals].filter(([id]) => proven.has(id));
  const after = new Map([...before, ...replayed, ...written]);
  const wanted = inventory && !isOldCommit ? wantedIds(inventory, new Set(after.keys()), proven) : void 0;
  const isWanted = (id) => wanted?.has(id) ?? true;
  const entries = [...after].filter(([id]) => isWanted(id)).map(([id, text]) => entryOver(base, id, text, keys));
  const journals = entries.filter(({ ownSteps }) => isBranch || ownSteps?.length !== 0);
  const hasChanged = journals.some(({ id, text }) => before.get(id) !== text) || own.entries.some(({ id }) => !isWanted(id));
  const needed = inventory && new Set(inventory.needs.map(({ id }) => id));
  const waiting = incoming.offers.map(({ entries: offered, ...pull }) => ({
    ...pull,
    ids: offered.map(({ id }) => id).filter((id) => (needed?.has(id) ?? true) && !proven.has(id))
  }));
  return { pack: { journals }, hasChanged, waiting: waiting.filter(({ ids }) => ids.length > 0).slice(-MOST_WAITING) };
}

// src/store/save.ts
var BACKUP_EVERY_MS = 20 * 60 * 60 * 1e3;
function isBackupDue({ services: { context } }, { place, ledger }) {
  const backup = ledger?.backup;
  if (!backup || backup.isOutdated || "pull" in place && backup.sha !== context.sha) return true;
  return Date.now() - Date.parse(backup.at) > BACKUP_EVERY_MS;
}
async function save2(vault, restored, outcome, ledger) {
  const { own, incoming } = restored;
  if (!own) return void 0;
  const { sha, hasArtifacts } = vault.services.context;
  const { place, mayReplace } = own;
  const { pack, hasChanged, waiting } = settle(restored, own, outcome, vault.keys);
  const hasJournals = pack.journals.length > 0;
  const needsCaching = hasChanged || hasJournals && !own.isCached;
  const needsBackup = hasChanged || hasJournals && isBackupDue(vault, own);
  const [isCached, isBackedUp] = await Promise.all([
    needsCaching && mayReplace.pack && savePack(vault, place, pack),
    needsBackup && mayReplace.backup && hasArtifacts && uploadBackup(vault, place, pack)
  ]);
  const hasTakenIn = "branch" in place && incoming.isComplete && !incoming.isBehind && (isCached || !needsCaching);
  const intake = hasTakenIn ? { through: sha, waiting } : ledger.intake;
  const earlier = ledger.backup && { ...ledger.backup, isOutdated: needsBackup };
  const backup = isBackedUp ? { sha, at: (/* @__PURE__ */ new Date()).toISOString(), isOutdated: false } : earlier;
  if (mayReplace.ledger) await saveLedger(vault, place, { ...ledger, intake, backup });
  return isCached ? pack.journals.length : void 0;
}

// src/store/outcome.ts
import * as z3 from "./vendor/zod.js";
var Outcome = z3.object({
  /** The working directory, from the repository's root. */
  folder: z3.string(),
  steps: z3.array(StepEnd),
  results: z3.array(RunEnd),
  end: SuiteEnd,
  /** Why the run did not start or finish. */
  problem: z3.string().optional(),
  /** For the HTML report, as an `Album` holds them. */
  pictures: z3.array(z3.string()),
  written: z3.array(z3.tuple([z3.string(), z3.string()])),
  /** Absent when the suite could not be read. Then no journal is dropped. */
  inventory: Inventory.optional()
});

// src/store/shards.ts
async function uploadShard(services, suiteId, { index, count }, outcome) {
  const name = `${suiteId}-shard-${index}-of-${count}.json.gz`;
  const upload = (courier) => courier.run("uploadArtifact", name, JSON.stringify(outcome));
  await services.transfer("artifact", "hand this shard to the merge job", upload, "rest");
}
async function downloadShards(services, suiteId) {
  const artifacts = await services.transfer("artifact", "list the shards", (courier) => courier.run("listArtifacts"));
  if (artifacts === FAILED) throw new SetupError("The shards could not be listed, so there is no verdict.");
  const shards = artifacts.flatMap((artifact) => {
    const [, suite, index, count2] = /^(.+)-shard-(\d+)-of-(\d+)\.json\.gz$/.exec(artifact.name) ?? [];
    return suite === suiteId ? [{ artifact, index: Number(index), count: Number(count2) }] : [];
  });
  const count = onlyCount(shards);
  const outcomes = await Promise.all(
    Array.from({ length: count }, (_, before) => {
      const shard = shards.find(({ index }) => index === before + 1);
      return shard && download(services, shard.artifact);
    })
  );
  return {
    outcomes: outcomes.filter((outcome) => outcome !== void 0),
    missing: outcomes.flatMap((outcome, before) => outcome ? [] : [`${before + 1}/${count}`])
  };
}
function onlyCount(shards) {
  const [count, ...others] = [...new Set(shards.map((shard) => shard.count))].sort((a, b) => a - b);
  if (count === void 0) {
    throw new SetupError('No shard of this suite was found. The merge job must come after them and have their "name".');
  }
  if (others.length > 0) {
    const counts = [count, ...others].join(" and ");
    throw new SetupError(`The shards disagree on their number: ${counts}. Give each suite its own "name".`);
  }
  return count;
}
async function download(services, artifact) {
  const task = "download a shard";
  const file = await services.transfer(
    "artifact",
    task,
    (courier) => courier.run("downloadArtifact", artifact),
    "apart"
  );
  if (file === FAILED) return void 0;
  const outcome = "text" in file ? parseJson(file.text, Outcome) : file;
  if ("content" in outcome) return outcome.content;
  services.patience.complain(task, outcome.rejected);
  return void 0;
}

// src/run/job/html.ts
var uploadsHtml = ({ reports, settings }, { hasArtifacts }) => reports && hasArtifacts && !settings.shard;
async function uploadHtml({ name }, services, suiteId, outcome, restored) {
  const { repository, sha, runUrl } = services.context;
  const { renderHtml } = await import("./lazy-report-html.js");
  const { steps, results, end, problem, pictures } = outcome;
  const at = (/* @__PURE__ */ new Date()).toISOString();
  const page = renderHtml([...steps, ...results, end], {
    about: [repository, ...name.isShown ? [name.text] : [], sha.slice(0, 7)],
    at,
    problem,
    album: new Album(pictures),
    history: [...earlierRuns(restored), { sha, at, totals: end }]
  });
  const uploaded = await services.transfer(
    "artifact",
    "upload the report",
    (courier) => courier.run("uploadArtifact", `${suiteId}-report.html`, page)
  );
  const id = orNothing(uploaded);
  return id === void 0 ? void 0 : `${runUrl}/artifacts/${id}`;
}
function earlierRuns(restored) {
  const ledgers = /* @__PURE__ */ new Set([restored?.branchLedger, restored?.own?.ledger]);
  return [...ledgers].flatMap((ledger) => ledger?.runs ?? []).sort((a, b) => a.at < b.at ? -1 : 1);
}

// src/run/job/merge.ts
async function mergeShards(services, suiteId, listen) {
  const { outcomes, problems } = await collect(services, suiteId);
  const results = outcomes.flatMap((outcome) => outcome.results);
  const skipped = outcomes.flatMap(({ end: end2 }) => end2.skipped);
  const end = summarise(results, skipped, Math.max(0, ...outcomes.map(({ end: end2 }) => end2.duration_ms)));
  const problem = [...new Set(problems)].join("\n") || void 0;
  listen({ type: "suite_start", tests: results.map(({ test }) => test) });
  for (const result of results) listen(result);
  if (!problem) listen(end);
  return {
    folder: outcomes[0]?.folder ?? "",
    steps: outcomes.flatMap(({ steps }) => steps),
    results,
    end: problem ? { ...end, status: "error" } : end,
    problem,
    pictures: outcomes.flatMap(({ pictures }) => pictures),
    written: outcomes.flatMap(({ written }) => written),
    inventory: outcomes.find(({ inventory }) => inventory)?.inventory
  };
}
async function collect(services, suiteId) {
  try {
    const { outcomes, missing } = await downloadShards(services, suiteId);
    const absences = missing.map((shard) => `Shard ${shard} left no result. Run its job again, and then this one.`);
    return { outcomes, problems: [...absences, ...outcomes.flatMap(({ problem }) => problem ?? [])] };
  } catch (error3) {
    return { outcomes: [], problems: [messageOf(error3)] };
  }
}

// src/github/comment.ts
async function keepComment(api, { pull, sha, suiteId, body }) {
  const marker = `<!-- ${suiteId} -->`;
  const existing = await findOwn(api, pull, marker);
  const current = await unless([404], api.octokit.rest.pulls.get({ ...api.repo, pull_number: pull }));
  if ((current?.data.head?.sha ?? sha) !== sha) return "outdated";
  const { issues } = api.octokit.rest;
  const content = { ...api.repo, body: `${marker}
${body}` };
  const updated = existing && await unless([404], issues.updateComment({ ...content, comment_id: existing }));
  if (!updated) await issues.createComment({ ...content, issue_number: pull });
  return "kept";
}
async function findOwn(api, pull, marker) {
  const { paginate, rest } = api.octokit;
  let author;
  const query = { ...api.repo, issue_number: pull, per_page: 100 };
  for await (const page of paginate.iterator(rest.issues.listComments, query)) {
    for (const { id, user } of page.data.filter(({ body }) => body?.startsWith(marker))) {
      author ??= await ownLogin(api);
      if (user?.login === author) return id;
    }
  }
  return void 0;
}
async function ownLogin({ octokit }) {
  const person = await unless([401, 403, 404], octokit.rest.users.getAuthenticated());
  if (person?.data.login) return person.data.login;
  const app = await unless([401, 403, 404], octokit.graphql("{ viewer { login } }"));
  return app?.viewer?.login ?? "github-actions[bot]";
}

// src/run/job/report.ts
function reportOf({ name, settings: { shard } }, { subject, repositoryUrl, sha, runUrl }, outcome, { baseline, ledger }) {
  const options = {
    name: [name.isShown && name.text, shard && `shard ${shard.index}/${shard.count}`].filter(Boolean).join(", "),
    problem: outcome.problem,
    baseline,
    soFar: subject.kind === "pull" ? ledger?.total : void 0,
    commit: { repositoryUrl, sha, folder: outcome.folder },
    links: { Run: runUrl }
  };
  return { outcome, options };
}
function markdownOf({ outcome, options }, services, where) {
  const notes = services.patience.troubles();
  return renderComment([...outcome.results, outcome.end], { ...options, notes, mostBytes: MOST_BYTES[where] });
}
function commentedPull({ comments, settings }, { subject }) {
  return comments && !settings.shard && subject.kind === "pull" && !subject.isOutside ? subject.number : void 0;
}
function comment(services, suiteId, pull, report) {
  const content = { pull, suiteId, sha: services.context.sha, body: markdownOf(report, services, "comment") };
  return services.rest("write the comment", "pull-requests: write", (api) => keepComment(api, content));
}

// src/store/memory-shelf.ts
var MemoryShelf = class {
  written = /* @__PURE__ */ new Map();
  #restored;
  constructor(restored) {
    this.#restored = restored;
  }
  ids() {
    return [.../* @__PURE__ */ new Set([...this.#restored.keys(), ...this.written.keys()])];
  }
  read(id) {
    return this.written.get(id) ?? this.#restored.get(id);
  }
  async write(id, text) {
    this.written.set(id, text);
  }
};

// src/run/job/inventory.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
async function takeInventory(settings, journals, ids) {
  const { all } = await loadSuite(settings);
  const users = /* @__PURE__ */ new Map();
  for (const test of all) {
    for (const file of test.auth ? [test, test.auth] : [test]) users.set(file, [...users.get(file) ?? [], test.path]);
  }
  const files = [...users].map(([file, tests]) => {
    const id = testHash(file, settings.viewport);
    return { path: file.path, need: { id, draftId: draftId(id), users: tests } };
  });
  const inventory = { needs: files.map(({ need }) => need), earlier: [], elsewhere: [] };
  const needed = new Set(inventory.needs.flatMap((need) => [need.id, need.draftId]));
  const idByPath = new Map(files.map(({ path, need }) => [path, need.id]));
  for (const id of ids.filter((id2) => !needed.has(id2))) {
    const path = journals.read(id).recording?.test;
    const successor = path && idByPath.get(path);
    if (successor) inventory.earlier.push({ id, successor });
    else if (path && existsSync(resolve(settings.cwd, path))) inventory.elsewhere.push(id);
  }
  return inventory;
}

// src/run/job/tests.ts
async function runTests(settings, store, audience) {
  const opening = store?.restoring.then(({ journals }) => {
    const shelf = new MemoryShelf(journals);
    return { shelf, journals: new Journals(shelf, store.keys) };
  });
  const counting = opening?.then(({ shelf, journals }) => takeInventory(settings, journals, shelf.ids())).catch(() => {
  });
  const verdict = await verdictOf(settings, Promise.resolve(opening?.then(({ journals }) => journals)), audience);
  return {
    ...verdict,
    folder: shownPath(settings.cwd, settings.workspace),
    pictures: settings.album?.all() ?? [],
    written: [...(await opening)?.shelf.written ?? []],
    inventory: await counting ?? void 0
  };
}
async function verdictOf(settings, journals, audience) {
  const started = performance.now();
  const steps = [];
  const results = [];
  const listen = (event) => {
    if (event.type === "step") steps.push(event);
    if (event.type === "run_end") results.push(event);
    audience.listen(event);
  };
  try {
    const end = await runSuite(settings, { ...audience, journals, listen });
    audience.signal.throwIfAborted();
    return { steps, results, end };
  } catch (error3) {
    const problem = audience.signal.aborted ? "The job was cancelled." : messageOf(error3);
    const end = summarise(results, [], Math.round(performance.now() - started));
    return { steps, results, end: { ...end, status: "error" }, problem: settings.variables.redactor.redact(problem) };
  }
}

// src/run/job/job.ts
async function runJob(job, services, audience) {
  const { settings, keys } = job;
  const { context } = services;
  const suiteId = suiteIdOf(job.name.text);
  const vault = keys && { services, suiteId, keys };
  const store = vault && { keys: vault.keys, restoring: restore2(vault) };
  void loadClients(job, services, vault, store?.restoring);
  const outcome = job.merges ? await mergeShards(services, suiteId, audience.listen) : await runTests(settings, store, audience);
  const restored = await store?.restoring;
  const whole = settings.shard ? void 0 : restored;
  const last = lastFinished(whole?.branchLedger);
  const baseline = last && { branch: context.branch, totals: last.totals };
  const ledger = whole?.own && ledgerAfter(outcome, context, whole.own);
  const report = reportOf(job, context, outcome, {
    baseline,
    ledger: whole?.own?.mayReplace.ledger ? ledger : void 0
  });
  const pull = audience.signal.aborted ? void 0 : commentedPull(job, context);
  const publish = async () => {
    const hasHtml = uploadsHtml(job, context) && !audience.signal.aborted;
    const url = hasHtml && await uploadHtml(job, services, suiteId, outcome, restored);
    if (url) report.options.links = { Report: url, ...report.options.links };
    return pull && comment(services, suiteId, pull, report);
  };
  const [saved, commented] = await Promise.all([
    vault && whole && ledger && save2(vault, whole, outcome, ledger),
    publish(),
    settings.shard && uploadShard(services, suiteId, settings.shard, outcome)
  ]);
  const remarks = [
    restored && `Journals: ${restored.journals.size} restored, ${saved ?? "none"} saved to the cache.`,
    commented === "outdated" && "The comment was left alone, because the pull request has a newer commit."
  ].filter((remark) => typeof remark === "string");
  return { ...outcome, baseline: baseline?.totals, summary: markdownOf(report, services, "summary"), remarks };
}
async function loadClients(job, services, vault, restoring) {
  const own = (await restoring)?.own;
  const backsUp = vault && own && own.entries.length > 0 && isBackupDue(vault, own);
  const uploads = backsUp || job.reports || job.settings.shard;
  if (services.context.hasArtifacts && uploads) void services.prepare("artifact");
  if (commentedPull(job, services.context)) void services.prepare("rest");
}
function ledgerAfter({ end, problem }, { sha }, { ledger = EMPTY_LEDGER }) {
  return withRun(ledger, { sha, at: (/* @__PURE__ */ new Date()).toISOString(), finished: !problem, totals: Totals.parse(end) });
}

// src/store/services.ts
var Services = class {
  context;
  patience = new Patience();
  #courier;
  #token;
  constructor(context, token, courier) {
    this.context = context;
    this.#courier = courier;
    this.#token = token;
  }
  /** Loads a client. That is work for this machine, so it does not count against the services. */
  async prepare(client) {
    await (client === "rest" ? this.#connect() : this.#courier.run("load", client)).catch(() => {
    });
  }
  async transfer(client, task, work, claim) {
    await this.prepare(client);
    return this.patience.attempt(task, () => work(this.#courier), claim);
  }
  /** `permission` is what the workflow must grant for this. */
  async rest(task, permission, work) {
    await this.prepare("rest");
    return this.patience.attempt(task, async () => {
      try {
        return await work(await this.#connect());
      } catch (error3) {
        if (statusOf(error3) !== 403 || /rate limit/i.test(String(error3))) throw error3;
        throw new Error(`the token was refused. Give the job the permission "${permission}"`);
      }
    });
  }
  /** What the artifact client needs to reach another run's artifacts. */
  findBy(workflowRunId) {
    const [repositoryOwner = "", repositoryName = ""] = this.context.repository.split("/");
    return { token: this.#token, workflowRunId, repositoryOwner, repositoryName };
  }
  #connect() {
    return connect(this.#token, this.context.repository);
  }
};

// src/action/inputs.ts
import { getInput } from "./vendor/actions-core.js";
function input(name, parse) {
  const text = getInput(name);
  return text === "" ? void 0 : parse(text, labelOf(name));
}
var textInput = (name) => input(name, (text) => text);
var flagInput = (name) => input(name, (text, setting) => {
  if (!/^(?:true|false)$/i.test(text)) throw badValue(setting, text, "true or false");
  return text.toLowerCase() === "true";
});
var labelOf = (name) => `The input "${name}"`;

// src/action/job.ts
import { posix as posix2 } from "node:path";
import { setSecret } from "./vendor/actions-core.js";

// src/action/keys.ts
async function chooseKeys(given, warn2) {
  const { signingKey, verifyKey, apiKey } = given;
  const secret = signingKey ?? (apiKey && `derived from the API key ${sha256(apiKey)}`);
  const pair = secret ? await keysFromSecret(secret) : void 0;
  const half = verifyKey ? await keysFromPublic(verifyKey) : void 0;
  if (!pair || !half || publicKeyText(pair) === publicKeyText(half)) return pair ?? half;
  if (!signingKey) return half;
  warn2(`The input "verify-key" is not the signing key's, so forks cannot replay. Set it to ${publicKeyText(pair)}.`);
  return pair;
}

// src/action/settings.ts
import { realpathSync, statSync } from "node:fs";
import { resolve as resolve2 } from "node:path";
import { getInput as getInput2 } from "./vendor/actions-core.js";
async function readSettings(env) {
  const workspace = realpathSync(env.GITHUB_WORKSPACE || ".");
  const cwd = input("working-directory", (path, setting) => folderIn(workspace, path, setting)) ?? workspace;
  const variables = await readVariables(cwd, env);
  const wishes = { strict: flagInput("strict"), refresh: flagInput("refresh-cache") };
  return {
    cwd,
    workspace,
    paths: input("tests", lines) ?? [],
    tags: input("tags", parseList) ?? [],
    title: textInput("title"),
    shard: input("shard", parseShard),
    variables,
    start: textInput("start"),
    waitFor: urlToWaitFor(variables),
    startTimeoutMs: input("start-timeout", parseSeconds) ?? DEFAULTS.startTimeoutMs,
    cache: cacheMode(wishes, { strict: labelOf("strict"), refresh: '"refresh-cache"', off: "no key" }),
    concurrency: input("concurrency", (text, setting) => parseCount(text, setting, 1)),
    retries: input("retries", (text, setting) => parseCount(text, setting, 0)) ?? DEFAULTS.retries,
    testTimeoutMs: input("timeout", parseSeconds) ?? DEFAULTS.testTimeoutMs,
    stepTimeoutMs: input("step-timeout", parseSeconds) ?? DEFAULTS.stepTimeoutMs,
    viewport: input("viewport", parseViewport) ?? DEFAULTS.viewport,
    headed: false,
    browserPath: env.ROTE_BROWSER || void 0,
    installBrowser: true,
    childEnv: childEnvironment(env),
    secretOrigins: input("secret-origins", parseOrigins) ?? [],
    ignoreRequests: input("ignore-requests", parseList) ?? [],
    model: readModel(cwd, env)
  };
}
var lines = (text) => text.split(/\s*[\r\n]\s*/);
function folderIn(workspace, path, setting) {
  const folder = resolve2(workspace, path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
  throw badValue(setting, path, "a folder of the repository, checked out by an earlier step");
}
async function readVariables(cwd, env) {
  const variables = new Variables();
  const file = textInput("variables-file");
  if (file) await addVariablesFile(variables, file, cwd, env);
  for (const name of ["variables", "secrets"]) {
    addVariableLines(variables, getInput2(name, { trimWhitespace: false }), labelOf(name), name === "secrets");
  }
  const baseUrl = input("base-url", parseUrl);
  if (baseUrl) variables.set("base_url", baseUrl);
  return variables;
}
function urlToWaitFor(variables) {
  const given = input("wait-for", parseUrl) ?? input("base-url", parseUrl);
  if (given || !textInput("start")) return given;
  const url = variables.get("base_url");
  if (url) return parseUrl(url, "base_url");
  throw new SetupError('The input "start" needs "base-url", so that Rote can tell when the app is ready.');
}
function readModel(cwd, env) {
  return {
    apiKey: textInput("anthropic-api-key") ?? (env.ANTHROPIC_API_KEY?.trim() || void 0),
    baseUrl: env.ANTHROPIC_BASE_URL ? parseUrl(env.ANTHROPIC_BASE_URL, "ANTHROPIC_BASE_URL") : void 0,
    small: textInput("small-model") ?? DEFAULTS.model.small,
    large: textInput("model") ?? DEFAULTS.model.large,
    timeoutMs: input("model-timeout", parseSeconds) ?? DEFAULTS.model.timeoutMs,
    budgetUsd: input("budget-usd", parseUsd) ?? DEFAULTS.model.budgetUsd,
    pricesFile: input("prices", (file) => resolve2(cwd, file))
  };
}

// src/action/job.ts
var KEY_ADVICE = 'Set "signing-key" to a secret from "rote keygen", and "verify-key" to its public half for forks.';
async function readJob(env, { subject }, warn2) {
  const settings = await readSettings(env);
  const signingKey = textInput("signing-key") ?? (env.ROTE_SIGNING_KEY?.trim() || void 0);
  const { apiKey } = settings.model;
  const { redactor } = settings.variables;
  hideOwnKeys(redactor, {
    ANTHROPIC_API_KEY: apiKey,
    ROTE_SIGNING_KEY: signingKey,
    GITHUB_TOKEN: textInput("github-token")
  });
  for (const secret of redactor.values()) setSecret(secret);
  const merges = flagInput("merge") ?? false;
  if (merges && settings.shard) {
    throw new SetupError('The input "merge" cannot be used with "shard": one job puts together what the others ran.');
  }
  const keys = await chooseKeys({ signingKey, verifyKey: textInput("verify-key"), apiKey }, warn2);
  const cache = cacheFor(settings, keys, subject);
  const isOutside = subject.kind === "pull" && subject.isOutside;
  if (!keys) warn2(`There is no key, so no journals are replayed or kept. ${KEY_ADVICE}`);
  else if (!keys.privateKey && !isOutside) warn2(`There is no signing key, so no journals are kept. ${KEY_ADVICE}`);
  const name = textInput("name");
  const reports = flagInput("report") ?? true;
  return {
    settings: { ...settings, cache, album: reports ? new Album() : void 0 },
    name: { text: name ?? defaultName(settings), isShown: name !== void 0 },
    keys,
    merges,
    comments: flagInput("comment") ?? true,
    reports
  };
}
function cacheFor({ cache }, keys, { kind }) {
  if (!keys && cache === "strict") {
    throw new SetupError(`The input "strict" needs a key: with no journals, nothing can be found stale. ${KEY_ADVICE}`);
  }
  if (!keys) return "off";
  return cache === "strict" && kind !== "pull" && kind !== "queue" ? "on" : cache;
}
function defaultName({ paths }) {
  const folder = textInput("working-directory") ?? ".";
  const places = (paths.length > 0 ? paths : ["."]).map((path) => posix2.join(folder, path, ".").replace(/\/$/, ""));
  return [...places.sort(), textInput("viewport") ?? []].flat().join(" ");
}

// src/action/outputs.ts
import * as core from "./vendor/actions-core.js";

// src/report/annotations.ts
import { posix as posix3 } from "node:path";
var MOST_SHOWN = 10;
function annotationsFor(results, folder) {
  const all = [...results.flatMap(ofFailure), ...results.flatMap(ofHeals)].map((annotation) => ({
    ...annotation,
    message: plain(annotation.message),
    file: plainLine(posix3.join(folder, annotation.file))
  }));
  const distinct = [...new Map(all.map((annotation) => [JSON.stringify(annotation), annotation])).values()];
  return ["error", "notice"].flatMap((shown) => distinct.filter(({ level }) => level === shown).slice(0, MOST_SHOWN));
}
function ofFailure({ test, status, summary: summary2, failure: failure2 }) {
  if (status === "passed") return [];
  const { file, line, message } = failure2 ?? { file: test, line: 1, message: summary2 };
  return [{ level: "error", title: VERDICTS[status], message, file, line }];
}
function ofHeals({ cache, heals, failure: failure2 }) {
  const isMarked = ({ file, line }) => file === failure2?.file && line === failure2.line;
  return heals.filter((heal) => !isMarked(heal)).map(({ file, line, before, after, fix }) => ({
    ...cache === "stale" ? { level: "error", title: "Stale" } : { level: "notice", title: "Healed" },
    message: `${before} is now ${after}.${fix ? ` To update the test: - ${fix}` : ""}`,
    file,
    line
  }));
}

// src/action/outputs.ts
var amount = (usd) => usd === null ? "" : usd.toFixed(8).replace(/\.?0+$/, "");
function setOutputs({ end, baseline }) {
  const { passed, failed, hits, misses, healed: healed2, stale } = end;
  const outputs = {
    ...{ passed, failed, hits, misses, healed: healed2, stale },
    "model-calls": end.model_calls,
    "cost-usd": amount(end.cost_usd),
    "cost-delta-usd": amount(difference(end.cost_usd, baseline?.cost_usd))
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
function annotate({ results, folder }) {
  for (const { level, message, line, ...where } of annotationsFor(results, folder)) {
    (level === "error" ? core.error : core.notice)(message, { ...where, startLine: line });
  }
}

// src/action/step.ts
var warn = (message) => core2.warning(plain(message));
async function runStep(courier, signal) {
  try {
    const context = readContext(process.env);
    const services = new Services(context, textInput("github-token") ?? "", courier);
    const job = await readJob(process.env, context, warn);
    const listen = terminalReporter(process.stdout, {});
    const ended = await runJob(job, services, { listen, warn, signal });
    for (const remark of ended.remarks) core2.info(remark);
    if (!job.merges) annotate(ended);
    const troubles = services.patience.troubles();
    if (troubles.length > 0) warn(troubles.join("\n"));
    if (ended.problem) core2.error(plain(ended.problem));
    setOutputs(ended);
    await writeSummary(ended.summary);
    return EXIT_CODES[ended.end.status];
  } catch (error3) {
    core2.error(plain(messageOf(error3)));
    await writeSummary(renderComment([], { problem: messageOf(error3) }));
    return EXIT_CODES.error;
  }
}
async function writeSummary(markdown) {
  const writing = core2.summary.addRaw(markdown).write();
  await writing.catch((error3) => core2.info(`No job summary was written: ${messageOf(error3)}`));
}
export {
  runStep
};
