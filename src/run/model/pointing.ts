// From a part that the model pointed at to a target that a journal can keep.
import type { Session } from '../../browser/session.ts';
import { look, type Spot } from '../../browser/sight.ts';
import { isRecorded, recognise } from '../../heal/rules.ts';
import { Refused } from '../../model/reply.ts';
import type { Errand } from '../../page/locate.ts';
import type { Use } from '../../page/uses.ts';
import type { Place, Query, Target } from '../../vocabulary/targets.ts';
import { portableQuery, portableSpots, targetAt, targetFor } from '../prints.ts';
import type { RecordingSeeker } from '../recorder.ts';
import type { Adviser } from './talk.ts';
import { LookAgain, type Pointed } from './view.ts';

export async function spotOf(session: Session, { home: frame, ref, id }: Pointed): Promise<Spot> {
  const sighting = await session.ask(frame, 'sight', ref);
  if (!sighting) throw new LookAgain(`Ref ${id} is no longer on the page.`);
  return portableSpots([{ ...sighting, frame }], session)[0] as Spot;
}

export async function queryAt(
  adviser: Adviser,
  { home, ref, id }: Pointed,
  as: Errand['as'],
  expected: string[] = [],
): Promise<Query> {
  const { session } = adviser.scene;
  const query = await session.ask(home, 'locate', ref, {
    as,
    step: adviser.fill(adviser.step),
    expected: expected.map(adviser.fill),
  });
  if (!query) throw new Refused(`Ref ${id} cannot be read that way. Point at the part around it, or at one inside it.`);
  return portableQuery(query, session);
}

export const asPlaces = ({ places = [], ...thing }: Query): Place[] => [{ ...thing, relation: 'in' }, ...places];

/** Holds on to the very element that the model pointed at. */
export class PointedSeeker implements RecordingSeeker {
  target: Target = { readings: [{}] };
  readonly #adviser: Adviser;
  readonly #part: Pointed;

  constructor(adviser: Adviser, part: Pointed) {
    [this.#adviser, this.#part] = [adviser, part];
  }

  seek(): Promise<Spot> {
    return spotOf(this.#adviser.scene.session, this.#part);
  }

  /** By its name if a replay would find it so, and else by its place in the markup. */
  async confirm(spot: Spot, use: Use): Promise<void> {
    const { session } = this.#adviser.scene;
    const named = await targetFor(session, spot, use);
    const { spots } = await look(session, named.readings, use, { aim: false, like: session.filled(spot.print) });
    const isFound = isRecorded(named) && recognise(named, portableSpots(spots, session))?.ref === spot.ref;
    this.target = isFound ? named : await targetAt(session, spot, await queryAt(this.#adviser, this.#part, 'control'));
  }

  async explain(): Promise<Error> {
    return new LookAgain(`Ref ${this.#part.id} is no longer on the page.`);
  }
}
