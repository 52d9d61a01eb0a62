import sodium from 'libsodium-wrappers';
import type { Keys } from './keys.ts';
import { MAX_JOURNAL_BYTES } from './shelf.ts';

export const FORMAT = 1;

interface Envelope {
  format: number;
  id: string;
  signature: string;
  content: unknown;
}

interface Schema<Content> {
  safeParse(value: unknown): { success: true; data: Content } | { success: false };
}

const EDITED = 'its signature does not match: it was edited, or signed with another key';

const signedBytes = (id: string, content: unknown): Uint8Array =>
  Buffer.from(JSON.stringify(['rote', FORMAT, id, content]));

/** One line of JSON, signed over the format version, the id and the content. */
export function seal(id: string, content: unknown, { privateKey }: Keys): string {
  if (!privateKey) throw new Error('Nothing can be signed with a verify key alone.');
  const signature = sodium.crypto_sign_detached(signedBytes(id, content), privateKey, 'hex');
  return `${JSON.stringify({ format: FORMAT, id, signature, content } satisfies Envelope)}\n`;
}

/** The reason for a rejection quotes nothing from the text, which anyone may have written. */
export function unseal<Content>(
  id: string,
  text: string,
  keys: Keys,
  schema: Schema<Content>,
  maxBytes = MAX_JOURNAL_BYTES,
): { content: Content } | { rejected: string } {
  if (Buffer.byteLength(text) > maxBytes)
    return { rejected: `it is larger than the limit of ${maxBytes / 2 ** 20} MB` };
  const envelope = parseEnvelope(text);
  if (!envelope) return { rejected: 'it is cut short or damaged' };
  if (envelope.format > FORMAT) return { rejected: `it has format ${envelope.format}, which needs a newer Rote` };
  if (!isAuthentic(envelope, text, keys)) return { rejected: EDITED };
  if (envelope.id !== id) return { rejected: 'it was signed for another test' };
  const parsed = schema.safeParse(envelope.content);
  return parsed.success ? { content: parsed.data } : { rejected: 'it holds something that this Rote cannot read' };
}

function parseEnvelope(text: string): Envelope | undefined {
  try {
    const { format, id, signature, content } = JSON.parse(text);
    const isWhole = Number.isInteger(format) && typeof id === 'string' && typeof signature === 'string';
    return isWhole ? { format, id, signature, content } : undefined;
  } catch {
    return undefined;
  }
}

function isAuthentic(envelope: Envelope, text: string, { publicKey }: Keys): boolean {
  const { format, id, signature, content } = envelope;
  if (format !== FORMAT || !/^[0-9a-f]{128}$/.test(signature)) return false;
  try {
    // JSON has several spellings of one value, and only the one that was signed counts.
    if (JSON.stringify(envelope) !== text.trimEnd()) return false;
    return sodium.crypto_sign_verify_detached(sodium.from_hex(signature), signedBytes(id, content), publicKey);
  } catch {
    // Content nested deeply enough overflows the stack of JSON.stringify.
    return false;
  }
}
