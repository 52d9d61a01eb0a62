import type { Action } from './actions.ts';
import type { Check } from './checks.ts';
import type { Query, Target } from './targets.ts';

/** A wish whose actions depend on the page. It is worked out once, and the journal keeps the actions. */
export type Routine =
  /** Opens the login form if it is not showing, and follows one that asks for the password on a second page. */
  | { routine: 'logIn'; username?: string; password: string }
  | { routine: 'logOut' }
  | { routine: 'goHome' }
  /** A tab in the page, which is left alone if it is selected. */
  | { routine: 'showTab'; target: Target }
  | { routine: 'search'; text: string; target?: Target }
  /** From a native or custom dropdown, a menu, an autocomplete or a group of radios. With no `from`, whatever is open.
   * `described` reads "the Express delivery" as Express under Delivery. */
  | { routine: 'choose'; option: string; from?: Target; described?: Query[] }
  /** Fills a text field, or chooses in a dropdown. With no target, the focused field. */
  | { routine: 'set'; value: string; target?: Target }
  /** A goal that one button may meet: "Delete Bob", "Save the changes". Any question that follows is the next step's. */
  | { routine: 'operate'; target: Target }
  /** By the column's heading, until its cells are in that order. */
  | { routine: 'sort'; target: Target; isDescending: boolean; of?: 'amounts' | 'dates' }
  /** The named form, or else the one that was last filled. */
  | { routine: 'submit'; form?: Target }
  /** A dialog or notice, by its close button. With no target, the dialog on top. */
  | { routine: 'close'; target?: Target }
  /** A native dialog, or else the confirming or cancelling button of the page's own. */
  | { routine: 'answer'; accept: boolean; text?: string };

export type Intent = Action | Check | Routine;

export const targetOf = (intent: Intent): Target | undefined => ('target' in intent ? intent.target : undefined);

export const isRoutine = (intent: Intent): intent is Routine => 'routine' in intent;

/** "If the Cookies dialog appears, click Accept": the rest is read as a step of its own. */
export interface Conditional {
  condition: Check;
  rest: string;
}
