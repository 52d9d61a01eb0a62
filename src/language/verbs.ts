import type { Intent } from '../vocabulary/intents.ts';
import type { Query } from '../vocabulary/targets.ts';
import { allOf, Lexicon, phrases } from './lexicon.ts';
import { readList } from './lists.ts';
import { literal, loneWord } from './literals.ts';
import { goHome, just, open, openAddress, pause, switchTo } from './navigating.ts';
import { ARTICLE, TEXT_NOUN } from './nouns.ts';
import { choose, click, drag, point, press, type Reader, scroll, turn } from './pointing.ts';
import { answer, close, confirm, logIn, submit } from './routines.ts';
import { sort } from './sorting.ts';
import { hasVerb, readExpectation, readStatement, readWait } from './statements.ts';
import { STORE_VERBS, store } from './storing.ts';
import { hasKind, readTarget } from './targets.ts';
import { isCapitalised, isQuoted, type Words } from './tokens.ts';
import { clear, fill, replaceText, search, set, type, typeKeys, upload } from './typing.ts';

const either =
  (...readers: Reader[]): Reader =>
  (words) =>
    readers.reduce<Intent[] | undefined>((intents, read) => intents ?? read(words), undefined);

/** "Check the results" asks for a look, and "Check for errors" too. */
const tick: Reader = (words) => {
  const target = hasVerb(words) || TEXT_NOUN.trailing(words) ? undefined : readTarget(words);
  if (!target) return undefined;
  const isNamed = isQuoted(ARTICLE.stripStart(words)[0]) || isCapitalised(words[0]);
  const isOther = target.readings.some(({ kind }) => kind && kind !== 'item' && kind !== 'option');
  const isBox = hasKind(target, 'checkbox', 'radio') || words.some(({ key }) => key === 'box');
  return isBox || (isNamed && !isOther) ? checkBox('check')(words) : undefined;
};

const BOXES_OF = phrases('the? checkboxes/boxes for/of/beside|the? checkboxes/boxes next to');

/** "Tick the boxes next to Ada and Bob". */
function boxesOfEntries(action: 'check' | 'uncheck', words: Words): Intent[] | undefined {
  const entries = readList(BOXES_OF.leading(words)?.after ?? [], false) ?? [];
  if (entries.length < 2) return undefined;
  return allOf(entries, ({ words: entry, isExcluded }): Intent | undefined => {
    const name = isExcluded ? undefined : (literal(entry) ?? loneWord(entry));
    return name
      ? { do: action, target: { readings: [{ kind: 'checkbox', places: [{ relation: 'near', name }] }] } }
      : undefined;
  });
}

/** What is ticked is no text field, even if the step calls it a box. */
const checkBox =
  (action: 'check' | 'uncheck'): Reader =>
  (words) =>
    boxesOfEntries(action, words) ??
    point(action)(
      words.map((token) =>
        token.text === 'box' && !words.some(({ key }) => key === 'check' || key === 'tick')
          ? { ...token, key: 'checkbox' }
          : token,
      ),
    )?.map(orBoxOfEntry);

/** "Tick Bob" may mean the box in his row, which has no name. */
function orBoxOfEntry(intent: Intent): Intent {
  const readings = 'target' in intent ? (intent.target?.readings ?? []) : [];
  const { name, kind, places = [] } = readings.at(-1) ?? {};
  if (!name || (kind && kind !== 'item' && kind !== 'row')) return intent;
  const box: Query = { kind: 'checkbox', places: [{ relation: 'in', kind: 'row', name }, ...places] };
  return { ...intent, target: { readings: [...readings, box] } } as Intent;
}

/** "Follow Bob" is no link. */
const follow: Reader = (words) =>
  words.some((token) => token.key === 'link' || isQuoted(token)) ? click(words) : undefined;

/** "Confirm with the password" is no click. */
const pressNamed: Reader = (words) =>
  words.some(({ key }) => key === 'button') || isQuoted(words[0]) || isCapitalised(words[0]) ? click(words) : undefined;

const toggle: Reader = (words) => {
  const target = readTarget(words);
  return target && [{ do: 'click', target }];
};

export const VERB = new Lexicon<Reader>([
  ['click/tap/left-click on?|single click on?', click],
  ['follow', follow],
  ['double-click/doubleclick/double-tap on?|double click on?', point('doubleClick')],
  ['right-click on?|right click on?', point('rightClick')],
  ['hover over/on?|mouse over|mouseover|move the? mouse/pointer/cursor over/to/onto|point at', point('hover')],
  ['press/hit/push on?', press],
  [
    `open up?|visit|view|launch|browse|look at|bring/pull/call up|go/drill into|return to|get back? to
    |go/navigate/browse/head/jump/move/proceed/skip/continue back/over/on/directly/straight? to`,
    either(openAddress, goHome, open),
  ],
  ['load|start at/on/from', openAddress],
  ['switch/change back/over? to', switchTo],
  [
    "go/navigate back|go back one/a page|go/navigate back to the previous page|return/go to the previous page|go back in the? browser/history|press/click/hit/use the? browser/browser's back button?",
    just({ do: 'back' }),
  ],
  ["go/navigate forward|press/click/hit/use the? browser/browser's forward button?", just({ do: 'forward' })],
  ['reload/refresh the? current? page/browser?', just({ do: 'reload' })],
  ['close the/this current/new/browser? tab/window|close the popup window', just({ do: 'closeTab' })],
  ['type in?|enter|input|write|put|key in|paste|provide', type],
  ['slowly type', typeKeys],
  ['fill in/out?|populate', fill],
  ['set|change|update|raise|lower|increase|decrease|reduce', set],
  ['replace the text/contents/content/value of/in|replace the', fill],
  ['replace the page? text/contents/content with', replaceText],
  ['clear out?|empty', clear],
  ['select|choose|pick', choose],
  ['tick/check off|tick|enable', checkBox('check')],
  ['untick|uncheck|deselect|unselect|disable', checkBox('uncheck')],
  ['turn|switch|flip', turn],
  ['toggle', either(turn, toggle)],
  ['expand|unfold', point('expand')],
  ['collapse|fold', point('collapse')],
  ['upload|attach', upload],
  ['download', point('download')],
  ['drag|drag and drop', drag],
  ['scroll', scroll],
  ['search|do/run a search|look up', search],
  ['sort', sort],
  ['submit', submit],
  ['close', close],
  ['log/sign back? in/on|login|signin', logIn],
  ['log/sign out/off|logout|signout|log/sign out of the app/application/site/account', just({ routine: 'logOut' })],
  ['accept|answer|ok|agree to|go ahead with|proceed with', answer(true)],
  ['dismiss', either(answer(false), close)],
  ['cancel|decline|reject', answer(false)],
  ['store|remember|capture|extract|note down?', store(true)],
  [STORE_VERBS, store(false)],
  ['wait/pause/sleep for?|wait until/till', either(pause, readWait)],
  // Each action already waits for the load that it causes.
  [
    'wait for the page to load/reload|wait for the page to finish loading|wait until the page loads',
    just({ do: 'pause', seconds: 0 }),
  ],
  ['check', either(readStatement, tick)],
  ['confirm with/using|confirm by pressing', pressNamed],
  ['confirm', either(confirm, answer(true), readStatement)],
  [
    'verify/assert/ensure/validate/expect/observe that/:?|make sure that?|check/confirm/see/note/notice that|double-check that?|check for/if/whether|see',
    readExpectation,
  ],
]);
