import { PLACEHOLDER } from '../secrets/names.ts';
import { namesIn, type Variables } from '../suite/variables.ts';
import { StepError } from '../vocabulary/errors.ts';
import { wildcard } from './routes.ts';

const originOf = (address: string): string | undefined =>
  /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;

/** Where one test's secrets may go: the origins that its steps spell out, and those that the user has listed. */
export class Origins {
  readonly #variables: Variables;
  readonly #written: string[];
  readonly #listed: RegExp[];

  constructor(stepTexts: string[], listed: string[], variables: Variables) {
    this.#variables = variables;
    const filled = stepTexts.map((text) =>
      text.replace(PLACEHOLDER, (whole, name: string) => variables.get(name) ?? whole),
    );
    const written = filled.flatMap((text) => text.match(/(?<![=/\w])https?:\/\/[^\s"'`<>“”‘’,;)]+/gi) ?? []);
    // A step that opens a bare path opens it on `base_url`.
    const implied = stepTexts.some((text) => /(^|[\s"'`“‘])\/\S*/.test(text)) ? [variables.get('base_url') ?? ''] : [];
    this.#written = [...written, ...implied].flatMap((address) => originOf(address) ?? []);
    this.#listed = listed.map((pattern) => new RegExp(`^${wildcard(pattern)}$`, 'i'));
  }

  isListed(address: string): boolean {
    const origin = originOf(address);
    return origin !== undefined && this.#listed.some((pattern) => pattern.test(origin));
  }

  isTrusted(address: string): boolean {
    return this.#written.includes(originOf(address) ?? '') || this.isListed(address);
  }

  secretIn(template: string): string | undefined {
    return namesIn(template).find((name) => this.#variables.isSecret(name));
  }

  /** Throws if the text carries a secret that may not go there. */
  permit(template: string, address: string): void {
    const secret = this.secretIn(template);
    if (!secret || this.isTrusted(address)) return;
    const origin = originOf(address) ?? address.slice(0, 40);
    throw new StepError(
      `{{${secret}}} was not given to ${origin}, an origin that no step of this test names. If it is yours, add it to secret-origins.`,
    );
  }

  /** The origin as a journal keeps it: as the variable that holds it, if there is one. */
  nameOf(address: string): string {
    const origin = originOf(address) ?? 'none';
    const names = ['base_url', ...this.#variables.names()];
    const holder = names.find((name) => originOf(this.#variables.get(name) ?? '') === origin);
    if (holder) return `{{${holder}}}`;
    // Local servers get a new port on each run.
    return origin.replace(/^(https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d+$/, '$1');
  }

  isSame(recorded: string, address: string): boolean {
    const [name] = namesIn(recorded);
    return name
      ? originOf(this.#variables.get(name) ?? '') === originOf(address)
      : recorded === this.nameOf(address) || recorded === originOf(address);
  }
}
