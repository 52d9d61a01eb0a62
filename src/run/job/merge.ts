import type { Outcome } from '../../store/outcome.ts';
import type { Services } from '../../store/services.ts';
import { downloadShards } from '../../store/shards.ts';
import { messageOf } from '../../vocabulary/errors.ts';
import type { Listener } from '../../vocabulary/events.ts';
import { summarise } from '../../vocabulary/totals.ts';

/** Makes one outcome of the shards', and tells it as if the tests had run here. */
export async function mergeShards(services: Services, suiteId: string, listen: Listener): Promise<Outcome> {
  const { outcomes, problems } = await collect(services, suiteId);
  const results = outcomes.flatMap((outcome) => outcome.results);
  const skipped = outcomes.flatMap(({ end }) => end.skipped);
  // Shards run side by side, so the suite took as long as the slowest.
  const end = summarise(results, skipped, Math.max(0, ...outcomes.map(({ end }) => end.duration_ms)));
  const problem = [...new Set(problems)].join('\n') || undefined;

  listen({ type: 'suite_start', tests: results.map(({ test }) => test) });
  for (const result of results) listen(result);
  if (!problem) listen(end);
  return {
    folder: outcomes[0]?.folder ?? '',
    steps: outcomes.flatMap(({ steps }) => steps),
    results,
    end: problem ? { ...end, status: 'error' } : end,
    problem,
    pictures: outcomes.flatMap(({ pictures }) => pictures),
    written: outcomes.flatMap(({ written }) => written),
    inventory: outcomes.find(({ inventory }) => inventory)?.inventory,
  };
}

async function collect(services: Services, suiteId: string): Promise<{ outcomes: Outcome[]; problems: string[] }> {
  try {
    const { outcomes, missing } = await downloadShards(services, suiteId);
    const absences = missing.map((shard) => `Shard ${shard} left no result. Run its job again, and then this one.`);
    return { outcomes, problems: [...absences, ...outcomes.flatMap(({ problem }) => problem ?? [])] };
  } catch (error) {
    return { outcomes: [], problems: [messageOf(error)] };
  }
}
