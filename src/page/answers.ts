// The controls that close a dialog, or answer what it asks.
import { buttons, CANCELS, isNamedLike } from './buttons.ts';
import { FIELDS, faceOf, roleOf, takesText } from './controls.ts';
import { drawingOf } from './drawings.ts';
import { iconKeysOf, iconSynonyms } from './icons.ts';
import { areasOfKind } from './kinds.ts';
import { onTop } from './layers.ts';
import { isField, nameOf, namesOf } from './names.ts';
import { hasPhrase, nameKey, wordsOf } from './phrases.ts';
import { CHROME, rowOfControl } from './rows.ts';
import { shownText } from './text.ts';
import { childrenOf, firstFound, holds, lineage, select } from './tree.ts';
import { cancelControls } from './unmarked-dialogs.ts';
import { boxOf } from './visibility.ts';

const CONFIRMS = /^(ok|okay|yes|confirm|accept|agree|continue|proceed|got it)\b/i;
const WIDEST_CHIP_PX = 240;

/** A cross in a row, in a chip or beside a field removes or clears that. */
function isPartOfSomething(cross: Element): boolean {
  const holder = cross.parentElement ?? cross;
  const isChip = boxOf(holder).width < WIDEST_CHIP_PX && /\p{L}{2}/u.test(shownText(holder));
  return isChip || rowOfControl(cross) !== undefined || childrenOf(holder).some(isField);
}

export function closers(): Element[] {
  const crosses = iconSynonyms('close');
  const isCross = (control: Element): boolean =>
    namesOf(control).every((name) => crosses.includes(nameKey(name))) &&
    (namesOf(control).length > 0 || !isPartOfSomething(control)) &&
    [...iconKeysOf(control), drawingOf(control) ?? ''].some((key) => crosses.includes(key));
  return buttons().filter(
    (control) =>
      isNamedLike(
        control,
        /^(close|dismiss)( (this )?(dialog|modal|window|popup|alert|message|notification|banner))?$/i,
      ) || isCross(control),
  );
}

function inDialog(controls: Element[]): Element[] {
  const dialogs = onTop(areasOfKind('dialog'));
  return controls.filter((control) => dialogs.some((dialog) => holds(dialog, control)));
}

const ASKS = /\b(are you sure|do you (really )?want to)\b.*\?|^(really )?(delete|remove)\b.*\?$/im;

/** A page or a row may ask in place of a dialog. Then "Cancel" and one other button are all that stand with the question. */
function answersToQuestion(): { cancel?: Element; confirm?: Element } {
  const [cancel, another] = cancelControls();
  const asking =
    cancel && !another
      ? lineage(cancel)
          .slice(1, 7)
          .find((outer) => ASKS.test(shownText(outer)))
      : undefined;
  if (!asking || !cancel || select(FIELDS, asking).some((field) => takesText(field) && faceOf(field))) return {};
  const isAnswer = (control: Element): boolean =>
    holds(asking, control) && !holds(control, cancel) && !control.closest(CHROME) && nameOf(control) !== '';
  const [confirm, other] = buttons().filter(isAnswer);
  const [verb = ''] = confirm ? wordsOf(nameOf(confirm)) : [];
  const question =
    shownText(asking)
      .split('\n')
      .find((line) => ASKS.test(line)) ?? '';
  const goesAhead = CONFIRMS.test(verb) || hasPhrase(question, verb) || /^(delete|remove)$/.test(verb);
  return other ? {} : { cancel, confirm: goesAhead ? confirm : undefined };
}

export function confirmers(): Element[] {
  const closing = closers();
  const real = buttons().filter(
    (button) =>
      roleOf(button) === 'button' &&
      nameOf(button) !== '' &&
      !closing.includes(button) &&
      !isNamedLike(button, CANCELS),
  );
  return firstFound(
    () => inDialog(real).filter((button) => isNamedLike(button, CONFIRMS)),
    () => inDialog(real),
    () => real.filter((button) => isNamedLike(button, /^(yes\b|confirm$)/i)),
    () => [answersToQuestion().confirm ?? []].flat(),
  );
}

export function cancellers(): Element[] {
  const closing = inDialog(closers());
  const declining = inDialog(buttons()).filter((button) => isNamedLike(button, CANCELS) && !closing.includes(button));
  return firstFound(
    () => declining,
    () => closing.slice(0, 1),
    () => [answersToQuestion().cancel ?? []].flat(),
  );
}

/** Two ways to close one dialog come to the same. */
export const dialogClosers = (): Element[] =>
  firstFound(
    () => inDialog(closers()),
    () => inDialog(cancellers()).filter((button) => !isNamedLike(button, /back\b/i)),
  ).slice(0, 1);
