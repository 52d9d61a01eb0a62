import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openClient } from '../../src/model/client.ts';
import { Conversation } from '../../src/model/conversation.ts';
import { API_KEY, done, startMessagesApi } from '../support/messages-api.js';
import { makeProject } from '../support/project.js';

const MILLION = {
  input_tokens: 1e6,
  output_tokens: 1e6,
  cache_creation_input_tokens: 1e6,
  cache_read_input_tokens: 1e6,
};
const billed = (usage) => () => ({ ...done(), message: { usage } });

async function connect(t, answer, settings = {}) {
  const api = await startMessagesApi(t, answer);
  const client = await openClient({
    apiKey: API_KEY,
    baseUrl: api.url,
    timeoutMs: 20_000,
    budgetUsd: 100,
    ...settings,
  });
  const spent = [];
  const ask = (small = 'claude-haiku-5-5') =>
    new Conversation({ client, models: { small, large: small }, spent, signal: t.signal }, false).ask('Step: any');
  return { api, spent, ask };
}

test('each sort of token has its price, and the prompt is marked for caching', async (t) => {
  const { ask, spent, api } = await connect(t, billed(MILLION));
  await ask('claude-sonnet-5-5');
  await ask('claude-haiku-4-5-20251001');
  assert.deepEqual(spent[0], { model_calls: 1, tokens_in: 3e6, tokens_out: 1e6, cost_usd: 14.6 });
  assert.equal(spent[1].cost_usd, 7.35);
  assert.deepEqual(api.questions[0].request.system[0].cache_control, { type: 'ephemeral' });
});

test('a file adds prices, and a faulty one is named with its line', async (t) => {
  const project = makeProject(t, {
    'good.yml': 'local:\n  input: 1\n  output: 2\n',
    'bad.json': '{\n"local": {"input": "free"}}',
  });
  const { ask, spent } = await connect(t, billed(MILLION), { pricesFile: project.path('good.yml') });
  await ask('local');
  assert.equal(spent[0].cost_usd, 5);
  await assert.rejects(openClient({ pricesFile: project.path('bad.json') }), {
    message: `${project.path('bad.json')}:2: Expected the price of local in US dollars for a million tokens, as in { "input": 1, "output": 5 }, with cache_write and cache_read if they differ from input.`,
  });
});

test('an unknown model is unpriced, and uses up the budget at the highest price, across workers', async (t) => {
  const { ask, spent } = await connect(t, billed({ input_tokens: 0, output_tokens: 4000 }), { budgetUsd: 0.1 });
  const outcomes = await Promise.allSettled(Array.from({ length: 5 }, () => ask('local')));
  assert.deepEqual(
    spent.map(({ cost_usd }) => cost_usd),
    [null, null],
  );
  assert.equal(
    outcomes.at(-1).reason.message,
    'This step needs a model, and the budget of $0.1 is spent. Raise budget-usd.',
  );
});

test('a retried call is counted each time', async (t) => {
  const replies = [{ status: 529, headers: { 'retry-after': '0' } }, done()];
  const { ask, spent } = await connect(t, () => replies.shift());
  assert.deepEqual([await ask(), spent.map(({ model_calls }) => model_calls)], [done(), [1, 1]]);
});

const answered = (status) => `The service of the model claude-haiku-5-5 answered ${status}: "made-up trouble".`;
for (const [name, reply, calls, message, timeoutMs = 20_000] of [
  ['endless 429s', { status: 429, headers: { 'retry-after': '0' } }, 3, answered(429)],
  ['a request to wait an hour', { status: 529, headers: { 'retry-after': '3600' } }, 1, answered(529)],
  ['a hang', undefined, 1, 'The model claude-haiku-5-5 did not answer within 0.2 s.', 200],
]) {
  test(`after ${name} the service is not asked again`, async (t) => {
    const { ask, spent } = await connect(t, () => reply, { timeoutMs });
    await assert.rejects(ask(), { message: `${message} This says nothing about the app.` });
    await assert.rejects(ask(), { message: `This step needs the model, which was not asked again. ${message}` });
    assert.equal(spent.length, calls);
  });
}
