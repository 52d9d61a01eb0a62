import {
  onceEach
} from "./shared-suite-test.js";
import {
  ensureVariablesKnown,
  loadSuite,
  stepsNeedingModel
} from "./shared-run-preflight.js";
import "./shared-suite-text-file.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-errors.js";

// src/run/check.ts
async function checkSuite(settings) {
  const { tests } = await loadSuite(settings);
  ensureVariablesKnown(tests, settings.variables);
  const files = [...new Set(tests.flatMap((test) => test.auth ? [test.auth, test] : [test]))];
  return {
    tests: tests.length,
    steps: onceEach(files.flatMap(({ steps }) => steps)).length,
    needModel: onceEach(files.flatMap(stepsNeedingModel))
  };
}
export {
  checkSuite
};
