// Hides a step's quotations while it is reworded, so that no pattern looks inside them.
import { isQuoted, tokenise } from './tokens.ts';

export const QUOTATION = '\uE000\\d+\uE001';

export class Mask {
  /** The step with a placeholder for each quotation. */
  readonly text: string;
  readonly #hidden: string[] = [];

  constructor(step: string) {
    this.text = (tokenise(step) ?? [])
      .filter(isQuoted)
      .reduceRight(
        (text, { start, end }) => text.slice(0, start) + this.#hide(step.slice(start, end)) + text.slice(end),
        step,
      );
  }

  /** A placeholder for words that are to be read as if they stood in quotes. */
  quote(words: string): string {
    return this.#hide(`«${words}»`);
  }

  reveal(text: string): string {
    // A rule may quote what was in quotes already.
    return text.replace(/«?\uE000(\d+)\uE001»?/g, (_, index) => this.#hidden[Number(index)] ?? '');
  }

  #hide(quotation: string): string {
    return `\uE000${this.#hidden.push(quotation) - 1}\uE001`;
  }
}
