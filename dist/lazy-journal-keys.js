import {
  keysFromPublic,
  keysFromSecret,
  publicKeyText
} from "./shared-journal-keys.js";
import "./shared-vocabulary-errors.js";
export {
  keysFromPublic,
  keysFromSecret,
  publicKeyText
};
