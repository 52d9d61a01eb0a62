import {
  MAX_JOURNAL_BYTES
} from "./shared-journal-shelf.js";
import {
  Recording
} from "./shared-vocabulary-effects.js";
import {
  sha256
} from "./shared-journal-hash.js";
import {
  messageOf
} from "./shared-vocabulary-errors.js";

// src/journal/journals.ts
import { createHmac, randomBytes } from "node:crypto";

// src/journal/envelope.ts
import sodium from "./vendor/libsodium-wrappers.js";
var FORMAT = 1;
var EDITED = "its signature does not match: it was edited, or signed with another key";
var signedBytes = (id, content) => Buffer.from(JSON.stringify(["rote", FORMAT, id, content]));
function seal(id, content, { privateKey }) {
  if (!privateKey) throw new Error("Nothing can be signed with a verify key alone.");
  const signature = sodium.crypto_sign_detached(signedBytes(id, content), privateKey, "hex");
  return `${JSON.stringify({ format: FORMAT, id, signature, content })}
`;
}
function unseal(id, text, keys, schema, maxBytes = MAX_JOURNAL_BYTES) {
  if (Buffer.byteLength(text) > maxBytes)
    return { rejected: `it is larger than the limit of ${maxBytes / 2 ** 20} MB` };
  const envelope = parseEnvelope(text);
  if (!envelope) return { rejected: "it is cut short or damaged" };
  if (envelope.format > FORMAT) return { rejected: `it has format ${envelope.format}, which needs a newer Rote` };
  if (!isAuthentic(envelope, text, keys)) return { rejected: EDITED };
  if (envelope.id !== id) return { rejected: "it was signed for another test" };
  const parsed = schema.safeParse(envelope.content);
  return parsed.success ? { content: parsed.data } : { rejected: "it holds something that this Rote cannot read" };
}
function parseEnvelope(text) {
  try {
    const { format, id, signature, content } = JSON.parse(text);
    const isWhole = Number.isInteger(format) && typeof id === "string" && typeof signature === "string";
    return isWhole ? { format, id, signature, content } : void 0;
  } catch {
    return void 0;
  }
}
function isAuthentic(envelope, text, { publicKey }) {
  const { format, id, signature, content } = envelope;
  if (format !== FORMAT || !/^[0-9a-f]{128}$/.test(signature)) return false;
  try {
    if (JSON.stringify(envelope) !== text.trimEnd()) return false;
    return sodium.crypto_sign_verify_detached(sodium.from_hex(signature), signedBytes(id, content), publicKey);
  } catch {
    return false;
  }
}

// src/journal/step-index.ts
var keyOf = (words, route) => `${route}
${words}`;
var StepIndex = class {
  #byTest = /* @__PURE__ */ new Map();
  #byWords = /* @__PURE__ */ new Map();
  constructor(recordings) {
    for (const recording of recordings.toSorted((a, b) => a.savedAt.localeCompare(b.savedAt))) {
      if (!recording.isDraft) this.#byTest.set(recording.test, recording);
      this.addSteps(recording);
    }
  }
  /** Only what the model was paid for is worth sharing: words find their own way for nothing. */
  addSteps({ steps }) {
    for (const step of steps) {
      if (step.variants.some(({ by }) => by === "model")) this.#byWords.set(keyOf(step.words, step.route), step);
    }
  }
  latestOf(test) {
    return this.#byTest.get(test);
  }
  paidFor(words, route) {
    return this.#byWords.get(keyOf(words, route));
  }
};

// src/journal/journals.ts
var DIGEST_LENGTH = 32;
var Journals = class {
  #shelf;
  #keys;
  #found = /* @__PURE__ */ new Map();
  #listed = false;
  #index;
  constructor(shelf, keys) {
    this.#shelf = shelf;
    this.#keys = keys;
  }
  /** `{}` when there is none. */
  read(id) {
    const found = this.#found.get(id) ?? this.#verify(id);
    this.#found.set(id, found);
    return found;
  }
  /** Does nothing without a private key. When it throws, the earlier journal is still whole. */
  async write(id, recording) {
    if (!this.#keys.privateKey) return;
    const text = seal(id, recording, this.#keys);
    if (Buffer.byteLength(text) > MAX_JOURNAL_BYTES) {
      throw new Error("The journal would be larger than the limit of 1 MB. Split the test up.");
    }
    await this.#shelf.write(id, text);
    this.#found.set(id, { recording });
    this.#index?.addSteps(recording);
  }
  /** Every journal that verifies, with those that this run has written. */
  all() {
    if (!this.#listed) for (const id of this.#shelf.ids()) this.read(id);
    this.#listed = true;
    return [...this.#found.values()].flatMap(({ recording }) => recording ?? []);
  }
  /** The journal that was last written from this file, under whatever hash. */
  latestOf(test) {
    return this.#indexed().latestOf(test);
  }
  /** A recording by the model of a step with these words, on this route, in any test. */
  paidFor(words, route) {
    return this.#indexed().paidFor(words, route);
  }
  /** Keyed for a secret, so that readers of a journal cannot try guesses. With no private key, it matches nothing. */
  digest(value, isSecret) {
    if (!isSecret) return sha256(value).slice(0, DIGEST_LENGTH);
    const key = this.#keys.privateKey ?? randomBytes(32);
    return createHmac("sha256", key).update(value).digest("hex").slice(0, DIGEST_LENGTH);
  }
  /** Built on the first miss, so that a run of hits reads only its own journals. */
  #indexed() {
    this.#index ??= new StepIndex(this.all());
    return this.#index;
  }
  #verify(id) {
    let text;
    try {
      text = this.#shelf.read(id);
    } catch (error) {
      return { rejected: `it cannot be read (${error.code ?? messageOf(error)})` };
    }
    if (text === void 0) return {};
    const opened = unseal(id, text, this.#keys, Recording);
    return "content" in opened ? { recording: opened.content } : opened;
  }
};

export {
  seal,
  unseal,
  Journals
};
