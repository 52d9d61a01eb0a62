import { type Pattern, patternsFor } from './encodings.ts';
import { isVariableName, PLACEHOLDER } from './names.ts';

interface Span {
  start: number;
  end: number;
  name: string;
}

/** Writes `{{name}}` wherever a secret stands, in any encoding. */
export class Redactor {
  readonly #secrets = new Map<string, { name: string; patterns: Pattern[] }>();
  readonly #knownNames = new Set<string>();

  add(name: string, value: string): void {
    const shownName = isVariableName(name) ? name : 'secret';
    this.spare(shownName);
    if (value.trim() === '' || this.#secrets.has(value)) return;
    this.#secrets.set(value, { name: shownName, patterns: patternsFor(value) });
  }

  /** `{{admin}}` gives nothing away when `admin` is a variable's name, even if it is also the password. */
  spare(name: string): void {
    this.#knownNames.add(name);
  }

  redact(text: string): string {
    let redacted = text;
    // A placeholder and its neighbours can spell another secret.
    for (let spans = this.#find(redacted); spans.length > 0; spans = this.#find(redacted)) {
      redacted = replaceSpans(redacted, spans);
    }
    return redacted;
  }

  holdsSecret(text: string): boolean {
    return this.#find(text).length > 0;
  }

  values(): string[] {
    return [...this.#secrets.keys()];
  }

  #find(text: string): Span[] {
    const found = [...this.#secrets.values()].flatMap(({ name, patterns }) =>
      patterns.flatMap((pattern) => matchesOf(pattern, text, name)),
    );
    if (found.length === 0) return found;
    const placeholderAt = placeholdersByIndex(text);
    return found.flatMap((span) => {
      const first = placeholderAt.get(span.start);
      const last = placeholderAt.get(span.end - 1);
      if (first && first === last && this.#isHarmless(text.slice(span.start, span.end), first.name)) return [];
      return { ...span, start: first?.start ?? span.start, end: last?.end ?? span.end };
    });
  }

  #isHarmless(match: string, placeholderName: string): boolean {
    return this.#knownNames.has(placeholderName) || !match.includes(placeholderName);
  }
}

function matchesOf({ opening, whole }: Pattern, text: string, name: string): Span[] {
  if (!opening.test(text)) return [];
  return Array.from(text.matchAll(whole), ({ index, 1: match = '' }) => ({
    start: index,
    end: index + match.length,
    name,
  }));
}

function placeholdersByIndex(text: string): Map<number, Span> {
  const byIndex = new Map<number, Span>();
  for (const { 0: whole, 1: name = '', index } of text.matchAll(PLACEHOLDER)) {
    const span = { start: index, end: index + whole.length, name };
    for (let at = span.start; at < span.end; at++) byIndex.set(at, span);
  }
  return byIndex;
}

/** Spans that overlap become one placeholder, so that no part of either is left. */
function replaceSpans(text: string, spans: Span[]): string {
  let replaced = '';
  let done = 0;
  for (const { start, end, name } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= done) replaced += `${text.slice(done, start)}{{${name}}}`;
    done = Math.max(done, end);
  }
  return replaced + text.slice(done);
}
