// Whose processor time a replay of a real app is. It reads /proc, and so runs on Linux only.
import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;
const SAMPLE_MS = 100;

function readProcess(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    const [parent, user, system] = [1, 11, 12].map((index) => Number(fields[index]));
    return { pid, parent, ms: (user + system) * TICK_MS, command: readFileSync(`/proc/${pid}/cmdline`, 'utf8') };
  } catch {
    return []; // It has just ended.
  }
}

function descendants() {
  const all = readdirSync('/proc').map(Number).filter(Boolean).flatMap(readProcess);
  const below = (pid) => all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(process.pid);
}

function ownerOf({ command }) {
  if (command.includes('--type=renderer')) return 'pages';
  if (/chrom/i.test(command)) return 'browser';
  return command.includes('dist/cli.js') ? 'rote' : 'server';
}

/** Gives the milliseconds that each owner spent during `work`, among the processes that this one has started. */
export async function processorTime(work) {
  const before = new Map(descendants().map(({ pid, ms }) => [pid, ms]));
  const latest = new Map();
  const sample = () => {
    for (const each of descendants()) if (each.command) latest.set(each.pid, each);
  };
  const timer = setInterval(sample, SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  const spent = { server: 0, pages: 0, browser: 0, rote: 0 };
  for (const each of latest.values()) spent[ownerOf(each)] += each.ms - (before.get(each.pid) ?? 0);
  return spent;
}
