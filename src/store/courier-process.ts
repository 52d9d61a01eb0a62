import { messageOf } from '../vocabulary/errors.ts';
import { downloadArtifact, listArtifacts, uploadArtifact } from './artifact-errands.ts';
import { overhear, restoreEntry, saveEntry } from './cache-errands.ts';

const errands = {
  restoreEntry,
  saveEntry,
  uploadArtifact,
  listArtifacts,
  downloadArtifact,
  async load(client: 'cache' | 'artifact'): Promise<void> {
    await (client === 'cache' ? import('@actions/cache') : import('@actions/artifact'));
  },
};

export type Errands = typeof errands;
export type Request = { id: number; errand: keyof Errands; args: unknown[] };
export type Reply = { id: number; value?: unknown; error?: string };

/** The far end of a `Courier`. */
export function serveErrands(): void {
  process.stdout.write = (chunk: unknown) => {
    overhear(String(chunk));
    return true;
  };
  // A cancelled job still saves what it has recorded, so this process lives exactly as long as its parent needs it.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ id, errand, args }: Request) => {
    const run = errands[errand] as (...args: unknown[]) => Promise<unknown>;
    const reply: Reply = await run(...args).then(
      (value) => ({ id, value }),
      (error) => ({ id, error: messageOf(error) }),
    );
    process.send?.(reply);
  });
}
