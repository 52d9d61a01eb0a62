import { UNPRINTABLE } from './plain.ts';

/** Markup that Rote wrote. Everything else that goes into a template is text, and is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** `false` and `undefined` write nothing, so that a part can hang on a condition. */
export type Part = Markup | string | number | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  if (part === false || part === undefined) return '';
  return String(part)
    .replace(UNPRINTABLE, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => text.replace(/\n\s*/g, '\n') + sourceOf(parts[index])).join(''));
}
