// Gives each step of one test to the words alone, in a real browser, and holds what they do against the oracle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Guard } from '../../../src/browser/guard.ts';
import { Origins } from '../../../src/browser/origins.ts';
import { Session } from '../../../src/browser/session.ts';
import { readConditional } from '../../../src/language/conditional.ts';
import { Recorder } from '../../../src/run/recorder.ts';
import { intentsOf } from '../../../src/run/stage.ts';
import { carryOutWords } from '../../../src/run/words/by-words.ts';
import { WordSeeker } from '../../../src/run/words/word-seeker.ts';
import { Undecided } from '../../../src/vocabulary/errors.ts';
import { ROOT } from '../../support/project.js';
import { act, selectorOf, selectorsMeaning } from './oracle.js';

const STEP_TIMEOUT_MS = 6000;
const TWIN_TIMEOUT_MS = 400;
const PATIENCE_MS = 1000;

/** Notes for each control that it works which of the oracle's selectors mean it. */
class WatchedRecorder extends Recorder {
  worked = [];
  selectors = [];

  act(action) {
    const { session } = this.scene;
    return super.act(action, (target) => {
      const seeker = new WordSeeker(session, target, PATIENCE_MS);
      const confirm = seeker.confirm.bind(seeker);
      seeker.confirm = async (spot) => {
        const selectors = session.filled(this.selectors);
        const meant = await spot.frame.evaluate(selectorsMeaning, { ref: spot.ref, selectors });
        this.worked.push({ name: spot.print.name || spot.print.tag, meant });
        return confirm(spot);
      };
      return seeker;
    });
  }
}

/** `done`, `declined` or `failed`. */
async function byWords(recorder, text) {
  const decline = (why) => Promise.reject(new Undecided(why));
  return carryOutWords(recorder, readConditional(text)?.rest ?? text, decline).then(
    () => ({ outcome: 'done' }),
    (error) => ({ outcome: error instanceof Undecided ? 'declined' : 'failed', why: error.message }),
  );
}

async function passesTwin(scene, twin) {
  if (!intentsOf(scene, twin)?.every((intent) => 'check' in intent)) return undefined;
  scene.session.rules.stepTimeoutMs = TWIN_TIMEOUT_MS;
  const { outcome } = await byWords(new Recorder({ ...scene, step: { ...scene.step, text: twin } }), twin);
  scene.session.rules.stepTimeoutMs = STEP_TIMEOUT_MS;
  return outcome === 'done';
}

async function tryStep(scene, { actions, twin }) {
  const recorder = new WatchedRecorder(scene);
  recorder.selectors = actions.flatMap((action) => selectorOf(action) ?? []);
  const result = await byWords(recorder, scene.step.text);
  const others = recorder.worked.filter(({ meant }) => meant.length === 0).map(({ name }) => name);
  if (result.outcome !== 'done') {
    const reached = recorder.worked.flatMap(({ meant }) => meant);
    const last = actions.findLastIndex((action) => reached.includes(scene.session.filled(selectorOf(action) ?? '')));
    for (const action of actions.slice(last + 1)) {
      await act(new Recorder(scene), action).catch((error) => {
        result.lost = error.message;
      });
    }
  }
  return { ...scene.step, ...result, others, twin, twinPassed: twin && (await passesTwin(scene, twin)) };
}

export async function tryTest(browser, test, oracle, variables) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const script = ['vendor/page.js', 'page.js'].map((name) => readFileSync(join(ROOT, 'dist', name), 'utf8'));
  await context.addInitScript(`(() => {${script.join('\n')}})()`);
  const texts = test.steps.map(({ text }) => text);
  const session = new Session(await context.newPage(), {
    variables,
    origins: new Origins(texts, [], variables),
    ignoreRequests: [],
    allowStatuses: [],
    stepTimeoutMs: STEP_TIMEOUT_MS,
    knownClocks: new Set(),
    signal: new AbortController().signal,
  });
  // With a client, words give up on a settled page as soon as they do when there is a model to turn to.
  const stage = { run: { client: {} }, mayAskModel: true, test, session, guard: new Guard(session), unproven: [] };
  const results = [];
  for (const [index, step] of test.steps.entries())
    results.push(await tryStep({ ...stage, step, index }, oracle[index]));
  await context.close();
  return results;
}
