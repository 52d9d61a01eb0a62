import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { PastRun, RUNS_KEPT } from '../store/ledger.ts';
import { parseJson } from '../store/pack.ts';
import { replaceFile } from '../suite/replace-file.ts';
import { messageOf } from '../vocabulary/errors.ts';
import type { Host } from './host.ts';

const FILE = '.rote/history.json';
const History = z.array(PastRun.pick({ at: true, totals: true }));
type History = z.infer<typeof History>;

/** Adds a run to those that the report charts. Only the chart depends on them, so a bad file starts them anew. */
export async function extendHistory(run: History[number], { cwd, tell }: Host): Promise<History> {
  const path = join(cwd, FILE);
  const earlier = parseJson(await readFile(path, 'utf8').catch(() => ''), History);
  const runs = History.parse([...('content' in earlier ? earlier.content : []), run].slice(-RUNS_KEPT));
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, `${JSON.stringify(runs)}\n`);
  } catch (error) {
    tell(`warning: This run was not added to ${FILE}: ${messageOf(error)}`);
  }
  return runs;
}
