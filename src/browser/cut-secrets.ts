import { oneLine } from '../page/phrases.ts';
import type { Redactor } from '../secrets/redactor.ts';

/** The page shortens texts between words and knows no secrets, so a text may end in the first words of one. */
export function withoutCutSecret(text: string, redactor: Redactor): string {
  if (!text.includes(' …')) return text;
  return redactor.values().reduce((clean, secret) => {
    const words = oneLine(secret).split(' ');
    const starts = words.slice(1).map((_, index) => `${words.slice(0, -1 - index).join(' ')} …`);
    return starts.reduce((rest, start) => rest.split(start).join(`${redactor.redact(secret)} …`), clean);
  }, text);
}
