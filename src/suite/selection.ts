import { createHash } from 'node:crypto';
import { SetupError } from '../vocabulary/errors.ts';
import type { Test } from './test.ts';

export interface Selection {
  /** A test needs any one of them. */
  tags?: string[];
  /** A part of the title. */
  title?: string;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
}

const folded = (text: string): string => text.normalize('NFC').toLowerCase();
const tagName = (tag: string): string => folded(tag).replace(/^@/, '');

/** Filters that match nothing are a mistake. An empty shard is not, since the others have its share. */
export function selectTests(all: Test[], { tags = [], title = '', shard }: Selection): Test[] {
  const wanted = new Set(tags.map(tagName));
  const tests = all
    .filter((test) => wanted.size === 0 || test.tags.some((tag) => wanted.has(tagName(tag))))
    .filter((test) => folded(test.title).includes(folded(title)));
  if (tests.length === 0) {
    const filters = [tags.length > 0 && `the tag ${tags.join(' or ')}`, title && `"${title}" in its title`];
    throw new SetupError(`No test has ${filters.filter(Boolean).join(' and ')}.`);
  }
  return shard ? tests.filter(({ path }) => shardOf(path, shard.count) === shard.index) : tests;
}

/** By path alone, so that a new test moves no other away from the shard that holds its journal. */
const shardOf = (path: string, count: number): number =>
  (createHash('sha256').update(path).digest().readUInt32BE() % count) + 1;
