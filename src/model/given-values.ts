// Where a value that the model types, opens or expects may come from. The page is never its source.
import { hasPhrase, normalise } from '../page/phrases.ts';
import { PLACEHOLDER } from '../secrets/names.ts';
import { namesIn, type Variables } from '../suite/variables.ts';
import { Refused } from './reply.ts';
import { contentWords, frameOf, saying, sharesWord } from './terms.ts';

const NUMBERS = [
  'no none zero empty nothing',
  'one a an only single',
  'two both',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
].map(saying);
const LEAVES_IT_OPEN = saying(
  'any anything some something random made.up make_up invent\\w* fake dummy sample valid invalid wrong incorrect unique new plausible short long fill_(?:in|out) complete sign_up register create write leave',
);

export function isFromStep(value: string, step: string): boolean {
  if (/^\d+$/.test(value) && NUMBERS[Number(value)]?.test(frameOf(step))) return true;
  const literals = value.replace(PLACEHOLDER, '\n').split('\n');
  return literals.every((literal) => !/[\p{L}\p{N}]/u.test(literal) || hasPhrase(step, literal));
}

export function ensureVariablesUsable(text: string, step: string, variables: Variables): void {
  for (const name of namesIn(text)) {
    if (!variables.has(name)) throw new Refused(`There is no variable {{${name}}}.`);
    // A value that was read from the page may be the echo of a secret.
    const isSecret = variables.isSecret(name) || variables.redactor.holdsSecret(variables.get(name) ?? '');
    if (isSecret && !namesIn(step).includes(name))
      throw new Refused(`{{${name}}} is a secret that this step does not mention.`);
  }
}

export function ensureMayType(value: string, step: string, pageText: string): void {
  if (isFromStep(value, step)) return;
  const literals = value.replace(PLACEHOLDER, '\n').split('\n');
  if (
    literals.some((literal) => literal.trim().length > 2 && !hasPhrase(step, literal) && hasPhrase(pageText, literal))
  )
    throw new Refused(`"${value}" is copied from the page. Use remember, then type its {{name}}.`);
  if (!LEAVES_IT_OPEN.test(frameOf(step))) throw new Refused(`"${value}" is not in the step.`);
}

/** A password goes only into a password field or the very field that the step names. */
export function ensureFieldMayHold(secret: string, field: { name: string; isPassword: boolean }, step: string): void {
  const said = contentWords(step.replace(PLACEHOLDER, ' '));
  const words = contentWords(field.name);
  const isNamed = /pass|pwd/i.test(secret)
    ? words.length > 0 && words.every((word) => said.includes(word)) && !/^(log|sign) ?in$|^user/i.test(field.name)
    : sharesWord(field.name, step);
  if (!field.isPassword && !isNamed)
    throw new Refused(`{{${secret}}} may not be typed into "${field.name}", a field that the step does not name.`);
}

const KEY =
  /^((Control|Shift|Alt|Meta|ControlOrMeta)\+)*(Enter|Escape|Tab|Space|Backspace|Delete|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F\d\d?|\S)$/;

/** Single letters could spell out what may not be typed, and a paste could move a secret. */
export function ensureMayPress(key: string, step: string): void {
  if (!KEY.test(key)) throw new Refused(`"${key}" is not a key. Write it as Enter, ArrowDown or Control+a.`);
  const letter = key.match(/(?:^|\+)(\S)$/)?.[1];
  const isSaid = (text: string): boolean =>
    normalise(step)
      .split(/[\s+"'-]+/)
      .includes(normalise(text)) || /paste|copy|cut\b/i.test(step);
  if (letter && (key === letter || /[cvx]/i.test(letter)) && !isSaid(letter))
    throw new Refused(`The step does not ask for the key ${key}. Use fill to type.`);
}
