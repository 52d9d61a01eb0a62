// src/journal/shelf.ts
var MAX_JOURNAL_BYTES = 1024 * 1024;

export {
  MAX_JOURNAL_BYTES
};
