import * as z from 'zod';
import { artifactsOfBranch, artifactsOfPull } from '../github/artifacts.ts';
import type { Pull } from '../github/pulls.ts';
import { seal, unseal } from '../journal/envelope.ts';
import { sha256 } from '../journal/hash.ts';
import { Pack, parseJson } from './pack.ts';
import { FAILED, type Failed } from './patience.ts';
import { nameOf, type Place } from './places.ts';
import type { Vault } from './vault.ts';

/** A pack as an artifact, which unlike a cache entry crosses branches and is not evicted. */
const Backup = z.object({ manifest: z.string(), pack: z.string() });

/** Sealed under the artifact's name, so it cannot pass for another suite's, pull request's or commit's. */
const Manifest = z.object({ sha: z.string(), digest: z.string() });

/** So that a stray artifact with our name does not hide the real one. */
const MOST_TRIED = 3;

const artifactName = (suiteId: string, place: Place): string => `${nameOf(suiteId, place, 'pack')}.json.gz`;

export async function uploadBackup({ services, suiteId, keys }: Vault, place: Place, content: Pack): Promise<boolean> {
  const name = artifactName(suiteId, place);
  const pack = JSON.stringify(content);
  const manifest = seal(name, { sha: services.context.sha, digest: sha256(pack) }, keys);
  const id = await services.transfer('artifact', 'upload the journals as an artifact', (courier) =>
    courier.run('uploadArtifact', name, JSON.stringify({ manifest, pack })),
  );
  return id !== FAILED;
}

export async function downloadBackup(vault: Vault, of: Pull | { branch: string }): Promise<Pack | undefined | Failed> {
  const { services, suiteId } = vault;
  if (!services.context.hasArtifacts) return undefined;
  const name = artifactName(suiteId, 'branch' in of ? of : { pull: of.number });
  const artifacts = await services.rest('look for artifacts', 'actions: read', (api) =>
    'branch' in of ? artifactsOfBranch(api, name, of.branch) : artifactsOfPull(api, name, of),
  );
  if (artifacts === FAILED) return FAILED;
  for (const artifact of artifacts.slice(0, MOST_TRIED)) {
    const file = await services.transfer('artifact', 'download an artifact', (courier) =>
      courier.run('downloadArtifact', artifact, services.findBy(artifact.runId)),
    );
    if (file === FAILED) return FAILED;
    const opened = 'text' in file ? open(vault, name, file.text, artifact.sha) : file;
    if ('content' in opened) return opened.content;
    services.patience.complain(`use the artifact ${name}`, opened.rejected);
  }
  return undefined;
}

function open({ keys }: Vault, name: string, text: string, sha: string): { content: Pack } | { rejected: string } {
  const backup = parseJson(text, Backup);
  if ('rejected' in backup) return backup;
  const manifest = unseal(name, backup.content.manifest, keys, Manifest);
  if ('rejected' in manifest) return manifest;
  if (manifest.content.sha !== sha) return { rejected: 'it was signed for another commit' };
  if (manifest.content.digest !== sha256(backup.content.pack)) return { rejected: 'it has been edited' };
  return parseJson(backup.content.pack, Pack);
}
