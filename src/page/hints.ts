// What authors wrote for themselves, in ids, classes and test ids, where they wrote nothing for people.
import { looseKey, wordsOf } from './phrases.ts';
import { remembered } from './tree.ts';

const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];

export const testIdOf = (element: Element): string | undefined =>
  TEST_IDS.map((name) => element.getAttribute(name)).find(Boolean) ?? undefined;

export const idOf = (element: Element): string => element.getAttribute('id') ?? '';

const WORDS_OR_A_NUMBER = /^(?:[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*\d*|[A-Z]+|\d+)$/;

/** A bundler may add a few random characters to each class: `card-x9yZlH`. */
const withoutHash = (identifier: string): string =>
  identifier.replace(/(?<=[a-z])[-_]+([A-Za-z\d]{5,8})_?$/, (ending, last) =>
    WORDS_OR_A_NUMBER.test(last) ? ending : '',
  );

/** Each id, test id, class and custom tag name, as its words. */
export const identifiersOf = remembered((element: Element): string[][] =>
  [
    idOf(element),
    testIdOf(element) ?? '',
    element.localName.includes('-') ? element.localName : '',
    ...element.classList,
  ]
    // Utility classes, such as md:flex and w-[3rem], say nothing of what a thing is.
    .filter((identifier) => identifier && !/[:[/]/.test(identifier))
    .map((identifier) => wordsOf(withoutHash(identifier))),
);

const PACKAGING =
  /^(container|wrapper|wrap|root|content|contents|inner|outer|body|box|area|section|panel|pane|view|page|block|widget|group|js|ui|app|main|\d+)$/;

function withoutTrailingPackaging(words: string[]): string[] {
  let end = words.length;
  while (end > 1 && PACKAGING.test(words[end - 1] ?? '')) end--;
  return words.slice(0, end);
}

/** An identifier ends in such a word: `flash-message` is a message, and `message-title` is not. */
export const isHinted = (element: Element, noun: RegExp): boolean =>
  identifiersOf(element).some(
    (words) =>
      noun.test(withoutTrailingPackaging(words).at(-1) ?? '') && !/^(has|with|no|is|show|hide)$/.test(words[0] ?? ''),
  );

const COMMON_PREFIX_USES = 30;

/** The short word with which an app starts the names of its own classes: `jp-StatusBar`. */
const appPrefixes = remembered((root: Document): string[] => {
  const uses = new Map<string, Set<string>>();
  for (const name of new Set(
    [...root.querySelectorAll('[class*="-"]')].slice(0, 3000).flatMap(({ classList }) => [...classList]),
  )) {
    const [, prefix] = /^([a-z]{1,3})-/.exec(name) ?? [];
    if (prefix) uses.set(prefix, (uses.get(prefix) ?? new Set()).add(name));
  }
  return [...uses].filter(([, names]) => names.size >= COMMON_PREFIX_USES).map(([prefix]) => prefix);
});

/** An identifier is the name, apart from packaging words and those that `filler` allows. */
export function isIdentifiedAs(element: Element, name: string, filler?: RegExp): boolean {
  const key = looseKey(name);
  const keyWithout = (words: string[]): string =>
    looseKey(words.filter((word) => !PACKAGING.test(word) && !filler?.test(word)).join(' '));
  // An app may put its own name first: `acme__pagetools`.
  const endsInIt = (words: string[]): boolean =>
    name.includes(' ') && words.length === 2 && looseKey(words[1] ?? '') === key;
  const isPrefixed = ([first = '', ...rest]: string[]): boolean =>
    first.length <= 3 && keyWithout(rest) === key && appPrefixes(document).includes(first);
  return (
    key !== '' &&
    identifiersOf(element).some(
      (words) => looseKey(words.join(' ')) === key || keyWithout(words) === key || endsInIt(words) || isPrefixed(words),
    )
  );
}

/** A cheap test before the others: all that an element's identifiers could come from. */
export const rawIdentifiers = (element: Element): string =>
  `${element.getAttribute('class') ?? ''} ${idOf(element)} ${testIdOf(element) ?? ''} ${element.localName}`;
