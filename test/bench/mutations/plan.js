// Draws trials: the kinds in turn, and within a kind each place once.
/** A test that changes shared data runs once in a batch, and last, so that no trial starts from another's leavings. */
export function plan(kinds, app, tests, count, random) {
  const piles = random.shuffle(Object.entries(kinds)).map(([kind, mutationsOf]) => {
    const trials = tests.flatMap((test) =>
      mutationsOf({ app, test, random }).map((mutation) => ({ kind, test, mutation })),
    );
    return random.shuffle(trials);
  });
  const depth = Math.max(...piles.map(({ length }) => length));
  const inTurn = Array.from({ length: depth }, (_, index) => piles.flatMap((pile) => pile[index] ?? [])).flat();
  const isRepeat = ({ test }, index) => test.needsFreshData && inTurn.findIndex((other) => other.test === test) < index;
  return inTurn
    .filter((trial, index) => !isRepeat(trial, index))
    .slice(0, count)
    .sort((a, b) => Number(Boolean(a.test.needsFreshData)) - Number(Boolean(b.test.needsFreshData)));
}
