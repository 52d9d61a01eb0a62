// src/vocabulary/errors.ts
var SetupError = class extends Error {
};
var StepFailed = class extends Error {
};
var Missing = class extends StepFailed {
};
var Undecided = class extends Error {
};
var TimedOut = class extends Error {
};
var StepError = class extends Error {
};
var messageOf = (error) => error instanceof Error ? error.message : String(error);

export {
  SetupError,
  StepFailed,
  Missing,
  Undecided,
  TimedOut,
  StepError,
  messageOf
};
