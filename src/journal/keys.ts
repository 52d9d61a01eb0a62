import sodium from 'libsodium-wrappers';
import { SetupError } from '../vocabulary/errors.ts';

/** An Ed25519 pair. With the public half alone, journals are replayed and none is written. */
export interface Keys {
  publicKey: Uint8Array;
  privateKey?: Uint8Array;
}

const SHORTEST_SECRET = 32;

/** Space round the secret is left out, since a pasted one often ends in a line break. */
export async function keysFromSecret(text: string): Promise<Keys> {
  const secret = text.trim();
  if (secret.length < SHORTEST_SECRET) {
    throw new SetupError(
      `The signing key has ${secret.length} characters. Expected ${SHORTEST_SECRET} or more: "rote keygen" makes one.`,
    );
  }
  await sodium.ready;
  const seed = sodium.crypto_generichash(
    sodium.crypto_sign_SEEDBYTES,
    Buffer.from(`rote signing key\n${secret}`),
    null,
  );
  const { publicKey, privateKey } = sodium.crypto_sign_seed_keypair(seed);
  return { publicKey, privateKey };
}

export async function keysFromPublic(text: string): Promise<Keys> {
  const hex = /^rote-verify-([0-9a-f]{64})$/.exec(text.trim())?.[1];
  // The value is not shown, because the likeliest mistake is to give the signing key here.
  if (!hex) {
    throw new SetupError(
      'The verify key is not valid. Expected "rote-verify-" and 64 hex digits, as "rote keygen" prints.',
    );
  }
  await sodium.ready;
  return { publicKey: sodium.from_hex(hex) };
}

export const publicKeyText = ({ publicKey }: Keys): string => `rote-verify-${Buffer.from(publicKey).toString('hex')}`;
