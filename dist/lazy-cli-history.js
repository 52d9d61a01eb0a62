import {
  replaceFile
} from "./shared-suite-replace-file.js";
import {
  parseJson
} from "./shared-store-pack.js";
import {
  PastRun,
  RUNS_KEPT
} from "./shared-vocabulary-events.js";
import "./shared-vocabulary-spend.js";
import {
  messageOf
} from "./shared-vocabulary-errors.js";

// src/cli/history.ts
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "./vendor/zod.js";
var FILE = ".rote/history.json";
var History = z.array(PastRun.pick({ at: true, totals: true }));
async function extendHistory(run, { cwd, tell }) {
  const path = join(cwd, FILE);
  const earlier = parseJson(await readFile(path, "utf8").catch(() => ""), History);
  const runs = History.parse([..."content" in earlier ? earlier.content : [], run].slice(-RUNS_KEPT));
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, `${JSON.stringify(runs)}
`);
  } catch (error) {
    tell(`warning: This run was not added to ${FILE}: ${messageOf(error)}`);
  }
  return runs;
}
export {
  extendHistory
};
