// Which recordings a test's steps may use, and what is saved when it ends.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { draftId, testHash } from '../journal/hash.ts';
import type { Test } from '../suite/test.ts';
import { messageOf } from '../vocabulary/errors.ts';
import type { Recording, StepRecording, Variant } from '../vocabulary/recordings.ts';
import type { Fingerprint } from '../vocabulary/targets.ts';
import type { Hold } from './replay/replay-action.ts';
import type { Run } from './stage.ts';

export interface Recall {
  variants: Variant[];
  hold: Hold;
}

const MOST_CLOCKS = 20;
const ENTERS_DATA = /^(fill|select|check|uncheck|upload|request|open)$/;
const entered = (steps: StepRecording[]): string =>
  JSON.stringify(
    steps
      .flatMap(({ variants }) => variants[0]?.moves ?? [])
      .flatMap((move) =>
        'action' in move && ENTERS_DATA.test(move.action.do)
          ? [{ ...move.action, target: undefined, everyKey: undefined }]
          : [],
      ),
  );

export class Memory {
  /** The verified journal of this very test. */
  readonly own?: Recording;
  readonly rejected?: string;
  readonly missReason?: string;
  /** The steps so far, as a journal would keep them. */
  readonly steps: StepRecording[] = [];
  readonly #run: Run;
  readonly #test: Test;
  readonly #hash: string;
  /** This file's journal from before it was edited. */
  readonly #earlier?: Recording;
  #nextEarlier = 0;

  constructor(run: Run, test: Test) {
    [this.#run, this.#test] = [run, test];
    const { journals, settings } = run;
    this.#hash = testHash(test, settings.viewport);
    if (!journals) return;
    if (settings.cache === 'refresh') {
      this.missReason = 'refresh asked for';
      return;
    }
    ({ recording: this.own, rejected: this.rejected } = journals.read(this.#hash));
    for (const clock of this.own?.clocks ?? []) run.knownClocks.add(clock);
    if (this.own) return;
    this.#earlier = journals.latestOf(test.path);
    this.missReason = this.rejected
      ? `signature rejected: ${this.rejected}`
      : this.#earlier
        ? 'edited step'
        : 'new test';
  }

  recall(words: string, route: string): Recall | undefined {
    const { journals, settings } = this.#run;
    if (!journals || settings.cache === 'refresh') return undefined;
    const own = this.own?.steps[this.steps.length];
    if (own?.variants.length) return { variants: own.variants, hold: 'firm' };
    const before = this.#earlier?.steps ?? [];
    const index = before.findIndex(
      (step, at) => at >= this.#nextEarlier && step.words === words && step.route === route,
    );
    const earlier = before[index];
    if (earlier) {
      this.#nextEarlier = index + 1;
      // With other data entered before it, the same click may rightly send something else.
      return {
        variants: earlier.variants,
        hold: entered(before.slice(0, index)) === entered(this.steps) ? 'firm' : 'writes may differ',
      };
    }
    const paidFor = journals.paidFor(words, route);
    return paidFor && { variants: paidFor.variants.filter(({ by }) => by === 'model'), hold: 'borrowed' };
  }

  async savePassed(durationMs: number, met: string[]): Promise<void> {
    const { own } = this;
    const hasMoved = own && own.test !== this.#test.path && !existsSync(resolve(this.#run.settings.cwd, own.test));
    const clocks = [...new Set([...(own?.clocks ?? []), ...met])].slice(-MOST_CLOCKS);
    if (own && !hasMoved && isSame([own.steps, own.clocks ?? []], [this.steps, clocks])) return;
    await this.#save(this.#hash, this.steps, { durationMs, clocks: clocks.length > 0 ? clocks : undefined });
  }

  /** Keeps the first steps, which a check has verified, if the model was paid for any of them. */
  async saveDraft(count: number): Promise<void> {
    await this.#save(draftId(this.#hash), this.steps.slice(0, count), { durationMs: 0, isDraft: true });
  }

  async #save(
    id: string,
    steps: StepRecording[],
    rest: Pick<Recording, 'durationMs' | 'clocks' | 'isDraft'>,
  ): Promise<void> {
    const { journals, warn } = this.#run;
    const recording = {
      test: this.#test.path,
      savedAt: new Date().toISOString(),
      steps: withoutLateSecrets(steps, this.#run),
      ...rest,
    };
    await journals
      ?.write(id, recording)
      .catch((error: unknown) => warn(`The journal of ${this.#test.path} was not saved: ${messageOf(error)}`));
  }
}

/** A text that was seen beside a control may have become a secret only when a later step stored it. */
function withoutLateSecrets(steps: StepRecording[], { settings }: Run): StepRecording[] {
  const { redactor } = settings.variables;
  const blank = (_: string, value: unknown): unknown =>
    typeof value === 'string' && redactor.holdsSecret(value) ? '' : value;
  const clean = ({ role, tag, type, path, ...seen }: Fingerprint): Fingerprint => ({
    ...JSON.parse(JSON.stringify(seen, blank)),
    role,
    tag,
    type,
    path,
  });
  return JSON.parse(JSON.stringify(steps, (key, value) => (key === 'print' && value ? clean(value) : value)));
}

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);
