import { posix } from 'node:path';
import { setSecret } from '@actions/core';
import type { Context } from '../github/context.ts';
import type { Keys } from '../journal/keys.ts';
import type { Job } from '../run/job/settings.ts';
import { hideOwnKeys } from '../run/setting-values.ts';
import type { Settings } from '../run/settings.ts';
import { Album } from '../store/album.ts';
import { SetupError } from '../vocabulary/errors.ts';
import { flagInput, textInput } from './inputs.ts';
import { chooseKeys } from './keys.ts';
import { readSettings } from './settings.ts';

const KEY_ADVICE = 'Set "signing-key" to a secret from "rote keygen", and "verify-key" to its public half for forks.';

/** Turns the inputs into a job, and has the runner mask every secret among them. */
export async function readJob(env: NodeJS.ProcessEnv, { subject }: Context, warn: (message: string) => void) {
  const settings = await readSettings(env);
  const signingKey = textInput('signing-key') ?? (env.ROTE_SIGNING_KEY?.trim() || undefined);
  const { apiKey } = settings.model;
  const { redactor } = settings.variables;
  hideOwnKeys(redactor, {
    ANTHROPIC_API_KEY: apiKey,
    ROTE_SIGNING_KEY: signingKey,
    GITHUB_TOKEN: textInput('github-token'),
  });
  for (const secret of redactor.values()) setSecret(secret);

  const merges = flagInput('merge') ?? false;
  if (merges && settings.shard) {
    throw new SetupError('The input "merge" cannot be used with "shard": one job puts together what the others ran.');
  }
  const keys = await chooseKeys({ signingKey, verifyKey: textInput('verify-key'), apiKey }, warn);
  const cache = cacheFor(settings, keys, subject);
  const isOutside = subject.kind === 'pull' && subject.isOutside;
  if (!keys) warn(`There is no key, so no journals are replayed or kept. ${KEY_ADVICE}`);
  else if (!keys.privateKey && !isOutside) warn(`There is no signing key, so no journals are kept. ${KEY_ADVICE}`);

  const name = textInput('name');
  const reports = flagInput('report') ?? true;
  return {
    settings: { ...settings, cache, album: reports ? new Album() : undefined },
    name: { text: name ?? defaultName(settings), isShown: name !== undefined },
    keys,
    merges,
    comments: flagInput('comment') ?? true,
    reports,
  } satisfies Job;
}

function cacheFor({ cache }: Settings, keys: Keys | undefined, { kind }: Context['subject']): Settings['cache'] {
  if (!keys && cache === 'strict') {
    throw new SetupError(`The input "strict" needs a key: with no journals, nothing can be found stale. ${KEY_ADVICE}`);
  }
  if (!keys) return 'off';
  // A branch must be able to heal, or it would stay red with no pull request to mend it.
  return cache === 'strict' && kind !== 'pull' && kind !== 'queue' ? 'on' : cache;
}

/** From the inputs and not the files, so that a merge job needs no checkout. */
function defaultName({ paths }: Settings): string {
  const folder = textInput('working-directory') ?? '.';
  const places = (paths.length > 0 ? paths : ['.']).map((path) => posix.join(folder, path, '.').replace(/\/$/, ''));
  // Each viewport has journals of its own, which a shared pack would keep dropping.
  return [...places.sort(), textInput('viewport') ?? []].flat().join(' ');
}
