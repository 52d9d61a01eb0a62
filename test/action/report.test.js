import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runAction } from '../support/action.js';
import { API_KEY } from '../support/messages-api.js';
import { makeProject, SIGNING_KEY } from '../support/project.js';
import { buttonPage, startTeam } from '../support/team.js';

test("the comment links a report with the shards' steps and pictures, main's runs, and none of Rote's keys", async (t) => {
  const { github, repository, site, run } = await startTeam(t, ['cart', 'wish']);
  await run(repository.push(), { report: false });
  assert.deepEqual(github.artifacts.reports, []);

  const workflow = github.startRun(repository.update(repository.openPull()));
  const keys = [SIGNING_KEY, API_KEY, workflow.token];
  site.swap({ '/cart': `${buttonPage('cart', 'Save', 'Oops')}<script>console.error('${keys.join(' ')}')</script>` });
  const model = [{ 'anthropic-api-key': API_KEY, 'budget-usd': 0 }, { ANTHROPIC_BASE_URL: site.url }];
  const shard = await run(workflow, { shard: '1/1', ...model[0] }, model[1]);
  const merged = await runAction(github, makeProject(t), workflow, { merge: true });

  assert.equal(github.artifacts.reports.length, 1);
  const [{ id, blob }] = github.artifacts.reports;
  const [page, comment] = [String(blob.bytes), github.rest.comments[0].body];
  const link = `[Report](https://github.com/acme/shop/actions/runs/${workflow.id}/artifacts/${id})`;
  assert.ok(comment.includes(link) && merged.summary.includes(link), comment);
  assert.match(
    page,
    /<h1>1 failed, 1 passed<\/h1>.*<h2>Spend over the last 2 runs<\/h2>.*src="data:image\/jpeg;base64,\/9j\//s,
  );
  assert.equal(page.match(/>journal<\/span>/g).length, 6);
  assert.ok(page.includes('<li>{{ROTE_SIGNING_KEY}} {{ANTHROPIC_API_KEY}} {{GITHUB_TOKEN}}</li>'));
  const published = [page, comment, shard.log, shard.summary].join();
  assert.deepEqual(
    keys.filter((key) => published.includes(key) || !shard.masks.includes(key)),
    [],
  );
});
