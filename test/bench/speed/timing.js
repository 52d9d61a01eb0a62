// Times whole processes in alternating rounds, so that both sides of a ratio meet the same machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export const median = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.ceil((sorted.length - 1) / 2)]) / 2;
};

/** Gives the milliseconds and the output. A run that ends otherwise than expected measures nothing. */
export async function timeProcess(args, { cwd, env, exitCode = 0 }) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const ms = performance.now() - startedAt;
  if (code !== exitCode) throw new Error(`${args.join(' ')} exited with ${code}:\n${stdout.slice(-3000)}${stderr}`);
  return { ms, stdout, stderr };
}

/** `sides` maps a name to a function that gives milliseconds. The first round warms the disk and is dropped. */
export async function alternate(sides, rounds) {
  const names = Object.keys(sides);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names : names.toReversed()) {
      const ms = await sides[name]();
      if (round > 0) times[name].push(ms);
    }
  }
  return times;
}

const seconds = (ms) => (ms / 1000).toFixed(ms < 200 ? 3 : 2);

export const spread = (times) =>
  `${seconds(median(times))} s (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})`;

/** Prints a line of the table and gives the ratio of the medians. */
export function report(work, ours, theirs) {
  const ratio = median(ours) / median(theirs);
  console.log(`| ${work} | ${spread(ours)} | ${spread(theirs)} | ${ratio.toFixed(2)}× |`);
  return ratio;
}
