import {
  sumSpend
} from "./shared-vocabulary-spend.js";

// src/vocabulary/totals.ts
var EXIT_CODES = { passed: 0, failed: 1, error: 2, timeout: 3 };
var WORST_FIRST = ["failed", "error", "timeout"];
function summarise(results, skipped, durationMs) {
  const count = (counts) => results.filter(counts).length;
  const withCache = (outcome) => count(({ cache }) => cache === outcome);
  return {
    type: "suite_end",
    status: WORST_FIRST.find((worst) => results.some(({ status }) => status === worst)) ?? "passed",
    passed: count(({ status }) => status === "passed"),
    failed: count(({ status }) => status !== "passed"),
    flaky: count(({ flaky }) => flaky),
    hits: withCache("hit"),
    misses: withCache("miss"),
    healed: withCache("healed"),
    stale: withCache("stale"),
    ...sumSpend(results),
    saved_usd: results.reduce((sum, { saved_usd }) => sum + saved_usd, 0),
    duration_ms: durationMs,
    skipped
  };
}

// src/report/plain.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
function plain(text) {
  return stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(UNPRINTABLE, "").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(/##(?=(?:vso|teamcity)?\[)/gi, "## ");
}
var plainLine = (text) => plain(plain(text).replace(/\s+/g, " ").trim());

export {
  EXIT_CODES,
  summarise,
  UNPRINTABLE,
  plain,
  plainLine
};
