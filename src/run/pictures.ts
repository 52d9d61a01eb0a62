import { takePicture } from '../browser/picture.ts';
import type { Spot } from '../browser/sight.ts';
import type { Stage } from './stage.ts';

/** Gives the picture's name in the run's album. A picture that cannot be taken or kept changes no verdict. */
export async function savePicture({ run, session }: Stage, outlined?: Spot): Promise<string | undefined> {
  const { album } = run.settings;
  if (!album || album.isFull) return undefined;
  const picture = await takePicture(session, outlined);
  return picture && album.add(picture.toString('base64'));
}
