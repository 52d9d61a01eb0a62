import { newSigningKey } from '../journal/machine-key.ts';
import type { Host } from './host.ts';

/** The keys go to stdout as `name=value` lines for a script, and the advice to stderr. */
export async function keygen({ env, stdout, tell }: Host): Promise<void> {
  const { keysFromSecret, publicKeyText } = await import('../journal/keys.ts');
  const signingKey = env.ROTE_SIGNING_KEY || newSigningKey();
  const verifyKey = publicKeyText(await keysFromSecret(signingKey));
  if (env.ROTE_SIGNING_KEY) {
    tell('This is the verify key of your ROTE_SIGNING_KEY. Unset that to make a new pair.');
  } else {
    tell('Keep the signing key secret, as ROTE_SIGNING_KEY. The verify key is public and goes in the workflow.');
    stdout.write(`signing-key=${signingKey}\n`);
  }
  stdout.write(`verify-key=${verifyKey}\n`);
}
