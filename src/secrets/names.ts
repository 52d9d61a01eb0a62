const SECRET_WORD = /^(?:password|passwd|pwd|passphrase|passcode|token|secret|key|apikey|credential)s?$/i;
const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;

/** `apiKey` and `DB_PASSWORD2` are secret; `keyword` and `monkey` are not. */
export const isSecretName = (name: string): boolean => (name.match(WORD) ?? []).some((word) => SECRET_WORD.test(word));

export const isVariableName = (name: string): boolean => /^[\p{L}\p{N}_.-]+$/u.test(name);

/** `{{ name }}`, with the name as its one group. It is global: use it with `replace` or `matchAll`. */
export const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_.-]+)\s*\}\}/gu;
