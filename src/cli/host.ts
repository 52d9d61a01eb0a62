import type { Redactor } from '../secrets/redactor.ts';

/** What a command has of the process that runs it. */
export interface Host {
  /** Rote's own. */
  version: string;
  cwd: string;
  env: Record<string, string | undefined>;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  signal: AbortSignal;
  redactor: Redactor;
  /** Writes a line to stderr, redacted and safe for a log. */
  tell(message: string): void;
}
