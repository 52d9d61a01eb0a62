import type { Intent } from '../vocabulary/intents.ts';
import { phrases } from './lexicon.ts';
import { literal } from './literals.ts';
import { readTarget } from './targets.ts';
import { textOf, tokenise } from './tokens.ts';

const DEED = phrases('delete|remove|edit|archive|restore|approve|reject|duplicate|publish|star|pin');

/** "Delete Bob" and "Edit the 'Tea' product" mean the entry's own button of that name. */
export function readDeed(step: string): Intent[] | undefined {
  const words = tokenise(step) ?? [];
  const object = DEED.leading(words)?.after ?? [];
  const entry = readTarget(object)?.readings.find(
    ({ kind, name, places }) => name && !places && (kind === 'row' || kind === 'item'),
  );
  const name = literal(object) ?? entry?.name;
  if (!name) return undefined;
  const place = { relation: 'in', kind: 'row', name } as const;
  const whole = literal(object) ? [{ name: textOf(words), kind: 'button' as const }] : [];
  return [
    { routine: 'operate', target: { readings: [...whole, { name: textOf(words.slice(0, 1)), places: [place] }] } },
  ];
}
