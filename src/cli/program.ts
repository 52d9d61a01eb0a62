import { Command, CommanderError } from 'commander';
import { plain } from '../report/plain.ts';
import { Redactor } from '../secrets/redactor.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { EXIT_CODES } from '../vocabulary/totals.ts';
import { check } from './check.ts';
import { fix } from './fix.ts';
import { addFixFlags, addRunFlags, addSuiteFlags, DEFAULT_BASE_URL, type Flags } from './flags.ts';
import type { Host } from './host.ts';
import { init } from './init.ts';
import { keygen } from './keygen.ts';
import { run } from './run.ts';

/** Resolves to the exit code. */
export async function runCli(args: string[], process: Omit<Host, 'redactor' | 'tell'>): Promise<number> {
  const redactor = new Redactor();
  const tell = (message: string) => process.stderr.write(`${plain(redactor.redact(message))}\n`);
  let exitCode = EXIT_CODES.passed;
  try {
    const program = describeProgram({ ...process, redactor, tell }, (code) => {
      exitCode = code;
    });
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.error;
    tell(`error: ${error instanceof SetupError ? error.message : ((error as Error).stack ?? error)}`);
    return EXIT_CODES.error;
  }
}

function describeProgram(host: Host, exitWith: (code: number) => void): Command {
  const program = new Command('rote')
    .description('Plain-English browser tests that are recorded once and replayed with no model.')
    .version(host.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      // The value of a mistyped flag may be a secret that nothing has marked yet.
      outputError: (text) => host.tell(text.replace(/(unknown option '[^=']*)=.*'/s, "$1'").trimEnd()),
    });
  addRunFlags(addSuiteFlags(program.command('run')))
    .description('run tests, or one objective in plain words')
    .action(async (paths: string[], flags: Flags) => exitWith(await run(paths, flags, host)));
  addFixFlags(addSuiteFlags(program.command('fix')))
    .description('run tests strictly, and give renamed controls their new names in the markdown')
    .action(async (paths: string[], flags: Flags) => exitWith(await fix(paths, flags, host)));
  addSuiteFlags(program.command('check'))
    .description('read tests with no browser: report errors, and the steps that will need a model')
    .action((paths: string[], flags: Flags) => check(paths, flags, host));
  program
    .command('init')
    .description('write a first test, a workflow and an ignore rule; no file is replaced')
    .option('--start <command>', 'starts the app (default: npm start, where there is a package.json)')
    .option('--base-url <url>', `where the app answers (default: ${DEFAULT_BASE_URL})`)
    .action((flags: Flags) => init(flags, host));
  program
    .command('keygen')
    .description('print a new signing key and its verify key; with ROTE_SIGNING_KEY set, only its verify key')
    .action(() => keygen(host));
  return program;
}
