import { lexicon, phrases } from './lexicon.ts';
import { textOf, tokenise, type Words } from './tokens.ts';

const NAMED = lexicon({
  Enter: 'enter|return',
  Escape: 'escape|esc',
  Tab: 'tab',
  Space: 'space bar?|spacebar',
  Backspace: 'backspace',
  ArrowUp: 'arrowup|arrow up|up arrow',
  ArrowDown: 'arrowdown|arrow down|down arrow',
  ArrowLeft: 'arrowleft|arrow left|left arrow',
  ArrowRight: 'arrowright|arrow right|right arrow',
  PageUp: 'pageup|page up',
  PageDown: 'pagedown|page down',
});
/** Buttons have these names too, so they are keys only in a chord or when the step says "key". */
const ALSO_BUTTONS = lexicon({
  Delete: 'delete|del',
  Home: 'home',
  End: 'end',
  Insert: 'insert',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
});
const MODIFIER = lexicon({ ControlOrMeta: 'ctrl|control|cmd|command|meta|⌘', Shift: 'shift', Alt: 'alt|option' });
const SAYS_KEY = phrases('key|keys|on the keyboard|keyboard? shortcut');
const THE = phrases('the');

function keyNamed(name: string, isSurelyKey: boolean): string | undefined {
  const words = tokenise(name) ?? [];
  if (/^f(?:[1-9]|1[0-2])$/i.test(name)) return name.toUpperCase();
  if (/^[!-~]$/.test(name)) return isSurelyKey || /[a-z/?]/i.test(name) ? name.toLowerCase() : undefined;
  return NAMED.whole(words) ?? (isSurelyKey ? ALSO_BUTTONS.whole(words) : undefined);
}

/** A key or a chord, in Playwright's form. */
export function readKey(phrase: Words): string | undefined {
  const words = THE.stripStart(phrase);
  const bare = SAYS_KEY.stripEnd(SAYS_KEY.stripStart(words));
  const parts = textOf(bare).split(/\s?[+-]\s?(?=.)/);
  const modifiers = parts.slice(0, -1).map((part) => MODIFIER.whole(tokenise(part) ?? []));
  if (modifiers.includes(undefined)) return undefined;
  const key = keyNamed(parts.at(-1) ?? '', modifiers.length > 0 || bare.length < words.length);
  return key && [...modifiers, key].join('+');
}
