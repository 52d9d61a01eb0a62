import { SetupError } from '../vocabulary/errors.ts';
import type { Courier } from './courier.ts';
import { Outcome } from './outcome.ts';
import { parseJson } from './pack.ts';
import { FAILED } from './patience.ts';
import type { Services } from './services.ts';

export interface Shard {
  index: number;
  count: number;
}

export async function uploadShard(services: Services, suiteId: string, { index, count }: Shard, outcome: Outcome) {
  const name = `${suiteId}-shard-${index}-of-${count}.json.gz`;
  const upload = (courier: Courier) => courier.run('uploadArtifact', name, JSON.stringify(outcome));
  await services.transfer('artifact', 'hand this shard to the merge job', upload, 'rest');
}

/** The outcomes of this run's shards, and the shards, as `2/4`, that left none. */
export async function downloadShards(services: Services, suiteId: string) {
  const artifacts = await services.transfer('artifact', 'list the shards', (courier) => courier.run('listArtifacts'));
  if (artifacts === FAILED) throw new SetupError('The shards could not be listed, so there is no verdict.');
  const shards = artifacts.flatMap((artifact) => {
    const [, suite, index, count] = /^(.+)-shard-(\d+)-of-(\d+)\.json\.gz$/.exec(artifact.name) ?? [];
    return suite === suiteId ? [{ artifact, index: Number(index), count: Number(count) }] : [];
  });
  const count = onlyCount(shards);
  const outcomes = await Promise.all(
    Array.from({ length: count }, (_, before) => {
      const shard = shards.find(({ index }) => index === before + 1);
      return shard && download(services, shard.artifact);
    }),
  );
  return {
    outcomes: outcomes.filter((outcome) => outcome !== undefined),
    missing: outcomes.flatMap((outcome, before) => (outcome ? [] : [`${before + 1}/${count}`])),
  };
}

function onlyCount(shards: Shard[]): number {
  const [count, ...others] = [...new Set(shards.map((shard) => shard.count))].sort((a, b) => a - b);
  if (count === undefined) {
    throw new SetupError('No shard of this suite was found. The merge job must come after them and have their "name".');
  }
  if (others.length > 0) {
    const counts = [count, ...others].join(' and ');
    throw new SetupError(`The shards disagree on their number: ${counts}. Give each suite its own "name".`);
  }
  return count;
}

async function download(services: Services, artifact: { id: number; bytes: number }): Promise<Outcome | undefined> {
  const task = 'download a shard';
  const file = await services.transfer(
    'artifact',
    task,
    (courier) => courier.run('downloadArtifact', artifact),
    'apart',
  );
  if (file === FAILED) return undefined;
  const outcome = 'text' in file ? parseJson(file.text, Outcome) : file;
  if ('content' in outcome) return outcome.content;
  services.patience.complain(task, outcome.rejected);
  return undefined;
}
