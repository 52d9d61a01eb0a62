import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { environment, makeProject, ROOT } from '../support/project.js';

test('the demo records, replays, fails strict, heals and shows the comment', async (t) => {
  const options = { cwd: ROOT, env: environment(makeProject(t).home) };
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/demo.js'], options);
  const [runs, comment] = stdout.split('5. The Action would leave this comment on the pull request\n\n');

  assert.deepEqual(runs.match(/^\d (passed|failed).*(?= · )/gm), [
    '6 passed · 6 misses',
    '6 passed · 6 hits',
    '1 failed, 5 passed · 5 hits, 1 stale',
    '6 passed · 5 hits, 1 healed',
  ]);
  assert.match(comment, /^\*\*Rote: 6 passed\*\* · no model spend/);
  assert.match(comment, /^\| 5 \(−1\) \| 0 \| 1 \(\+1\) \| 0 \| 0 \| 0 \| \$0 \|/m);
  assert.match(comment, /^\*\*Healed\*\* `tests\/checkout_test\.md:15` .* `- Click "Complete order"`$/m);
});
