import type { Intent } from '../vocabulary/intents.ts';
import { readDeed } from './deeds.ts';
import { allOf, phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { numberOf, ordinalOf } from './nouns.ts';
import { click, type Reader } from './pointing.ts';
import { readTarget } from './targets.ts';
import { isCapitalised, quoted, type Token, textOf, type Words } from './tokens.ts';

const ADDRESS = /^(?:https?:\/\/|\.{0,2}\/|\{\{[\w.-]+\}\}(?:$|[/?#]))\S*$/i;
const ADDRESS_NOUN = phrases('the? url/address/page/path/site at?|the app/application/homepage at');
const AT = phrases('page/screen/app/site/homepage at/on/:');
const PAGE_NOUN = phrases('page|screen|view');
const THEN_INTO = phrases('>|→|->|›');
const LIST_OF = phrases('the full/whole? list/overview of all? the?');
const FOR_EDITING = phrases('for editing');
const EDIT: Token = { type: 'word', text: 'edit', key: 'edit', start: 0, end: 0 };
const PAGERS = ['pagination', 'paginator', 'pager'];
const THE = phrases('the');
const TAB = phrases('browser? tab/window|popup/pop-up window/tab?');
const NEWEST = phrases('new|newest|latest|newly? opened');
const PREVIOUS = phrases('previous');
const FIRST = phrases('original|main');
const JUST_OPENED = phrases('that/which has/was? just? opened/opens');
const TITLED = phrases('titled|with the? title');
const SECONDS = /^(\d+(?:\.\d+)?) ?(ms|milliseconds?|s|secs?|seconds?|minutes?)$/;

export function addressOf(words: Words): string | undefined {
  const [token, ...rest] = PAGE_NOUN.stripEnd(THE.stripStart(ADDRESS_NOUN.stripStart(words)));
  const text = token?.text.replace(/^<(.*)>$/, '$1');
  return text && rest.length === 0 && ADDRESS.test(text) ? text : undefined;
}

export const openAddress: Reader = (words) => {
  const described = AT.splits(words)[0];
  const isDescribed = described && described.before.length <= 3 && words[0]?.key === 'the';
  const url = addressOf(words) ?? (isDescribed ? addressOf(described.after) : undefined);
  return url ? [{ do: 'open', url }] : undefined;
};

const HOME = phrases('the? home/front/start/main page/screen|the? homepage');
const OF_THE_APP = phrases('of the app/application/site/website/wiki/shop/store');

export const goHome: Reader = (words) =>
  HOME.whole(OF_THE_APP.stripEnd(words)) && !words.some(isCapitalised) ? [{ routine: 'goHome' }] : undefined;

/** "Go to the Settings page" follows whatever is called Settings. */
export const open: Reader = (words) => {
  const address = openAddress(words);
  if (address || words.some(({ text }) => /^(?:https?:)?\/.|\}\}\//.test(text))) return address;
  const edited = FOR_EDITING.trailing(words)?.before;
  if (edited) return readDeed([EDIT, ...edited]);
  const trail = THEN_INTO.splits(words)[0];
  if (trail) return allOf([trail.before, trail.after], open)?.flat();
  const [, number] = /^page (\d+)$/.exec(textOf(words)) ?? [];
  if (number)
    return [
      {
        do: 'click',
        target: { readings: [{ name: `page ${number}` }, ...PAGERS.map((context) => ({ name: number, context }))] },
      },
    ];
  const listed = LIST_OF.leading(words)?.after;
  if (listed?.length === 1)
    return [
      {
        do: 'click',
        target: {
          readings: [textOf(listed), `all ${textOf(listed)}`].map((name) => ({ name, kind: 'link' as const })),
        },
      },
    ];
  const page = PAGE_NOUN.trailing(words)?.before;
  const [whole, short] = [readTarget(words), page && readTarget(page)];
  if (page && whole && short && !quoted(THE.stripStart(page)))
    return [{ do: 'click', target: { readings: [...whole.readings, ...short.readings] } }];
  return click(words);
};

/** Which browser tab the words mean, as opposed to a tab in the page. */
function browserTab(phrase: Words): string | undefined {
  const words = THE.stripStart(phrase);
  const after = TAB.leading(words)?.after;
  if (after && (JUST_OPENED.whole(after) || (after.length === 0 && words[0]?.key.startsWith('pop')))) return 'newest';
  if (after)
    return literal(TITLED.leading(after)?.after ?? []) ?? (after.length === 1 ? numberOf(after[0]) : undefined);
  const which = TAB.trailing(words)?.before;
  if (!which) return undefined;
  if (NEWEST.whole(which) && which[0]?.text === which[0]?.key) return 'newest';
  if (PREVIOUS.whole(which)) return 'previous';
  if (FIRST.whole(which) && which[0]?.text === which[0]?.key) return '1';
  const ordinal = which.length === 1 ? ordinalOf(which[0]) : undefined;
  if (ordinal) return ordinal < 0 ? 'newest' : String(ordinal);
  return words.length - which.length > 1 || words.at(-1)?.key === 'window' ? quoted(which) : undefined;
}

export const switchTo: Reader = (words) => {
  const to = browserTab(words);
  return to ? [{ do: 'switchTab', to }] : open(words);
};

export const pause: Reader = (words) => {
  const amount = words[0]?.key === 'a' ? '1' : (numberOf(words[0]) ?? words[0]?.key);
  const [, number, unit = ''] = SECONDS.exec([amount, ...words.slice(1).map(({ key }) => key || '"')].join(' ')) ?? [];
  const scale = unit.startsWith('min') ? 60 : unit.startsWith('m') ? 0.001 : 1;
  return number ? [{ do: 'pause', seconds: Number(number) * scale }] : undefined;
};

/** For a verb that says it all. */
export const just =
  (intent: Intent): Reader =>
  (words) =>
    words.length === 0 ? [{ ...intent }] : undefined;
