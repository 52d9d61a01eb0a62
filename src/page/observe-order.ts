// The facts behind a check of the order of texts.
import type { Check } from '../vocabulary/checks.ts';
import { firstReading } from './find.ts';
import { listsIn } from './lists.ts';
import { NOWHERE, type Observation } from './observation.ts';
import { textsAt } from './observe-text.ts';
import { hasPhrase, indexOfPhrase } from './phrases.ts';
import { pageText, textOf } from './text.ts';
import { firstFound } from './tree.ts';

function orderIn(shown: string, texts: string[]): { holds: boolean; found: string } {
  const positions = texts.map((text) => ({ text, at: indexOfPhrase(shown, text) }));
  const present = positions.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  const holds = positions.every(({ at }, index) => at > (positions[index - 1]?.at ?? -1));
  return { holds, found: present.map(({ text }) => text).join('", "') };
}

/** Where lists hold all of the texts, a mention elsewhere on the page has no say in their order. */
function textsToOrder(texts: string[]): string[] {
  const lists = listsIn(document.body).map((entries) => textOf(entries));
  return firstFound(
    () => lists.filter((list) => texts.every((text) => hasPhrase(list, text))),
    () => [pageText()],
  );
}

export function observeOrder({ target, texts }: Extract<Check, { check: 'order' }>): Observation {
  const { reading, found } = target
    ? firstReading(target.readings, (query) => textsAt(query, false))
    : { reading: 0, found: textsToOrder(texts) };
  const orders = (target ? [found.join('\n')] : found).map((shown) => orderIn(shown, texts));
  const telling = orders.find(({ holds }) => !holds) ?? orders[0];
  const unsure = orders.some(({ holds }) => holds !== telling?.holds);
  return { ...NOWHERE, ...telling, located: found.length > 0, reading, unsure };
}
