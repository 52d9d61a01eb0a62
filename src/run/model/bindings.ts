// What the model decided may rest on a variable's value, and holds only while that stays the same.
import { namesIn } from '../../suite/variables.ts';
import type { Move, Variant } from '../../vocabulary/recordings.ts';
import type { Scene } from '../stage.ts';

/** Digests of the step's variables that no move carries, such as a name that the model matched to a row. */
export function bindingsOf({ step, session, run }: Scene, moves: Move[]): Variant['boundTo'] {
  const { variables } = session.rules;
  const carried = namesIn(
    JSON.stringify(moves, (key, value) => (key === 'print' || key === 'origin' ? undefined : value)),
  );
  const stored = moves.flatMap((move) => ('action' in move && 'as' in move.action ? move.action.as : []));
  const loose = namesIn(step.text).filter(
    (name) => !carried.includes(name) && !stored.includes(name) && variables.has(name),
  );
  if (loose.length === 0) return undefined;
  return Object.fromEntries(
    loose.map((name) => [name, run.journals?.digest(variables.get(name) ?? '', variables.isSecret(name)) ?? '']),
  );
}

export const stillHolds = (scene: Scene, { by, boundTo, moves }: Variant): boolean =>
  by !== 'model' || JSON.stringify(boundTo) === JSON.stringify(bindingsOf(scene, moves));
