import assert from 'node:assert/strict';
import { test } from 'node:test';
import { done } from '../support/messages-api.js';
import { startTrial } from '../support/model-trial.js';

const STEP = 'Verify that the note sounds friendly rather than curt';
const note = (text) => ({ '/': `<p>${text}</p>` });
const agree = ({ ref }) => done({ check: 'judged', ref: ref('') });
const asked = ({ questions }) => questions.splice(0).map(({ model }) => model);

test('the large model takes over from an unsure one, and is asked first the next time', async (t) => {
  const answer = (question) => (question.model === 'tiny' ? { moves: [], outcome: 'unsure' } : agree(question));
  const { run, api, site } = await startTrial(t, note('Thanks!'), [STEP], answer);
  const flags = ['--small-model', 'tiny', '--model', 'claude-opus-5-5'];
  const { status, cost_usd } = await run(flags);
  assert.deepEqual([status, cost_usd, asked(api)], ['passed', null, ['tiny', 'claude-opus-5-5']]);
  site.swap(note('Thank you!'));
  assert.deepEqual([(await run(flags)).status, asked(api)], ['passed', ['claude-opus-5-5']]);
});

test('refused, cut-off, malformed and endless replies end as errors of the model', async (t) => {
  const replies = {
    refusal: { ...done(), message: { stop_reason: 'refusal' } },
    cut: { ...done({ do: 'reload' }), message: { stop_reason: 'max_tokens' } },
    code: done({ do: 'evaluate', value: 'alert(1)' }),
    endless: { moves: [], outcome: 'continue' },
  };
  const tests = Object.fromEntries(Object.keys(replies).map((name, index) => [index, [`Ponder ${name}`]]));
  const { run } = await startTrial(t, note('Hi'), tests, ({ step }) => replies[step.split(' ')[1]]);
  const { all } = await run();
  assert.deepEqual(
    Object.values(all.results).map(({ status, model_calls, failure }) => [status, model_calls, failure.message]),
    [
      ['error', 2, 'The model claude-sonnet-5-5 refused to answer. This says nothing about the app.'],
      ['error', 2, 'The model claude-sonnet-5-5 broke off its reply (max_tokens). This says nothing about the app.'],
      ['error', 2, 'The model claude-sonnet-5-5 gave a malformed reply. This says nothing about the app.'],
      ['error', 8, 'The model did not finish this step in 8 calls. Split it into smaller steps.'],
    ],
  );
});

test('a spent budget or an outage stops the calls, while replays go on and no journal is lost', async (t) => {
  const tests = {
    a: [STEP],
    b: ['Verify that the note sounds warm rather than cold'],
    c: ['Verify the page shows "Thanks"'],
  };
  const { run, api, site, project } = await startTrial(t, note('Thanks!'), tests, agree);
  const messages = ({ all }) => Object.values(all.results).map(({ failure }) => failure?.message);
  assert.deepEqual(messages(await run(['--budget-usd', '0.0001'])), [
    undefined,
    'This step needs a model, and the budget of $0.0001 is spent. Raise budget-usd.',
    undefined,
  ]);
  assert.match(messages(await run(['--budget-usd', '0']))[1], /^This step needs a model, and budget-usd is 0\./);
  assert.equal(asked(api).length, 1);

  const journals = project.journals();
  site.swap(note('Thanks a lot!'));
  const outage = 'The service of the model claude-haiku-5-5 answered 401: "invalid x-api-key". Check the API key.';
  assert.deepEqual(messages(await run([], { ...api.env, ANTHROPIC_API_KEY: 'wrong' })), [
    `${outage} This says nothing about the app.`,
    `This step needs the model, which was not asked again. ${outage}`,
    undefined,
  ]);
  assert.deepEqual([asked(api).length, project.journals()], [1, journals]);
});

test('words outwait a page that says that it is at work, and no model is asked', async (t) => {
  const page = `<p>Making the chart…</p><script>
    const worker = new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(0), 2500)'])));
    worker.onmessage = () => { document.body.innerHTML = '<button>Sail</button>'; };
  </script>`;
  const { run } = await startTrial(t, { '/': page }, ['Click Sail'], () => assert.fail('The model was asked.'));
  const { status, model_calls } = await run(['--step-timeout', '20']);
  assert.deepEqual([status, model_calls], ['passed', 0]);
});
