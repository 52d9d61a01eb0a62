import { addressOf } from '../../browser/session.ts';
import { LOG_OUT_NAMES } from '../../page/phrases.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import type { Purpose, Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { openMenu } from './menus.ts';

const serving = (purpose: Purpose): Target => ({ readings: [{ purpose }] });
const called = (...names: string[]): Target => ({ readings: names.map((name) => ({ name })) });
const [USERNAME, PASSWORD, SUBMIT] = [serving('username'), serving('password'), serving('submit')];
const WAY_IN = called('Log in', 'Sign in', 'Log on', 'Sign on');
const SIGNS_UP = /^(sign ?up|register|join|create .*account)\b/i;

async function submit(recorder: Recorder): Promise<void> {
  const buttons = await recorder.peek(SUBMIT, 'press');
  await recorder.act(buttons.length === 1 ? { do: 'click', target: SUBMIT } : { do: 'press', key: 'Enter' });
}

/** A landing page's password field may belong to its sign-up. */
async function showsOnlySignUp(recorder: Recorder): Promise<boolean> {
  const names = (await recorder.peek(SUBMIT, 'press')).map(({ print }) => print.name);
  return names.some((name) => SIGNS_UP.test(name)) && !names.some((name) => /(log|sign) ?(in|on)/i.test(name));
}

export async function logIn(
  recorder: Recorder,
  { username, password }: { username?: string; password: string },
): Promise<void> {
  const showing = await recorder.firstPresent([
    [PASSWORD, 'type'],
    [WAY_IN, 'press'],
    [USERNAME, 'type'],
  ]);
  if (!showing) throw new Undecided('Expected a login form, or a control that opens one. Found neither.');
  // A form that asks for the name first may call its own button "Sign in".
  const isNameFirst =
    showing.index === 2 ||
    (showing.index === 1 &&
      showing.spots[0]?.print.container.startsWith('form') &&
      (await recorder.peek(USERNAME, 'type')).length > 0);
  if ((showing.index === 1 && !isNameFirst) || (showing.index === 0 && (await showsOnlySignUp(recorder))))
    await recorder.act({ do: 'click', target: WAY_IN });
  if (username !== undefined) {
    // The name is not given to a page that could not then be given the password.
    const [field] = await recorder.peek(USERNAME, 'type');
    if (field) recorder.scene.session.rules.origins.permit(password, addressOf(field.frame));
    await recorder.act({ do: 'fill', target: USERNAME, value: username });
    if ((await recorder.peek(PASSWORD, 'type')).length === 0) await submit(recorder);
  }
  await recorder.act({ do: 'fill', target: PASSWORD, value: password });
  await submit(recorder);
}

export async function logOut(recorder: Recorder): Promise<void> {
  const wayOut = { readings: [...called(...LOG_OUT_NAMES).readings, ...serving('logOut').readings] };
  const accountMenu = { readings: [{ name: 'account', kind: 'menu' as const }] };
  const showing = await recorder.firstPresent([
    [wayOut, 'press'],
    [accountMenu, 'press'],
  ]);
  if (showing?.index === 1 && showing.spots.length === 1) await openMenu(recorder, accountMenu, wayOut);
  await recorder.act({ do: 'click', target: wayOut });
}
