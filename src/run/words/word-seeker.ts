import type { Attempt } from '../../browser/calm.ts';
import type { Seeker } from '../../browser/reach.ts';
import type { Session } from '../../browser/session.ts';
import { type Found, look, type Spot } from '../../browser/sight.ts';
import { describeControl, describeTarget, nearest, quoted } from '../../browser/wording.ts';
import { shorten } from '../../page/phrases.ts';
import type { Use } from '../../page/uses.ts';
import { Undecided } from '../../vocabulary/errors.ts';
import { plainestReading } from '../../vocabulary/readings.ts';
import type { Target } from '../../vocabulary/targets.ts';
import { portableSpots, targetAt } from '../prints.ts';

/** Completes a message about a control that is missing. */
export async function nearestControls(session: Session, wanted: string | undefined): Promise<string> {
  const frames = session.framesFor([]);
  const names = (await Promise.all(frames.map((frame) => session.ask(frame, 'controlNames')))).flatMap(
    (found) => found ?? [],
  );
  const { redactor } = session.rules.variables;
  const near = wanted ? nearest(session.filled(wanted), names, 4).map((name) => redactor.redact(name)) : [];
  return near.length > 0 ? ` The nearest are ${near.map((name) => quoted(shorten(name, 60))).join(', ')}.` : '';
}

/**
 * A page may be still and yet say that it is at work, as when a worker does the loading.
 * Ask before the last look, or the work may end between the two.
 */
export const hasWaitedEnough = async (session: Session, settledForMs: number, patienceMs: number): Promise<boolean> =>
  settledForMs >= patienceMs && (await session.ask(session.page.mainFrame(), 'health')) === 'well';

/** Finds the one control that a step's words name. A tie is never broken. */
export class WordSeeker implements Seeker {
  /** With the reading that served and the control's fingerprint, once it is confirmed. */
  target: Target;
  readonly #session: Session;
  readonly #patienceMs: number;
  #found?: Found;

  /** `patienceMs` is how long a settled page may lack the control. */
  constructor(session: Session, target: Target, patienceMs: number) {
    [this.#session, this.target, this.#patienceMs] = [session, target, patienceMs];
  }

  async seek({ settledForMs }: Attempt, use: Use, aim: boolean): Promise<Spot | undefined> {
    const isLastLook = await hasWaitedEnough(this.#session, settledForMs ?? -1, this.#patienceMs);
    this.#found = await look(this.#session, this.target.readings, use, { aim });
    const { total, spots } = this.#found;
    if (total === 1) return portableSpots(spots, this.#session)[0];
    if (settledForMs === undefined) return undefined;
    if (total > 1 || isLastLook) throw await this.explain();
    return undefined;
  }

  async confirm(spot: Spot): Promise<void> {
    this.target = await targetAt(this.#session, spot, this.target.readings[this.#found?.reading ?? 0] ?? {});
  }

  async explain(): Promise<Error> {
    const { total = 0, spots = [] } = this.#found ?? {};
    const expected = `Expected one ${describeTarget(this.target)}.`;
    if (total === 0)
      return new Undecided(
        `${expected} Found none.${await nearestControls(this.#session, plainestReading(this.target).name)}`,
      );
    const listed = spots.slice(0, 4).map(({ print }) => describeControl(print));
    return new Undecided(
      `${expected} Found ${total}: ${listed.join(', ')}${total > 4 ? ' and more' : ''}. Say which, by its row, section or position.`,
    );
  }
}
