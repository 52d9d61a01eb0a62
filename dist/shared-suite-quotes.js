// src/secrets/names.ts
var SECRET_WORD = /^(?:password|passwd|pwd|passphrase|passcode|token|secret|key|apikey|credential)s?$/i;
var WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
var isSecretName = (name) => (name.match(WORD) ?? []).some((word) => SECRET_WORD.test(word));
var isVariableName = (name) => /^[\p{L}\p{N}_.-]+$/u.test(name);
var PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_.-]+)\s*\}\}/gu;

// src/suite/quotes.ts
var WORD2 = String.raw`[\p{L}\p{N}]`;
var APOSTROPHE = `(?<=${WORD2})['\u2019](?=${WORD2})`;
var QUOTED = new RegExp(
  `(${[
    "``.+?``",
    "`[^`]*`",
    String.raw`(?<!\\)"(?:[^"\\]|\\.)*"`,
    '"[^"]*"',
    "[\u201C\u201E\u201D][^\u201C\u201E\u201D]*[\u201D\u201C]",
    "\xAB[^\xAB\xBB]*\xBB",
    `(?<!${WORD2})['\u2018\u201A\u2019](?:[^'\u2018\u2019]|${APOSTROPHE})*['\u2019\u2018](?!${WORD2})`
  ].join("|")})`,
  "gu"
);

export {
  isSecretName,
  isVariableName,
  PLACEHOLDER,
  QUOTED
};
