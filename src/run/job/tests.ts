import { Journals } from '../../journal/journals.ts';
import type { Keys } from '../../journal/keys.ts';
import { MemoryShelf } from '../../store/memory-shelf.ts';
import type { Outcome } from '../../store/outcome.ts';
import type { Restored } from '../../store/restore.ts';
import { shownPath } from '../../suite/workspace.ts';
import { messageOf } from '../../vocabulary/errors.ts';
import type { Listener, RunEnd, StepEnd } from '../../vocabulary/events.ts';
import { summarise } from '../../vocabulary/totals.ts';
import type { Settings } from '../settings.ts';
import { runSuite, type Surroundings } from '../suite.ts';
import { takeInventory } from './inventory.ts';

export type Audience = Omit<Surroundings, 'journals'>;

/** Runs the suite while its journals are still on their way. A run that breaks off keeps what it has done. */
export async function runTests(
  settings: Settings,
  store: { keys: Keys; restoring: Promise<Restored> } | undefined,
  audience: Audience,
): Promise<Outcome> {
  const opening = store?.restoring.then(({ journals }) => {
    const shelf = new MemoryShelf(journals);
    return { shelf, journals: new Journals(shelf, store.keys) };
  });
  // A suite that cannot be read is reported by the run.
  const counting = opening
    ?.then(({ shelf, journals }) => takeInventory(settings, journals, shelf.ids()))
    .catch(() => {});

  const verdict = await verdictOf(settings, Promise.resolve(opening?.then(({ journals }) => journals)), audience);
  return {
    ...verdict,
    folder: shownPath(settings.cwd, settings.workspace),
    pictures: settings.album?.all() ?? [],
    written: [...((await opening)?.shelf.written ?? [])],
    inventory: (await counting) ?? undefined,
  };
}

async function verdictOf(
  settings: Settings,
  journals: Promise<Journals | undefined>,
  audience: Audience,
): Promise<Pick<Outcome, 'steps' | 'results' | 'end' | 'problem'>> {
  const started = performance.now();
  const steps: StepEnd[] = [];
  const results: RunEnd[] = [];
  const listen: Listener = (event) => {
    if (event.type === 'step') steps.push(event);
    if (event.type === 'run_end') results.push(event);
    audience.listen(event);
  };
  try {
    const end = await runSuite(settings, { ...audience, journals, listen });
    audience.signal.throwIfAborted();
    return { steps, results, end };
  } catch (error) {
    const problem = audience.signal.aborted ? 'The job was cancelled.' : messageOf(error);
    const end = summarise(results, [], Math.round(performance.now() - started));
    return { steps, results, end: { ...end, status: 'error' }, problem: settings.variables.redactor.redact(problem) };
  }
}
