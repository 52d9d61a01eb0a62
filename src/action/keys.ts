import { sha256 } from '../journal/hash.ts';
import { type Keys, keysFromPublic, keysFromSecret, publicKeyText } from '../journal/keys.ts';

interface Given {
  signingKey?: string;
  verifyKey?: string;
  apiKey?: string;
}

/** The signing key comes first, then the verify key, then one derived from the API key. */
export async function chooseKeys(given: Given, warn: (message: string) => void): Promise<Keys | undefined> {
  const { signingKey, verifyKey, apiKey } = given;
  const secret = signingKey ?? (apiKey && `derived from the API key ${sha256(apiKey)}`);
  const pair = secret ? await keysFromSecret(secret) : undefined;
  const half = verifyKey ? await keysFromPublic(verifyKey) : undefined;
  if (!pair || !half || publicKeyText(pair) === publicKeyText(half)) return pair ?? half;
  if (!signingKey) return half;
  warn(`The input "verify-key" is not the signing key's, so forks cannot replay. Set it to ${publicKeyText(pair)}.`);
  return pair;
}
