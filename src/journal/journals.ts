import { createHmac, randomBytes } from 'node:crypto';
import { messageOf } from '../vocabulary/errors.ts';
import { Recording, type StepRecording } from '../vocabulary/recordings.ts';
import { seal, unseal } from './envelope.ts';
import { sha256 } from './hash.ts';
import type { Keys } from './keys.ts';
import { MAX_JOURNAL_BYTES, type Shelf } from './shelf.ts';
import { StepIndex } from './step-index.ts';

interface Found {
  recording?: Recording;
  /** Why the journal on the shelf is not used, such as "it is cut short or damaged". */
  rejected?: string;
}

const DIGEST_LENGTH = 32;

/** The verified view of a shelf. Each journal is read and verified once. */
export class Journals {
  readonly #shelf: Shelf;
  readonly #keys: Keys;
  readonly #found = new Map<string, Found>();
  #listed = false;
  #index?: StepIndex;

  constructor(shelf: Shelf, keys: Keys) {
    this.#shelf = shelf;
    this.#keys = keys;
  }

  /** `{}` when there is none. */
  read(id: string): Found {
    const found = this.#found.get(id) ?? this.#verify(id);
    this.#found.set(id, found);
    return found;
  }

  /** Does nothing without a private key. When it throws, the earlier journal is still whole. */
  async write(id: string, recording: Recording): Promise<void> {
    if (!this.#keys.privateKey) return;
    const text = seal(id, recording, this.#keys);
    if (Buffer.byteLength(text) > MAX_JOURNAL_BYTES) {
      throw new Error('The journal would be larger than the limit of 1 MB. Split the test up.');
    }
    await this.#shelf.write(id, text);
    this.#found.set(id, { recording });
    this.#index?.addSteps(recording);
  }

  /** Every journal that verifies, with those that this run has written. */
  all(): Recording[] {
    if (!this.#listed) for (const id of this.#shelf.ids()) this.read(id);
    this.#listed = true;
    return [...this.#found.values()].flatMap(({ recording }) => recording ?? []);
  }

  /** The journal that was last written from this file, under whatever hash. */
  latestOf(test: string): Recording | undefined {
    return this.#indexed().latestOf(test);
  }

  /** A recording by the model of a step with these words, on this route, in any test. */
  paidFor(words: string, route: string): StepRecording | undefined {
    return this.#indexed().paidFor(words, route);
  }

  /** Keyed for a secret, so that readers of a journal cannot try guesses. With no private key, it matches nothing. */
  digest(value: string, isSecret: boolean): string {
    if (!isSecret) return sha256(value).slice(0, DIGEST_LENGTH);
    const key = this.#keys.privateKey ?? randomBytes(32);
    return createHmac('sha256', key).update(value).digest('hex').slice(0, DIGEST_LENGTH);
  }

  /** Built on the first miss, so that a run of hits reads only its own journals. */
  #indexed(): StepIndex {
    this.#index ??= new StepIndex(this.all());
    return this.#index;
  }

  #verify(id: string): Found {
    let text: string | undefined;
    try {
      text = this.#shelf.read(id);
    } catch (error) {
      // A code says as much as the system's message, which holds a path of this machine.
      return { rejected: `it cannot be read (${(error as NodeJS.ErrnoException).code ?? messageOf(error)})` };
    }
    if (text === undefined) return {};
    const opened = unseal(id, text, this.#keys, Recording);
    return 'content' in opened ? { recording: opened.content } : opened;
  }
}
