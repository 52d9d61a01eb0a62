import type { Api } from '../github/api.ts';
import type { Context } from '../github/context.ts';
import { commitsSince, mergedPulls, type Pull, queuedPulls } from '../github/pulls.ts';
import { downloadBackup } from './backup.ts';
import type { Intake } from './ledger.ts';
import type { Entry } from './pack.ts';
import { FAILED } from './patience.ts';
import type { Vault } from './vault.ts';

/** The journals of pull requests that are in the tested commit, and that the branch's pack does not hold yet. */
export interface Incoming {
  offers: (Pull & { entries: Entry[] })[];
  /** False after an outage, so that the next run looks again. */
  isComplete: boolean;
  /** The branch has already been tested at a later commit, as when an old run is run again. */
  isBehind: boolean;
}

export async function findIncoming(vault: Vault, intake: Intake): Promise<Incoming> {
  const { context } = vault.services;
  const found = hasNews(context, intake)
    ? await vault.services.rest('look for merged pull requests', 'pull-requests: read', (api) =>
        newPulls(api, context, intake.through),
      )
    : [];
  const fresh = Array.isArray(found) ? found : [];
  const waiting = intake.waiting.filter(({ number }) => !fresh.some((pull) => pull.number === number));
  const pulls: (Pull & { ids?: string[] })[] = [...waiting, ...fresh];
  const packs = await Promise.all(pulls.map((pull) => downloadBackup(vault, pull)));
  const offers = pulls.map(({ number, headSha, ids }, index) => {
    const pack = packs[index];
    const entries = pack === FAILED ? [] : (pack?.journals ?? []);
    return { number, headSha, entries: entries.filter(({ id }) => ids?.includes(id) ?? true) };
  });
  return { offers, isComplete: found !== FAILED && !packs.includes(FAILED), isBehind: found === 'behind' };
}

function hasNews({ subject, sha, hasArtifacts }: Context, { through }: Intake): boolean {
  if (!hasArtifacts) return false;
  // A pull request can start before its base's own run has saved what was just merged.
  if (subject.kind === 'pull') return Boolean(through && subject.baseSha && through !== subject.baseSha);
  return subject.kind === 'queue' || (subject.kind === 'branch' && through !== sha);
}

async function newPulls(api: Api, { subject, sha, branch }: Context, through?: string): Promise<Pull[] | 'behind'> {
  // Runs are cancelled and skipped, so the search starts where the last one ended and not at this push.
  async function mergedUpTo(tip?: string, pushed: string[] = []): Promise<Pull[] | 'behind'> {
    if (!tip || tip === through) return [];
    const commits = through ? await commitsSince(api, through, tip) : [];
    return commits === 'behind' ? commits : mergedPulls(api, [...commits, ...pushed, tip], branch);
  }
  if (subject.kind === 'branch') return mergedUpTo(sha, subject.pushed);
  if (subject.kind === 'pull') return mergedUpTo(subject.baseSha);
  if (subject.kind === 'other') return [];
  const { pulls, baseSha } = await queuedPulls(api, subject.ref);
  const merged = await mergedUpTo(baseSha);
  return merged === 'behind' ? pulls : [...merged, ...pulls];
}
