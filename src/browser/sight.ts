// Looking for controls across frames, and aiming at them.
import type { Frame } from 'playwright';
import type { Aim, Point } from '../page/aim.ts';
import type { Bridged, Sighting } from '../page/api.ts';
import type { Use } from '../page/uses.ts';
import type { Fingerprint, Query } from '../vocabulary/targets.ts';
import type { Session } from './session.ts';

export interface Spot extends Sighting {
  frame: Frame;
  aim?: Aim;
}

export interface Found {
  reading: number;
  total: number;
  spots: Spot[];
}

async function isFrameVisible(frame: Frame): Promise<boolean> {
  const parent = frame.parentFrame();
  if (!parent) return true;
  const isVisible = await frame
    .frameElement()
    .then((holder) => holder.evaluate((element) => (globalThis as Bridged).__rote.isVisible(element as Element)))
    .catch(() => false);
  return isVisible && isFrameVisible(parent);
}

/** Asks every frame, and keeps the answers that `matters` picks from frames that can be seen. */
export async function askFrames<Answer>(
  frames: Frame[],
  ask: (frame: Frame) => Promise<Answer | undefined>,
  matters: (answer: Answer) => boolean,
): Promise<{ frame: Frame; answer: Answer }[]> {
  const answers = await Promise.all(
    frames.map(async (frame) => {
      const answer = await ask(frame);
      return answer !== undefined && matters(answer) && (await isFrameVisible(frame)) ? [{ frame, answer }] : [];
    }),
  );
  return answers.flat();
}

export async function look(
  session: Session,
  readings: Query[],
  use: Use,
  options: { aim: boolean; like?: Fingerprint; mainOnly?: boolean },
): Promise<Found> {
  const frames = session.framesFor(readings).slice(0, options.mainOnly ? 1 : undefined);
  const like = options.like && { name: options.like.name, row: options.like.row };
  const filled = session.filled(readings);
  const answers = await askFrames(
    frames,
    (frame) => session.ask(frame, 'look', filled, use, { aim: options.aim && frames.length === 1, like }),
    ({ total }) => total > 0,
  );
  const reading = Math.min(...answers.map(({ answer }) => answer.reading));
  const best = answers.filter(({ answer }) => answer.reading === reading);
  return {
    reading,
    total: best.reduce((sum, { answer }) => sum + answer.total, 0),
    spots: best.flatMap(({ frame, answer }) =>
      answer.sightings.map((sighting) => ({ ...sighting, frame, aim: answer.aim })),
    ),
  };
}

export async function candidatesFor(
  session: Session,
  places: Query['places'],
  use: Use,
  near: Fingerprint['at'],
): Promise<Spot[]> {
  const filled = places && session.filled(places);
  const answers = await askFrames(
    session.framesFor(places ?? []),
    (frame) => session.ask(frame, 'candidates', filled, use, near),
    (sightings) => sightings.length > 0,
  );
  return answers.flatMap(({ frame, answer }) => answer.map((sighting) => ({ ...sighting, frame })));
}

async function aimOutOf(session: Session, frame: Frame, aim: Aim): Promise<Aim> {
  const parent = frame.parentFrame();
  if (!parent || !('point' in aim)) return aim;
  const holder = await frame.frameElement();
  const outer = await holder.evaluate(
    (element, point: Point) => (globalThis as Bridged).__rote.aimThrough(element as Element, point),
    aim.point,
  );
  // The browser routes input to a frame by what it last drew.
  await Promise.all([session.ask(parent, 'nextFrame'), session.ask(frame, 'nextFrame')]);
  return aimOutOf(session, parent, outer);
}

/** The point in the window at which input reaches the control. Undefined if it has left the page. */
export async function aimAt(session: Session, spot: Spot, use: Use): Promise<Aim | undefined> {
  const aim = spot.aim ?? (await session.ask(spot.frame, 'aim', spot.ref, use));
  return aim && aimOutOf(session, spot.frame, aim).catch(() => undefined);
}
