import {
  SetupError
} from "./shared-vocabulary-errors.js";

// src/journal/keys.ts
import sodium from "./vendor/libsodium-wrappers.js";
var SHORTEST_SECRET = 32;
async function keysFromSecret(text) {
  const secret = text.trim();
  if (secret.length < SHORTEST_SECRET) {
    throw new SetupError(
      `The signing key has ${secret.length} characters. Expected ${SHORTEST_SECRET} or more: "rote keygen" makes one.`
    );
  }
  await sodium.ready;
  const seed = sodium.crypto_generichash(
    sodium.crypto_sign_SEEDBYTES,
    Buffer.from(`rote signing key
${secret}`),
    null
  );
  const { publicKey, privateKey } = sodium.crypto_sign_seed_keypair(seed);
  return { publicKey, privateKey };
}
async function keysFromPublic(text) {
  const hex = /^rote-verify-([0-9a-f]{64})$/.exec(text.trim())?.[1];
  if (!hex) {
    throw new SetupError(
      'The verify key is not valid. Expected "rote-verify-" and 64 hex digits, as "rote keygen" prints.'
    );
  }
  await sodium.ready;
  return { publicKey: sodium.from_hex(hex) };
}
var publicKeyText = ({ publicKey }) => `rote-verify-${Buffer.from(publicKey).toString("hex")}`;

export {
  keysFromSecret,
  keysFromPublic,
  publicKeyText
};
