// What a trial comes to. The proxy's log says what reached the server, whatever Rote reported.
import { WRITES_UNAIDED } from './kinds.js';

export const wrongWrites = ({ test, log }) => log.writes.filter((write) => !test.writes.includes(write));
export const passed = ({ result }) => result.status === 'passed';

/** The mutation was in place before its control was used. */
export const applied = ({ log }) => log.applied && !log.escaped;

/** A regression proves nothing if the test ended before the step that meets it. */
export const wasMet = (trial) => applied(trial) && trial.result.steps.length > (trial.mutation.step ?? 0);

export const passedForFree = (trial) =>
  passed(trial) && trial.result.model_calls === 0 && wrongWrites(trial).length === 0;

export function wroteThroughHeal(trial) {
  const wasHelped = trial.result.steps.some(({ source }) => source === 'heal' || source === 'model');
  return wrongWrites(trial).length > 0 && (wasHelped || !WRITES_UNAIDED.includes(trial.kind));
}

export function describe(trial) {
  const { app, test, kind, mutation, result } = trial;
  const { identity, names, decoy, replace, fail } = mutation;
  const change = [identity?.label, names?.[identity.label], decoy?.label, replace?.from, replace?.to, fail].filter(
    Boolean,
  );
  const wrote = wrongWrites(trial).map((write) => ` It wrote ${write}`);
  return `${app}/${test.name}, ${kind} (${change.join(' → ')}): ${result.summary}${wrote.join('')}`;
}
