import type { Action } from '../vocabulary/actions.ts';
import type { Effects } from '../vocabulary/effects.ts';
import type { Target } from '../vocabulary/targets.ts';
import type { Outcome } from './effects.ts';
import type { Seeker } from './reach.ts';

export interface Direction {
  /** The action as it was recorded with the control that was found, which may take a double click. */
  action?(): Action;
  seekerFor(target: Target): Seeker;
  /** The effects of each recording of this action, asked for once its control is known. */
  expected(): Effects[];
  /** Called with the address of the document that is about to get the input. */
  beforeInput(address: string): void;
  /** The real path of a file to upload. */
  resolveFile(path: string): string;
}

export interface Performance extends Outcome {
  /** The control was already as the action would have left it. */
  wasIdle?: boolean;
  everyKey?: boolean;
}

export type Targeted = Extract<Action, { target: Target }>;
