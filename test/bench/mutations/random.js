import { createHash } from 'node:crypto';

/** The same seed gives the same draws. */
export function seeded(seed) {
  let draws = 0;
  const number = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE();
  return {
    number,
    pick: (items) => items[number() % items.length],
    shuffle: (items) =>
      items
        .map((item) => ({ item, key: number() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}
