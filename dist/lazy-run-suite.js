import {
  runSuite
} from "./shared-run-worker.js";
import "./shared-run-preflight.js";
import "./shared-suite-text-file.js";
import "./shared-report-plain.js";
import "./shared-vocabulary-effects.js";
import "./shared-journal-hash.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-spend.js";
import "./shared-vocabulary-errors.js";
export {
  runSuite
};
