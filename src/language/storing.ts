import { firstOf, lexicon, phrases } from './lexicon.ts';
import { DATA_NOUN } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { readTarget } from './targets.ts';
import { quoted, type Words } from './tokens.ts';

export const STORE_VERBS = 'store|remember|save|note down?|capture|record|keep|extract|read|grab|copy|get';
/** "Save the file as 'notes'" is work for the app, so with these verbs only a `{{variable}}` is a stored name. */
export const SURELY_STORES = phrases('store|remember|capture|extract|note down?');
export const AS = phrases('as/in/into the/a? variable?|and store/save/remember it as');
export const JSON_PATH = /^\$(?:[.[]\S*)?$/;

const SOURCE = lexicon({ url: 'the? current? page? url|the current/page address', title: 'the? current? page title' });
const TEXT_OF = phrases('the? text/value/contents/content of/in/from');
const SAVED_BY_APP = phrases('page|search|filter|view|report|template|copy|image|form|changes');
const SHOWN = phrases('shown|displayed');
const FROM_RESPONSE = phrases('from/of/in the response body?');

export function storedName(words: Words, isSure: boolean): string | undefined {
  const text = words.length === 1 ? (words[0]?.text ?? '') : '';
  const variable = /^\{\{([\w.-]+)\}\}$/.exec(text)?.[1];
  return (
    variable ?? (isSure && /^[\w.-]+$/.test(text) && (quoted(words) || !/^(it|is|well)$/.test(text)) ? text : undefined)
  );
}

export const store =
  (isSure: boolean): Reader =>
  (words) =>
    firstOf(AS.splits(words).reverse(), ({ before, after }) => {
      const [path, ...rest] = FROM_RESPONSE.stripEnd(before);
      const isPath = path && rest.length === 0 && JSON_PATH.test(path.text);
      const from = SOURCE.whole(before);
      const isAs = words[before.length]?.key !== 'in' && words[before.length]?.key !== 'into';
      const as = storedName(after, (isSure || Boolean(isPath || from)) && (isAs || words.at(-2)?.key === 'variable'));
      if (!as) return undefined;
      if (isPath) return [{ do: 'store', as, from: 'response', path: path.text }];
      if (from) return [{ do: 'store', as, from }];
      // "Save the file as {{name}}" and "Copy X into {{folder}}" read their variable.
      const isAppWork = !isSure && (!isAs || DATA_NOUN.trailing(before) || SAVED_BY_APP.trailing(before));
      if (isAppWork || before.some(({ text }) => text === 'and')) return undefined;
      const target = readTarget(TEXT_OF.stripStart(before).filter((token) => !SHOWN.whole([token])));
      return target && [{ do: 'remember', as, target }];
    });
