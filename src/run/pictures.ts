import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { takePicture } from '../browser/picture.ts';
import type { Spot } from '../browser/sight.ts';
import { messageOf } from '../vocabulary/errors.ts';
import type { Stage } from './stage.ts';

/** Gives the picture's path. A picture that cannot be taken or kept changes no verdict. */
export async function savePicture({ run, session }: Stage, outlined?: Spot): Promise<string | undefined> {
  const folder = run.settings.screenshotDir;
  const picture = folder && (await takePicture(session, outlined));
  if (!folder || !picture) return undefined;
  const path = join(folder, `${randomUUID()}.jpg`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(path, picture);
    return path;
  } catch (error) {
    run.warn(`A screenshot could not be saved: ${messageOf(error)}`);
    return undefined;
  }
}
