import { counted } from '../report/figures.ts';
import { failureLines, stepLine } from '../report/findings.ts';
import { plain } from '../report/plain.ts';
import type { Fixes } from '../run/fix.ts';
import { EXIT_CODES } from '../vocabulary/totals.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';
import { openJournals } from './journals.ts';
import { settingsFrom } from './settings.ts';

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

function linesOf({ corrected, left, broken }: Fixes): string[] {
  return [
    ...section(
      `Corrected ${counted(corrected.length, 'step')}:`,
      corrected.flatMap((step) => [stepLine(step), `  is now: ${step.fix.text}`]),
    ),
    ...section(
      `Left ${counted(left.length, 'step')} alone:`,
      left.flatMap((step) => [stepLine(step), `  ${step.reason}`]),
    ),
    ...section(
      `No corrections from ${counted(broken.length, 'test')} that did not pass:`,
      broken.flatMap(failureLines),
    ),
  ];
}

export async function fix(paths: string[], flags: Flags, host: Host): Promise<number> {
  const settings = await settingsFrom(paths, flags, host);
  const { fixSuite } = await import('../run/fix.ts');
  const fixes = await fixSuite(settings, {
    journals: Promise.resolve(await openJournals(flags, host)),
    warn: (message) => host.tell(`warning: ${message}`),
    signal: host.signal,
  });
  host.stdout.write(plain(host.redactor.redact(`${linesOf(fixes).join('\n') || 'Nothing to correct.'}\n`)));
  return fixes.left.length + fixes.broken.length > 0 ? EXIT_CODES.failed : EXIT_CODES.passed;
}
