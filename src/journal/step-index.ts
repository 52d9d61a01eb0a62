import type { Recording, StepRecording } from '../vocabulary/recordings.ts';

const keyOf = (words: string, route: string): string => `${route}\n${words}`;

/** Finds recordings by something other than their test hash. */
export class StepIndex {
  readonly #byTest = new Map<string, Recording>();
  readonly #byWords = new Map<string, StepRecording>();

  constructor(recordings: Recording[]) {
    for (const recording of recordings.toSorted((a, b) => a.savedAt.localeCompare(b.savedAt))) {
      if (!recording.isDraft) this.#byTest.set(recording.test, recording);
      this.addSteps(recording);
    }
  }

  /** Only what the model was paid for is worth sharing: words find their own way for nothing. */
  addSteps({ steps }: Recording): void {
    for (const step of steps) {
      if (step.variants.some(({ by }) => by === 'model')) this.#byWords.set(keyOf(step.words, step.route), step);
    }
  }

  latestOf(test: string): Recording | undefined {
    return this.#byTest.get(test);
  }

  paidFor(words: string, route: string): StepRecording | undefined {
    return this.#byWords.get(keyOf(words, route));
  }
}
