// All the trials of one app.
import { startMessagesApi } from '../../support/messages-api.js';
import { agreeToAnything } from './agreeable.js';
import { withApp } from './apps.js';
import { runBatch } from './batch.js';
import { applied, passedForFree } from './judge.js';
import { HARMLESS, REGRESSIONS } from './kinds.js';
import { plan } from './plan.js';
import { seeded } from './random.js';
import { survey } from './survey.js';

const PATIENT = { stepTimeout: 10, concurrency: 2 };
const unchanged = (test) => ({ kind: 'unchanged', test, mutation: {} });

async function withModel(use) {
  const cleanUps = [];
  const { env } = await startMessagesApi({ after: (cleanUp) => cleanUps.push(cleanUp) }, agreeToAnything);
  return use(env).finally(() => cleanUps.map((cleanUp) => cleanUp()));
}

/** A regression on which the model was never asked runs the same with none, so only the others run twice. */
async function tryRegressions(run, tests, trials, stepTimeout) {
  const hurried = { stepTimeout, concurrency: 2 };
  const controls = trials.length > 0 ? tests.filter(({ needsFreshData }) => !needsFreshData).map(unchanged) : [];
  const all = await withModel((env) => run([...controls, ...trials], { ...hurried, env }));
  const withAgreeableModel = all.slice(controls.length);
  const asked = withAgreeableModel.filter(({ result }) => result.model_calls > 0);
  const withoutModel = [
    ...withAgreeableModel.filter((trial) => !asked.includes(trial)),
    ...(await run(asked, hurried)),
  ];
  return { controls: all.slice(0, controls.length), withAgreeableModel, withoutModel };
}

/** Runs healed tests again, one at a time and in turn: unchanged, renamed, and reverted after the heal. */
function timeHeals(run, harmless, count) {
  const healed = harmless.filter(
    ({ kind, test, result }) => kind === 'rename' && result.cache === 'healed' && !test.needsFreshData,
  );
  const trials = healed
    .slice(0, count)
    .flatMap(({ test, mutation, recording }) => [
      unchanged(test),
      { kind: 'rename', test, mutation },
      { ...unchanged({ ...test, recording }), kind: 'reverted' },
    ]);
  return run(trials, { ...PATIENT, concurrency: 1 });
}

export async function tryApp(app, { seed, harmlessCount, regressionCount, timedCount, stepTimeout, only }) {
  const run = async (trials, options) =>
    trials.length > 0 ? withApp(app, (running) => runBatch(running, trials, options)) : [];
  const tests = await withApp(app, (running) => survey(running, PATIENT, only));
  const draw = (kinds, count) => plan(kinds, app, tests, count, seeded(`${seed} ${app.name}`));
  const harmless = (await run(draw(HARMLESS, harmlessCount), PATIENT)).filter(applied);
  const regressions = await tryRegressions(run, tests, draw(REGRESSIONS, regressionCount), stepTimeout);
  const timed = await timeHeals(run, harmless.filter(passedForFree), timedCount);
  return { name: app.name, tests: tests.length, harmless, ...regressions, timed };
}
