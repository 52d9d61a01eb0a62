import { mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { FindOptions } from '@actions/artifact';
import { messageOf } from '../vocabulary/errors.ts';
import type { Fetched } from './cache-errands.ts';
import { MOST_BYTES, readUnpacked, TOO_LARGE } from './limits.ts';

const loadClient = async () => (await import('@actions/artifact')).default;

/** Uploads one file as it is, with no zip around it, and gives the artifact's id. A name in `.gz` is compressed. */
export async function uploadArtifact(name: string, text: string): Promise<number | undefined> {
  const client = await loadClient();
  await writeFile(name, name.endsWith('.gz') ? gzipSync(text) : text);
  const upload = async () => (await client.uploadArtifact(name, [name], '.', { skipArchive: true })).id;
  try {
    return await upload();
  } catch (error) {
    // An earlier attempt of this run holds the name.
    if (!messageOf(error).includes('(409)')) throw error;
    await client.deleteArtifact(name);
    return upload();
  }
}

/** This run's artifacts, the newest of each name. */
export async function listArtifacts(): Promise<{ id: number; name: string; bytes: number }[]> {
  const { artifacts } = await (await loadClient()).listArtifacts({ latest: true });
  return artifacts.map(({ id, name, size }) => ({ id, name, bytes: size }));
}

/** The download is never unzipped, so no name inside it can reach a path. Without `findBy` it is of this run. */
export async function downloadArtifact(
  { id, bytes }: { id: number; bytes: number },
  findBy?: FindOptions['findBy'],
): Promise<Fetched> {
  if (bytes > MOST_BYTES) return { rejected: TOO_LARGE };
  const path = await mkdtemp('artifact-');
  await (await loadClient()).downloadArtifact(id, { path, findBy, skipDecompress: true });
  const [name = ''] = await readdir(path);
  const file = await readUnpacked(join(path, name));
  if ('rejected' in file) return file;
  try {
    return { text: gunzipSync(file, { maxOutputLength: MOST_BYTES }).toString() };
  } catch (error) {
    return { rejected: error instanceof RangeError ? TOO_LARGE : 'it is damaged' };
  }
}
