import { randomInt } from 'node:crypto';
import { isSecretName, PLACEHOLDER } from '../secrets/names.ts';
import { Redactor } from '../secrets/redactor.ts';
import { StepError } from '../vocabulary/errors.ts';

/** The `{{names}}` in a text, each once. */
export const namesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name)),
];

export class Variables {
  /** Shared with every `forTest()` copy, so that a secret which one test stores is hidden in all. */
  readonly redactor: Redactor;
  #given = new Map<string, { value: string; secret: boolean }>();
  readonly #setHere = new Set<string>();
  readonly #unique = uniqueWord();

  constructor(redactor = new Redactor()) {
    this.redactor = redactor;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  get(name: string): string | undefined {
    return this.#given.get(name)?.value ?? (name === 'unique' ? this.#unique : undefined);
  }

  isSecret(name: string): boolean {
    return this.#given.get(name)?.secret ?? isSecretName(name);
  }

  names(): string[] {
    return [...new Set([...this.#given.keys(), 'unique'])];
  }

  /** A name that was once secret stays so. */
  set(name: string, value: string, secret = false): void {
    const variable = { value, secret: secret || this.isSecret(name) };
    this.#given.set(name, variable);
    this.#setHere.add(name);
    if (variable.secret) this.redactor.add(name, value);
    else this.redactor.spare(name);
  }

  /** One pass: braces inside a value stay as they are. */
  fill(text: string, encode = (value: string): string => value): string {
    return text.replace(PLACEHOLDER, (_, name: string) => encode(this.#required(name)));
  }

  /** A copy with its own `{{unique}}`, to which a test can add without touching another. */
  forTest(): Variables {
    const copy = new Variables(this.redactor);
    copy.#given = new Map(this.#given);
    return copy;
  }

  /** What `set()` added to this copy, redacted. */
  stored(): Record<string, string> {
    const shown = (name: string) => (this.isSecret(name) ? `{{${name}}}` : this.redactor.redact(this.get(name) ?? ''));
    return Object.fromEntries([...this.#setHere].map((name) => [name, shown(name)]));
  }

  #required(name: string): string {
    const value = this.get(name);
    if (value === undefined) {
      throw new StepError(`There is no variable {{${name}}}. The variables are: ${this.names().join(', ')}.`);
    }
    if (value === '' && this.isSecret(name)) {
      throw new StepError(`The secret {{${name}}} is empty. Give it a value; pull requests from forks get no secrets.`);
    }
    return value;
  }
}

/** A letter, then letters and digits in lower case: it fits a user name, a slug and an email address. */
function uniqueWord(): string {
  return randomInt(10, 36).toString(36) + randomInt(36 ** 8, 36 ** 9).toString(36);
}
