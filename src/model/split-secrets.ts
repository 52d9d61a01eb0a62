import type { Redactor } from '../secrets/redactor.ts';

/** The least number up to `most` for which the test holds, given that it holds from there on. */
function least(most: number, holds: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Markup may spread a secret over several texts, none of which holds it. They become one, without the secret. */
export function redactAcross(pieces: { text: string }[], redactor: Redactor): void {
  const texts = pieces.filter(({ text }) => text !== '');
  for (const gap of ['', ' ', '\n']) {
    const joined = (from: number, to: number): string =>
      texts
        .slice(from, to)
        .map(({ text }) => text)
        .join(gap);
    for (let from = 0; redactor.holdsSecret(joined(from, texts.length)); ) {
      const start = from;
      const end = least(texts.length, (to) => redactor.holdsSecret(joined(start, to)));
      const first = end - least(end - start, (count) => redactor.holdsSecret(joined(end - count, end)));
      const whole = redactor.redact(joined(first, end));
      for (const [index, piece] of texts.slice(first, end).entries())
        piece.text = index === end - first - 1 ? whole : '';
      from = end - 1;
    }
  }
}
