// How a heal is reported, with the corrected step where the step quotes the old name.
import { describeControl } from '../browser/wording.ts';
import { labelOf } from '../heal/peers.ts';
import { readStep } from '../language/read-step.ts';
import type { Heal } from '../vocabulary/events.ts';
import type { Mend } from './recorded-seeker.ts';
import type { Scene } from './stage.ts';

const QUOTES = '["\'“”‘’]';

function renamedIn(text: string, before: string, after: string): string | undefined {
  const name = before.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
  const inQuotes = [...text.matchAll(new RegExp(`${QUOTES}${name}${QUOTES}`, 'giu'))];
  const bare = [...text.matchAll(new RegExp(`(?<=\\s)${name}(?![\\p{L}\\p{N}])`, 'giu'))];
  const [match, another] = inQuotes.length > 0 ? inQuotes : bare;
  const quote = ['"', "'"].find((mark) => !after.includes(mark));
  if (!match || another || !quote || after === '' || /[\n`]/.test(after)) return undefined;
  return text.slice(0, match.index) + quote + after + quote + text.slice(match.index + match[0].length);
}

export function noteHeal({ step, heals, run }: Scene, heal: Omit<Heal, 'file' | 'line' | 'text'>): void {
  heals.push({ ...step, ...heal });
  if (heal.fix === undefined || run.settings.cache === 'off') return;
  // Two renames in one step have one corrected line.
  for (const other of heals)
    if (other.file === step.file && other.line === step.line && other.fix) other.fix = heal.fix;
}

/** `names` are what the step may call the control: the names under which it has been recorded. */
export function noteMend(
  scene: Scene,
  { before, after, evidence, screenshot }: Mend,
  names: string[],
  guarded: boolean,
): void {
  const { step, heals } = scene;
  const isRenamed = labelOf(before) !== labelOf(after);
  const text =
    heals.findLast(({ file, line, fix }) => file === step.file && line === step.line && fix)?.fix ?? step.text;
  const fixes = isRenamed ? names.filter(Boolean).flatMap((name) => renamedIn(text, name, after.name) ?? []) : [];
  const fix = fixes.find((corrected) => readStep(corrected) !== undefined || readStep(text) === undefined);
  noteHeal(scene, {
    kind: isRenamed ? 'renamed' : 'moved',
    before: describeControl(before),
    after: describeControl(after),
    evidence,
    guarded,
    fix,
    screenshot,
  });
}
