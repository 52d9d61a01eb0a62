import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { browserPath } from './viewer.js';

/** Lets a test find the browsers that its own runs start, and no others. Each leads a process group. */
export async function watchBrowsers(project) {
  const [wrapper, log] = [project.path('../home/browser'), '../home/browsers'];
  const real = (await browserPath()) ?? chromium.executablePath();
  project.write({
    [log]: '',
    '../home/browser': `#!/bin/sh\necho $$ >> '${project.path(log)}'\nexec '${real}' "$@"\n`,
  });
  chmodSync(wrapper, 0o755);

  const started = () => project.read(log).split('\n').filter(Boolean).map(Number);
  const running = () =>
    [
      ...execFileSync('ps', ['-Aww', '-o', 'pid,pgid,stat,args'], { encoding: 'utf8', maxBuffer: 2 ** 26 }).matchAll(
        /^ *(\d+) +(\d+) +[^Z ]\S* +(.*)/gm,
      ),
    ]
      .filter(([, , group]) => started().includes(Number(group)))
      .map(([, pid, , command]) => ({ pid: Number(pid), command }));
  return {
    env: { ROTE_BROWSER: wrapper },
    started,
    running,
    /** The processes that are still there after a while to exit. */
    async left() {
      for (let tries = 0; tries < 50 && running().length > 0; tries++) await sleep(100);
      return running();
    },
  };
}
