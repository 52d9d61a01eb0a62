import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { readUnpacked } from './limits.ts';

export type Fetched = { text: string } | { rejected: string };

/** The client returns the same for an outage as for a miss, and only its log tells them apart. */
const COMPLAINT = /^(?:::(?:warning|error)::|(?=Failed to |Cache \w+ skipped))(.+)/;

const complaints = new AsyncLocalStorage<string[]>();

/** Takes what the clients print. */
export function overhear(line: string): void {
  const complaint = COMPLAINT.exec(line)?.[1];
  if (complaint) complaints.getStore()?.push(complaint.replace(/^Failed to (restore|save): |%0A.*/g, ''));
}

/** Runs a call to the client. If it comes back empty-handed and complained, the complaint is thrown. */
async function succeeds(call: (client: typeof import('@actions/cache')) => Promise<boolean>): Promise<boolean> {
  const client = await import('@actions/cache');
  if (!client.isFeatureAvailable()) throw new Error('this runner has no cache service');
  const heard: string[] = [];
  const succeeded = await complaints.run(heard, () => call(client));
  if (!succeeded && heard.length > 0) throw new Error(heard.at(-1));
  return succeeded;
}

/** An entry's version includes its path, so each series of entries has one fixed file name. */
const fileOf = (series: string): string => `${series}.json`;

/** The newest entry of a series. */
export async function restoreEntry(series: string): Promise<Fetched | undefined> {
  const prefix = `${series}-`;
  const found = await succeeds(async ({ restoreCache }) => {
    return (await restoreCache([fileOf(series)], prefix, [prefix], {}, true)) !== undefined;
  });
  if (!found) return undefined;
  const file = await readUnpacked(fileOf(series));
  return 'rejected' in file ? file : { text: file.toString() };
}

/** Entries cannot be replaced, so each gets a key of its own. */
export async function saveEntry(series: string, text: string): Promise<void> {
  await rm(fileOf(series), { recursive: true, force: true });
  await writeFile(fileOf(series), text);
  const key = `${series}-${Date.now()}-${randomUUID()}`;
  const saved = await succeeds(async ({ saveCache }) => (await saveCache([fileOf(series)], key, {}, true)) !== -1);
  if (!saved) throw new Error('the service refused the entry');
}
