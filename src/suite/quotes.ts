const WORD = String.raw`[\p{L}\p{N}]`;
const APOSTROPHE = `(?<=${WORD})['’](?=${WORD})`;

/** Text in quotes or backticks, as one group, so that `split` puts it at the odd places. */
export const QUOTED = new RegExp(
  `(${[
    '``.+?``',
    '`[^`]*`',
    String.raw`(?<!\\)"(?:[^"\\]|\\.)*"`,
    '"[^"]*"',
    '[“„”][^“„”]*[”“]',
    '«[^«»]*»',
    `(?<!${WORD})['‘‚’](?:[^'‘’]|${APOSTROPHE})*['’‘](?!${WORD})`,
  ].join('|')})`,
  'gu',
);
