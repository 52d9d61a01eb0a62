import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { draftId, testHash } from '../../journal/hash.ts';
import type { Journals } from '../../journal/journals.ts';
import type { Inventory } from '../../store/inventory.ts';
import { loadSuite } from '../../suite/load.ts';
import type { Test } from '../../suite/test.ts';
import type { Settings } from '../settings.ts';

/** Sorts the journals with these ids by what the suite's files still need them for. */
export async function takeInventory(settings: Settings, journals: Journals, ids: string[]): Promise<Inventory> {
  const { all } = await loadSuite(settings);
  const users = new Map<Test, string[]>();
  for (const test of all) {
    for (const file of test.auth ? [test, test.auth] : [test]) users.set(file, [...(users.get(file) ?? []), test.path]);
  }
  const files = [...users].map(([file, tests]) => {
    const id = testHash(file, settings.viewport);
    return { path: file.path, need: { id, draftId: draftId(id), users: tests } };
  });

  const inventory: Inventory = { needs: files.map(({ need }) => need), earlier: [], elsewhere: [] };
  const needed = new Set(inventory.needs.flatMap((need) => [need.id, need.draftId]));
  const idByPath = new Map(files.map(({ path, need }) => [path, need.id]));
  for (const id of ids.filter((id) => !needed.has(id))) {
    const path = journals.read(id).recording?.test;
    const successor = path && idByPath.get(path);
    if (successor) inventory.earlier.push({ id, successor });
    else if (path && existsSync(resolve(settings.cwd, path))) inventory.elsewhere.push(id);
  }
  return inventory;
}
