import { resolve } from 'node:path';
import { isVariableName } from '../secrets/names.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { type Entry, readMapping } from './mapping.ts';
import { readTextFile } from './text-file.ts';
import type { Variables } from './variables.ts';

type Environment = Record<string, string | undefined>;

const NAME_RULE = 'A name has only letters, digits, "_", "." and "-".';

/** A JSON or YAML file, named relative to `cwd`. */
export async function addVariablesFile(
  variables: Variables,
  file: string,
  cwd: string,
  env: Environment,
): Promise<void> {
  const text = readTextFile(resolve(cwd, file), file);
  const entries = await readMapping(text, file, /\.json$/i.test(file) ? 'JSON' : 'YAML');
  for (const entry of entries) addEntry(variables, entry, env);
}

/** `source` names the flag in messages. */
export async function addVariablesJson(
  variables: Variables,
  json: string,
  source: string,
  env: Environment,
): Promise<void> {
  for (const entry of await readMapping(json, source, 'JSON')) addEntry(variables, entry, env);
}

/** Literal `name=value` lines: quotes, `#` and `$` in a value are part of it. `source` names the input in messages. */
export function addVariableLines(variables: Variables, lines: string, source: string, secret = false): void {
  for (const [index, line] of lines.split(/\r\n?|\n/).entries()) {
    if (/^\s*(?:#|$)/.test(line)) continue;
    const [before = '', ...after] = line.split('=');
    const name = before.trim();
    if (after.length === 0 || !isVariableName(name)) {
      throw new SetupError(`${source}, line ${index + 1}: Expected name=value on one line. ${NAME_RULE}`);
    }
    const value = after.join('=');
    variables.set(name, before.endsWith(' ') ? value.trimStart() : value, secret);
  }
}

/** `NAME`, or `name=NAME` where the variable and the environment's name differ. */
export function addEnvironmentSecret(variables: Variables, names: string, env: Environment): void {
  const [name = '', from = name, ...more] = names.split('=');
  if (!isVariableName(name) || more.length > 0 || env[from] === undefined) {
    // What follows the "=" may be the secret itself, given by mistake.
    const which = from === name ? name : 'the one named after "="';
    throw new SetupError(`--secret ${name}: Expected the name of an environment variable, but ${which} is not set.`);
  }
  variables.set(name, env[from], true);
}

function addEntry(variables: Variables, { key, value, where }: Entry, env: Environment): void {
  if (!isVariableName(key)) throw new SetupError(`${where}: This is not a variable's name. ${NAME_RULE}`);
  const fields = value instanceof Map ? value : new Map([['value', value]]);
  const { value: given, env: from, secret = 'false', ...unknown } = Object.fromEntries(fields);
  const isWellFormed =
    typeof (given ?? from) === 'string' &&
    (given === undefined || from === undefined) &&
    /^(?:true|false)$/i.test(secret) &&
    Object.keys(unknown).length === 0;
  if (!isWellFormed) {
    throw new SetupError(`${where}: Expected ${key} to be text, {"value": "…", "secret": true} or {"env": "NAME"}.`);
  }
  variables.set(key, given ?? env[from] ?? '', from !== undefined || /true/i.test(secret));
}
