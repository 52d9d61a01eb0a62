import type { Context } from '../github/context.ts';
import { sha256 } from '../journal/hash.ts';

/** Whose journals and ledger these are. */
export type Place = { branch: string } | { pull: number };

/** Readable, safe in a cache key, an artifact's name and a comment, and never the start of another name's. */
function label(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const digest = sha256(name).slice(0, 12);
  return [...words.slice(0, 4).map((word) => word.slice(0, 16)), digest].join('-');
}

export const suiteIdOf = (name: string): string => `rote-${label(name)}`;

export function nameOf(suiteId: string, place: Place, what: 'pack' | 'ledger'): string {
  return `${suiteId}-${'pull' in place ? `pull-${place.pull}` : `branch-${label(place.branch)}`}-${what}`;
}

/** The branches that a job builds on, the default branch first, and the place where it saves, if it has one. */
export function placesOf({ subject, branch, defaultBranch }: Context): { bases: Place[]; own?: Place } {
  const branches = [...new Set([defaultBranch, branch])].map((name) => ({ branch: name }));
  if (subject.kind === 'branch') return { bases: branches.slice(0, -1), own: { branch } };
  if (subject.kind === 'pull' && !subject.isOutside) return { bases: branches, own: { pull: subject.number } };
  return { bases: branches };
}
