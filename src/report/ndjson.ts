import type { Listener } from '../vocabulary/events.ts';

/** What JSON leaves as it is, though a terminal, a line splitter or a CI runner would act on it. */
const ACTIVE = /[\u007f-\u009f\u2028\u2029]|#(?=#\w*\[)/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function ndjsonReporter(stream: { write(text: string): unknown }): Listener {
  return (event) => {
    stream.write(`${JSON.stringify(event).replace(ACTIVE, escaped)}\n`);
  };
}
