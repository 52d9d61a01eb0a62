import type { Point } from '../page/aim.ts';
import { squashed } from '../page/phrases.ts';
import { StepFailed } from '../vocabulary/errors.ts';
import type { Session } from './session.ts';
import type { Spot } from './sight.ts';
import { isOwnWrite } from './traffic.ts';

const PICKER_FORMS: Record<string, string> = {
  date: '2027-01-31',
  time: '13:45',
  month: '2027-01',
  'datetime-local': '2027-01-31T13:45',
};

/** The text goes in at once and only its last character as a key, which serves all but masks and code boxes. */
async function enter(session: Session, { frame, ref }: Spot, value: string, everyKey: boolean): Promise<void> {
  const { keyboard } = session.page;
  const state = await session.ask(frame, 'prepareToType', ref);
  if (state !== 'selected' && state !== 'focused') throw new StepFailed('The field did not take the keyboard focus.');
  const characters = [...value];
  const last = characters.at(-1) ?? '';
  await session.send(async () => {
    if (state === 'focused') await keyboard.press('ControlOrMeta+a');
    if (value === '') return keyboard.press('Delete');
    if (everyKey) return keyboard.type(value);
    // Enter would submit the form, and a key beyond ASCII has no events of its own.
    if (!/[ -~]/.test(last)) return keyboard.insertText(value).then(() => keyboard.press('Shift'));
    if (characters.length > 1) await keyboard.insertText(characters.slice(0, -1).join(''));
    await keyboard.press(last);
  });
}

/** Gives whether the field needed every key. That is found out on the first try and recorded. */
export async function fill(
  session: Session,
  spot: Spot,
  point: Point,
  value: string,
  everyKey: boolean | undefined,
): Promise<boolean> {
  const { frame, ref, traits, print } = spot;
  if (traits.input === 'picker') {
    if (await session.ask(frame, 'setPicker', ref, value)) return false;
    const form = PICKER_FORMS[print.type ?? ''];
    throw new StepFailed(`The ${print.type} field does not accept "${value}".${form ? ` Write it as ${form}.` : ''}`);
  }
  const click = (): Promise<void> => session.send(() => session.page.mouse.click(point.x, point.y));
  const isByKey = everyKey ?? (traits.isOneCharacter && value.length > 1);
  if (traits.needsClick || isByKey) await click();
  await enter(session, spot, value, isByKey);
  if (isByKey) return true;
  const held = await session.ask(frame, 'value', ref);
  const hasActed = session.traffic.log.slice(session.last.mark).some(isOwnWrite);
  if (
    held === undefined ||
    hasActed ||
    value.includes('\n') ||
    squashed(held).includes(squashed(value)) === (value !== '' || held === '')
  )
    return false;
  // It held its text when it was recorded, so now only an empty field is a sign of trouble.
  if (everyKey === false && (held !== '' || value === '')) return false;
  // A title that is edited in place takes text only after a click.
  if (!traits.needsClick) await click();
  // A mask may add to what the first try left, whatever is selected.
  if (held !== '') await enter(session, spot, '', false);
  await enter(session, spot, value, true);
  if (everyKey === false && (await session.ask(frame, 'value', ref)) === '')
    throw new StepFailed('Expected the field to take the text, as it did when recorded. It stayed empty.');
  return true;
}
