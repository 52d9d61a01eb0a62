import { counted } from '../report/figures.ts';
import { stepLine } from '../report/findings.ts';
import { plain } from '../report/plain.ts';
import type { Flags } from './flags.ts';
import type { Host } from './host.ts';
import { settingsFrom } from './settings.ts';

export async function check(paths: string[], flags: Flags, host: Host): Promise<void> {
  const settings = await settingsFrom(paths, flags, host);
  const { checkSuite } = await import('../run/check.ts');
  const { tests, steps, needModel } = await checkSuite(settings);
  const listed = [...new Set(needModel.map((step) => `  ${stepLine(step)}`))];
  const lines = [
    `${counted(tests, 'test')}, ${counted(steps, 'step')}, no errors.`,
    listed.length > 0 ? 'These will need a model when they are recorded:' : 'Every step can be read without a model.',
    ...listed,
  ];
  host.stdout.write(plain(host.redactor.redact(`${lines.join('\n')}\n`)));
}
