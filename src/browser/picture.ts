import { LATE, within } from '../vocabulary/deadline.ts';
import type { Session } from './session.ts';
import type { Spot } from './sight.ts';

const PATIENCE_MS = 3000;

async function shoot(session: Session, outlined: Pick<Spot, 'frame' | 'ref'> | undefined): Promise<Buffer | undefined> {
  const { redactor } = session.rules.variables;
  const frames = session.framesFor([]);
  const isSplit = (pieces: string[]): boolean =>
    redactor.redact(pieces.join('')) !== pieces.map((piece) => redactor.redact(piece)).join('');
  const blank = async (frame: Spot['frame']): Promise<boolean> => {
    const parts = await session.ask(frame, 'legibleParts');
    const refs = (parts ?? [])
      .filter(([, own, pieces]) => redactor.holdsSecret(own) || isSplit(pieces))
      .map(([ref]) => ref);
    await session.ask(frame, 'decorate', refs, outlined?.frame === frame ? [outlined.ref] : []);
    return parts !== undefined;
  };
  try {
    const isSafe = (await Promise.all(frames.map(blank))).every(Boolean) || redactor.values().length === 0;
    return isSafe ? await session.page.screenshot({ type: 'jpeg', quality: 70, timeout: PATIENCE_MS }) : undefined;
  } finally {
    await Promise.all(frames.map((frame) => session.ask(frame, 'decorate', [], [])));
  }
}

/** A JPEG of the window with secrets blanked. There is none if the page cannot be asked where they are. */
export async function takePicture(
  session: Session,
  outlined?: Pick<Spot, 'frame' | 'ref'>,
): Promise<Buffer | undefined> {
  if (session.tabs.dialog) return undefined;
  const picture = await within(
    PATIENCE_MS,
    shoot(session, outlined).catch(() => undefined),
  );
  return picture === LATE ? undefined : picture;
}
