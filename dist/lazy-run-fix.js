import {
  onceEach,
  positionOf
} from "./shared-suite-test.js";
import {
  replaceFile
} from "./shared-suite-replace-file.js";
import {
  runSuite
} from "./shared-run-worker.js";
import {
  parseMarkdown,
  splitFrontMatter
} from "./shared-run-preflight.js";
import {
  OBJECTIVE_PATH,
  literally
} from "./shared-suite-text-file.js";
import "./shared-report-plain.js";
import "./shared-vocabulary-effects.js";
import "./shared-journal-hash.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-spend.js";
import {
  messageOf
} from "./shared-vocabulary-errors.js";

// src/run/fix.ts
import { resolve } from "node:path";

// src/suite/correction.ts
import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
var GAP = String.raw`(?:\\?\s)+`;
async function itemsOf(source, file) {
  const { body } = await splitFrontMatter(source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), file);
  return parseMarkdown(body, file).items;
}
function wrappedLike(old, name) {
  const gaps = old.match(new RegExp(GAP, "g")) ?? [];
  return name.replace(/ /g, () => gaps.shift() ?? " ");
}
function waysToEdit(text, { from, to }) {
  return [...text.matchAll(new RegExp(from.split(/\s+/).map(literally).join(GAP), "g"))].map(
    ({ index, 0: old }) => text.slice(0, index) + wrappedLike(old, to) + text.slice(index + old.length)
  );
}
async function corrected(source, { file, line, text, fix }) {
  const items = await itemsOf(source, file);
  const index = items.findIndex((item) => item.kind === "step" && item.line === line && item.text === text);
  if (index < 0) return void 0;
  const wanted = items.map((item) => item.text).with(index, fix.text);
  const lines = source.split(/(?<=\n|\r(?!\n))/);
  const end = (items[index + 1]?.line ?? lines.length + 1) - 1;
  let ways = [lines.slice(line - 1, end).join("")];
  for (const edit of fix.edits) ways = ways.flatMap((way) => waysToEdit(way, edit));
  for (const way of ways) {
    const edited = [...lines.slice(0, line - 1), way, ...lines.slice(end)].join("");
    const texts = (await itemsOf(edited, file)).map((item) => item.text);
    if (isDeepStrictEqual(texts, wanted)) return edited;
  }
  return void 0;
}
async function correctFile(path, corrections) {
  const real = realpathSync(path);
  accessSync(real, constants.W_OK);
  let source = readFileSync(real, "utf8");
  const made = [];
  for (const correction of corrections.toSorted((a, b) => b.line - a.line)) {
    const edited = await corrected(source, correction);
    if (edited === void 0) continue;
    source = edited;
    made.unshift(correction);
  }
  if (made.length > 0) await replaceFile(real, source, statSync(real).mode);
  return made;
}

// src/run/fix.ts
function isSound({ test, status, cache }, steps) {
  if (status === "passed") return true;
  return status === "failed" && cache === "stale" && steps.every((step) => step.test !== test || step.status === "passed");
}
function plan(steps, results) {
  const isAgreed = (step) => steps.every((other) => positionOf(other) !== positionOf(step) || other.fix?.text === step.fix?.text);
  const reworded = onceEach(steps.flatMap((step) => step.fix ? [{ ...step, fix: step.fix }] : []));
  const unworded = results.flatMap(({ heals }) => heals).filter((heal) => !reworded.some((step) => positionOf(step) === positionOf(heal)));
  return {
    wanted: reworded.filter(isAgreed),
    left: [
      ...reworded.filter((step) => !isAgreed(step)).map((step) => ({ ...step, reason: "The tests that share this step find its control under different names." })),
      ...onceEach(unworded).map((heal) => ({
        ...heal,
        reason: `${heal.before} is now ${heal.after}, which no change of words can say. Run once without strict mode.`
      }))
    ]
  };
}
async function apply(file, wanted, cwd, fixes) {
  const leave = (steps, why) => fixes.left.push(...steps.map((step) => ({ ...step, reason: `${why} The step should say: ${step.fix.text}` })));
  if (file === OBJECTIVE_PATH) return void leave(wanted, "An objective has no file.");
  try {
    const made = await correctFile(resolve(cwd, file), wanted);
    fixes.corrected.push(...made);
    const unmade = wanted.filter((step) => !made.includes(step));
    leave(unmade, "The file no longer says this, or markup splits the name.");
  } catch (error) {
    leave(wanted, `The file cannot be written: ${messageOf(error)}.`);
  }
}
async function fixSuite(settings, surroundings) {
  const events = [];
  await runSuite(
    { ...settings, cache: "strict", retries: 0 },
    { ...surroundings, listen: (event) => events.push(event) }
  );
  const steps = events.filter((event) => event.type === "step");
  const results = events.filter((event) => event.type === "run_end").sort((a, b) => a.test.localeCompare(b.test));
  const sound = results.filter((result) => isSound(result, steps));
  const ran = sound.flatMap(({ test }) => steps.filter((step) => step.test === test && !step.skipped));
  const { wanted, left } = plan(ran, sound);
  const fixes = { corrected: [], left, broken: results.filter((result) => !sound.includes(result)) };
  for (const file of new Set(wanted.map((step) => step.file))) {
    const inFile = wanted.filter((step) => step.file === file);
    await apply(file, inFile, settings.cwd, fixes);
  }
  return fixes;
}
export {
  fixSuite
};
