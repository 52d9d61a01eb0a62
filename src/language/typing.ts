import type { Intent } from '../vocabulary/intents.ts';
import type { Purpose, Query, Target } from '../vocabulary/targets.ts';
import { firstOf, lexicon, phrases } from './lexicon.ts';
import { isIdentifier, literal, typedValue } from './literals.ts';
import { ARTICLE, RELATION, WHOLE_PAGE } from './nouns.ts';
import type { Reader } from './pointing.ts';
import { hasKind, inside, narrowed, readTarget } from './targets.ts';
import { isCapitalised, isQuoted, quoted, textOf, type Words } from './tokens.ts';

const INTO = phrases('into|in to?|inside|under|as|for|on|to');
const WITH = phrases('with|to|as|:|=');
const KEY_BY_KEY = phrases(
  ',? key by key|,? character by character|,? letter by letter|,? one key/character/letter at a time|slowly|with key events',
);
const CONTENTS_OF = phrases('the text/contents/content/value of/in/from');
const FILE_NOUN = phrases('the|a|file|files|image|photo|document');
const UPLOAD_TO = phrases('to|into|in|as|using|with|via|through|for');
const AND = phrases('and|,|, and');
const SEARCH_IN = phrases('in|using|with|from');
const THE_SEARCH = phrases('the/my search');
const FOR = phrases('for');
const ON_OFF = lexicon({ check: 'on|checked|enabled', uncheck: 'off|unchecked|disabled' });
const PURPOSES: [RegExp, Purpose][] = [
  [/^user ?name$/i, 'username'],
  [/^password$/i, 'password'],
  [/^search(?: bar)?$/i, 'search'],
];

/** "The search box" may have any label, or none. */
export function withPurpose(target: Target): Target {
  const byPurpose = target.readings.flatMap(({ name = '', kind, ...rest }): Query[] => {
    const purpose = kind && kind !== 'field' ? undefined : PURPOSES.find(([names]) => names.test(name))?.[1];
    return purpose ? [{ purpose, ...rest }] : [];
  });
  return { readings: [...target.readings, ...byPurpose.slice(0, 1)] };
}

function readField(words: Words): Target | undefined {
  const target = readTarget(words);
  if (target?.readings.every(({ kind }) => kind === 'dialog'))
    return narrowed({ readings: [{ kind: 'field' }] }, inside(target));
  return target && (words.some(isQuoted) ? target : withPurpose(target));
}

function setTo(field: Words, valueWords: Words): Intent[] | undefined {
  const [value, target] = [typedValue(valueWords), readField(field)];
  if (value === undefined || !target) return undefined;
  // "Enter title in the Title field" gives no value.
  const echoes = !literal(valueWords) && field.some(({ key }) => key === value);
  return echoes ? undefined : [{ routine: 'set', value, target }];
}

const isMarkedOff = (words: Words): boolean => quoted(words) !== undefined || /^\{\{[^{}]+\}\}$/.test(textOf(words));

/** "Enter the password 'x'". */
function fieldThenValue(words: Words): Intent[] | undefined {
  const [field, value] = [words.slice(0, -1), words.slice(-1)];
  const isValue =
    isMarkedOff(value) ||
    value.every(isIdentifier) ||
    (field[0]?.key === 'the' && field.length > 1 && !field.some(isCapitalised) && value.every(isCapitalised));
  const isField = field.every((token) => token.type === 'word' && !isIdentifier(token)) && !RELATION.occursIn(field);
  return isValue && isField && ARTICLE.stripStart(field).length <= 2 ? setTo(field, value) : undefined;
}

function valueThenField({ before, after }: { before: Words; after: Words }): Intent[] | undefined {
  // "The name 'Ada' into …" says what sort of value it is.
  const isDescribed =
    ARTICLE.leading(before) &&
    before.length <= 4 &&
    isMarkedOff(before.slice(-1)) &&
    !before.slice(0, -1).some(isQuoted) &&
    !RELATION.occursIn(before);
  return setTo(after, isDescribed && before[0]?.key === 'the' ? before.slice(-1) : before);
}

const fieldWithValue: Reader = (words) => firstOf(WITH.splits(words), ({ before, after }) => setTo(before, after));

const typeAtOnce: Reader = (words) => {
  const bare = isMarkedOff(words) || (words.length === 1 && words.every(isIdentifier)) ? literal(words) : undefined;
  if (bare !== undefined) return [{ routine: 'set', value: bare }];
  return firstOf(INTO.splits(words), valueThenField) ?? fieldThenValue(words);
};

export const typeKeys: Reader = (words) =>
  typeAtOnce(words)?.map((intent) => {
    const { value, target } = intent as { value: string; target?: Target };
    return { do: 'fill', target: target ?? { readings: [{ purpose: 'focused' }] }, value, everyKey: true };
  });

export const type: Reader = (words) => {
  const manner = KEY_BY_KEY.trailing(words) ?? KEY_BY_KEY.splits(words)[0];
  if (manner) return typeKeys([...manner.before, ...manner.after]);
  // In "Enter the name as 'Ada'" the value comes last.
  const isValueLast = ARTICLE.leading(words) && !words.slice(0, -1).some(isQuoted);
  return (isValueLast ? fieldWithValue(words) : undefined) ?? typeAtOnce(words);
};

export const fill: Reader = (words) => {
  const hasWith = words.some(({ key }) => key === 'with' || key === ':');
  return hasWith ? fieldWithValue(words) : isMarkedOff(words) ? undefined : type(words);
};

export const replaceText: Reader = (words) => {
  const value = typedValue(words);
  return value === undefined ? undefined : [{ routine: 'set', value, target: { readings: [{ kind: 'editor' }] } }];
};

export const set: Reader = (phrase) => {
  const words = CONTENTS_OF.stripStart(phrase).filter(
    ({ text }, at, all) => text !== 'back' || all[at + 1]?.key !== 'to',
  );
  // The last "to", as in "Set Reply to to Ada".
  return firstOf(WITH.splits(words).reverse(), ({ before, after }) => {
    const state = ON_OFF.whole(after);
    const target = state && readTarget(before);
    return target && hasKind(target, 'checkbox') ? [{ do: state, target }] : setTo(before, after);
  });
};

/** "Clear completed" is a button, so a field must be called one. */
export const clear: Reader = (words) => {
  // To clear a search is more than to empty its box.
  if (THE_SEARCH.whole(words))
    return [
      {
        routine: 'operate',
        target: { readings: ['Clear search', 'Reset search'].map((name) => ({ name, kind: 'button' })) },
      },
    ];
  const target = readField(CONTENTS_OF.stripStart(words));
  if (target && hasKind(target, 'checkbox')) return [{ do: 'uncheck', target }];
  const isField =
    target && (hasKind(target, 'field', 'editor') || literal(words) || target.readings.some(({ purpose }) => purpose));
  return isField ? [{ do: 'fill', target, value: '' }] : undefined;
};

function filesOf(words: Words): string[] | undefined {
  const names = words.filter((token) => !AND.whole([token]) && !FILE_NOUN.whole([token]));
  const isFile = (name: Words[number]): boolean => isQuoted(name) || /\.\w+$|\}\}$/.test(name.key);
  return names.length > 0 && names.every(isFile) ? names.map(({ text }) => text) : undefined;
}

export const upload: Reader = (words) => {
  const split = UPLOAD_TO.splits(words)[0];
  const files = filesOf(split?.before ?? words);
  if (!split) return files && [{ do: 'upload', files }];
  const target = readTarget(split.after);
  return files && target && [{ do: 'upload', files, target }];
};

function searchIn(query: Words, field: Words): Intent[] | undefined {
  const [text, target] = [typedValue(query), readField(field)];
  if (text && WHOLE_PAGE.whole(field)) return [{ routine: 'search', text }];
  return text && target ? [{ routine: 'search', text, target }] : undefined;
}

export const search: Reader = (phrase) => {
  const words = FOR.leading(phrase)?.after ?? (isMarkedOff(phrase.slice(0, 1)) ? phrase : undefined);
  if (!words) return firstOf(FOR.splits(phrase), ({ before, after }) => searchIn(after, before));
  const text = typedValue(words);
  if (text) return [{ routine: 'search', text }];
  return firstOf(SEARCH_IN.splits(words), ({ before, after }) => searchIn(before, after));
};
