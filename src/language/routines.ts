import { firstOf, lexicon, phrases } from './lexicon.ts';
import { literal, loneWord } from './literals.ts';
import { ARTICLE } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { hasKind, readTarget } from './targets.ts';
import { quoted, type Words } from './tokens.ts';

const CREDENTIAL = lexicon({
  username: 'the? username/user/email/e-mail/login is/:?|the? user name|the? email address|as the? user?',
  password: 'the? password/passphrase is/:?',
});
const LINKING = phrases('with|using|and|,|the? credentials');
const NATIVE_DIALOG = phrases(
  `the browser/native/delete/deletion? confirmation/confirm/alert/prompt/dialog dialog/popup/prompt/box?
  |the deletion/removal/addition/operation/action|the deletion/removal/action? in the confirmation? dialog/prompt/popup/modal|when asked/prompted`,
);
const WITH = phrases('with');

/** "as X with password Y", "with X and Y", "using the password Y". */
export const logIn: Reader = (phrase) => {
  const values: { role?: 'username' | 'password'; text: string; isSecret: boolean }[] = [];
  let words = LINKING.stripStart(phrase);
  while (words.length > 0) {
    const label = CREDENTIAL.leading(words);
    const [token, ...rest] = label?.after ?? words;
    const text = token && (literal([token]) ?? loneWord([token]));
    if (!text) return undefined;
    values.push({ role: label?.meaning, text, isSecret: /^\{\{.*(?:pass|pwd).*\}\}$/i.test(text) });
    words = LINKING.stripStart(rest[0]?.key === '/' ? rest.slice(1) : rest);
  }
  const [first, second] = values[0]?.role === 'password' ? values.reverse() : values;
  if (!first || values.length > 2) return undefined;
  if (!second)
    return first.role === 'password' || (!first.role && first.isSecret)
      ? [{ routine: 'logIn', password: first.text }]
      : undefined;
  if (first.role === 'password' || second.role === 'username') return undefined;
  // "With Google and GitHub" holds no password.
  const isPair = first.role || second.role || second.isSecret || phrase.some((token) => quoted([token]));
  return isPair ? [{ routine: 'logIn', username: first.text, password: second.text }] : undefined;
};

export const answer =
  (accept: boolean): Reader =>
  (words) => {
    if (NATIVE_DIALOG.whole(words)) return [{ routine: 'answer', accept }];
    return firstOf(accept ? WITH.splits(words) : [], ({ before, after }) => {
      const text = literal(after);
      return NATIVE_DIALOG.whole(before) && text !== undefined ? [{ routine: 'answer', accept, text }] : undefined;
    });
  };

const IN_THE_DIALOG = phrases('it|this|in the confirmation? dialog/modal/popup/prompt');

/** With nothing to confirm named, it is whatever the page asks. */
export const confirm: Reader = (words) =>
  words.length === 0 || IN_THE_DIALOG.whole(words) ? [{ routine: 'answer', accept: true }] : undefined;

const isBare = (words: Words, noun: string): boolean =>
  words.length <= 2 && words.at(-1)?.key === noun && ARTICLE.stripStart(words).length === 1;

export const submit: Reader = (words) => {
  if (words.length === 0 || isBare(words, 'form')) return [{ routine: 'submit' }];
  const form = readTarget(words);
  return form && hasKind(form, 'form') ? [{ routine: 'submit', form }] : undefined;
};

const MESSAGE = phrases('the error/success/warning message|the error/warning');
const VIEW = phrases('the settings/preferences/options/help/preview/viewer/editor');
export const close: Reader = (words) => {
  if (MESSAGE.whole(words)) return [{ routine: 'close', target: { readings: [{ kind: 'notice' }] } }];
  const target = readTarget(words);
  if (!target || !hasKind(target, 'dialog', 'notice', 'section', 'sidebar')) {
    const noun = words.at(-1)?.key;
    const readings = [{ name: `Close ${noun}` }, { purpose: 'close' as const, context: noun }];
    return VIEW.whole(words) ? [{ do: 'click', target: { readings } }] : undefined;
  }
  const [only, ...others] = target.readings;
  const isTopDialog = others.length === 0 && only?.kind === 'dialog' && Object.keys(only).length === 1;
  return [isTopDialog ? { routine: 'close' } : { routine: 'close', target }];
};
