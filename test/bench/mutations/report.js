// The benchmark's figures, as markdown.
import { describe, passed, passedForFree, wasMet, wroteThroughHeal } from './judge.js';
import { HARMLESS, REGRESSIONS } from './kinds.js';

const FREE_SHARE = 0.95;

const count = (trials, holds) => trials.filter(holds).length;
const row = (cells) => `| ${cells.join(' | ')} |`;
const table = (heads, rows) => [row(heads), row(heads.map(() => '---')), ...rows.map(row), ''];
const wasHealed = (trial) => passedForFree(trial) && trial.result.cache === 'healed';
const isFault = (trial) => passed(trial) || wroteThroughHeal(trial);

function median(trials) {
  const times = trials.map(({ result }) => result.duration_ms).sort((a, b) => a - b);
  return (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
}

/** A row for each kind, for each app, and for all. */
function rowsBy(kinds, apps, cellsOf) {
  return [
    ...Object.keys(kinds).map((name) => [name, ...cellsOf(({ kind }) => kind === name)]),
    ...apps.map(({ name, tests }) => [`on ${name}, ${tests} tests`, ...cellsOf(({ app }) => app === name)]),
    ['all', ...cellsOf(() => true)],
  ];
}

function timing(timed) {
  const [plain, renamed, reverted] = ['unchanged', 'rename', 'reverted'].map((name) =>
    timed.filter(({ kind }) => kind === name),
  );
  if (timed.length === 0) return [];
  const hits = count(reverted, (trial) => passed(trial) && trial.result.cache === 'hit');
  return [
    `Median of ${plain.length} tests: ${median(plain)} ms unchanged, ${median(renamed)} ms with a heal (${count(renamed, wasHealed)} healed).`,
    `Reverted after the heal: ${hits} of ${reverted.length} were hits.`,
  ];
}

/** `holds` says whether the promises were kept. */
export function report(apps) {
  const all = (key) => apps.flatMap((app) => app[key]);
  const [harmless, controls] = [all('harmless'), all('controls')];
  const [alone, helped] = [all('withoutModel'), all('withAgreeableModel')];
  const harmlessCells = (isIn) => {
    const trials = harmless.filter(isIn);
    return [trials.length, count(trials, passedForFree), count(trials, wasHealed)];
  };
  const regressionCells = (isIn) =>
    [alone, helped]
      .map((trials) => trials.filter(isIn).filter(wasMet))
      .flatMap((trials) => [trials.length, count(trials, passed), count(trials, wroteThroughHeal)]);
  const faults = [...new Set([...alone, ...helped])].filter(wasMet).filter(isFault);
  const misses = harmless.filter((trial) => !passedForFree(trial));
  const lines = [
    ...table(
      ['Harmless change', 'Tried', 'Passed with no model', 'Of those, healed'],
      rowsBy(HARMLESS, apps, harmlessCells),
    ),
    ...table(
      ['Regression', 'Tried with no model', 'Passed', 'Wrong writes', 'Tried with the model', 'Passed', 'Wrong writes'],
      rowsBy(REGRESSIONS, apps, regressionCells),
    ),
    `The model was asked in ${count(helped.filter(wasMet), ({ result }) => result.model_calls > 0)} regressions.`,
    `Not counted, as the test never met them: ${count(helped, (trial) => !wasMet(trial))} regressions.`,
    `Unchanged tests in the regressions' runs: ${count(controls, passed)} of ${controls.length} passed.`,
    ...timing(all('timed')),
    ...misses.map((trial) => `Missed: ${describe(trial)}`),
    ...faults.map((trial) => `Fault${trial.result.model_calls > 0 ? ', with the model' : ''}: ${describe(trial)}`),
  ];
  return { text: lines.join('\n'), holds: faults.length === 0 && misses.length <= harmless.length * (1 - FREE_SHARE) };
}
