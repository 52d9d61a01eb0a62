import type { Listener, RunEnd, RunEvent } from '../vocabulary/events.ts';
import { plain, plainLine } from './plain.ts';
import { type Line, resultLine, summaryLines, type Tone } from './terminal-lines.ts';

interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export interface TerminalOptions {
  /** For `NO_COLOR`, `FORCE_COLOR`, `CI` and `TERM`. */
  env?: Record<string, string | undefined>;
  /** The command that runs these tests again. */
  rerun?: (tests: string[]) => string;
}

const COLOURS: Record<Tone, number> = { good: 32, bad: 31, notable: 33, quiet: 2, strong: 1 };
const ERASE_LINE = '\r\x1b[2K';

/** A line per test and a summary. On a terminal, one more line shows the progress and is redrawn. */
export function terminalReporter(stream: Stream, { env = process.env, rerun }: TerminalOptions = {}): Listener {
  const isTerminal = Boolean(stream.isTTY) && env.TERM !== 'dumb';
  const isLive = isTerminal && !env.CI;
  const isColoured = !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isTerminal);
  const results: RunEnd[] = [];
  let total = 0;

  const painted = ({ text, tone }: Line): string =>
    `${isColoured && tone ? `\x1b[${COLOURS[tone]}m${plain(text)}\x1b[0m` : plain(text)}\n`;

  function linesFor(event: RunEvent): Line[] {
    if (event.type === 'suite_start') total = event.tests.length;
    if (event.type === 'suite_end') return summaryLines(results, event, rerun);
    if (event.type !== 'run_end') return [];
    results.push(event);
    return [resultLine(event)];
  }

  function progress(event: RunEvent): string {
    if (event.type === 'suite_end') return '';
    const doing = event.type === 'step' ? ` ${event.test}:${event.line} ${event.text}` : '';
    // The cursor goes back to the start, so that a warning or an error overwrites the line.
    return `${fitted(plainLine(`[${results.length}/${total}]${doing}`), stream.columns || 80)}\r`;
  }

  return (event) => {
    const text = linesFor(event).map(painted).join('');
    if (isLive) stream.write(ERASE_LINE + text + progress(event));
    else if (text) stream.write(text);
  };
}

/** A line that wraps cannot be erased. Anything beyond ASCII may be two columns wide. */
function fitted(text: string, columns: number): string {
  let width = 0;
  return [...text]
    .filter((character) => {
      width += character <= '~' ? 1 : 2;
      return width < columns;
    })
    .join('');
}
