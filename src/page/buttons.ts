import { allControls, faceOf } from './controls.ts';
import { isField, namesOf } from './names.ts';
import { isParked } from './visibility.ts';

export const CANCELS = /^(cancel|no|not now|dismiss|close|back|go back|keep|never ?mind|decline|reject|stay)\b/i;

/** Whatever can be seen and pressed. */
export const buttons = (): Element[] =>
  allControls().filter((control) => !isField(control) && faceOf(control) && !isParked(control));

export const isNamedLike = (control: Element, pattern: RegExp): boolean =>
  namesOf(control).some((name) => pattern.test(name));
