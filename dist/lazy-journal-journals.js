import {
  Journals
} from "./shared-journal-step-index.js";
import "./shared-journal-shelf.js";
import "./shared-vocabulary-effects.js";
import "./shared-journal-hash.js";
import "./shared-suite-quotes.js";
import "./shared-vocabulary-spend.js";
import "./shared-vocabulary-errors.js";
export {
  Journals
};
