// The ways in which a name may fit a control, surest first.

import type { Kind } from '../vocabulary/targets.ts';
import { allControls, DECLARED, declaredControls, isControl, isToggle, roleOf } from './controls.ts';
import {
  byBeingWrittenIn,
  byDeedOnItsRow,
  byDrawing,
  byHeadOfLabel,
  byLeadingLabel,
  byMenuLooks,
  byTitleBeside,
  byWhatItShows,
} from './descriptions.ts';
import { idOf, isIdentifiedAs } from './hints.ts';
import { depictsSomething, iconKeysOf, iconSynonyms } from './icons.ts';
import { isWired } from './listeners.ts';
import { captionOf, hasOwnLabel, isField, isRowOfParts, namesOf, textBeside } from './names.ts';
import { isOwnWord, looseKey, nameKey, undecorated, wordsOf } from './phrases.ts';
import { rowAround } from './rows.ts';
import { mightHold, piecesOf, showingWhole, shownText, textOf } from './text.ts';
import { childNodesOf, labelElementsOf, lineage, select, unique } from './tree.ts';
import { boxOf, styleOf } from './visibility.ts';

type Search = () => Element[];

const attributesOf = (element: Element): string => [...element.attributes].map(({ value }) => value).join();

const isNamed = (control: Element, name: string): boolean =>
  namesOf(control).some((own) => nameKey(own) === nameKey(name) || nameKey(undecorated(own)) === nameKey(name));

function byOwnName(name: string, among: Element[]): Element[] {
  const mayHold = mightHold(name);
  const mayBeNamed = (control: Element): boolean => {
    const text = control.textContent ?? '';
    if (mayHold(text) || isField(control) || control.hasAttribute('aria-labelledby') || control.querySelector('slot'))
      return true;
    return mayHold(control.childElementCount > 0 ? control.outerHTML : attributesOf(control));
  };
  return among.filter((control) => mayBeNamed(control) && isNamed(control, name));
}

/** More words follow as in one phrase, in lower case and no further away than a space: "Delete" and "account". */
function runsOn(holder: Element, control: Element): boolean {
  const line = lineage(holder);
  const [next] = line.slice(0, line.indexOf(control)).flatMap((inner) => {
    const siblings = childNodesOf(inner.parentElement ?? inner);
    return siblings.slice(siblings.indexOf(inner) + 1).filter((node) => textOf([node]) !== '');
  });
  if (!next || !/^\p{Ll}/u.test(textOf([next]))) return false;
  const words = new Range();
  words.selectNodeContents(next);
  return Math.abs(words.getBoundingClientRect().left - boxOf(holder).right) < 7;
}

/** A sentence in smaller type below it explains the name, and is no part of it. */
function hasSmallPrint(holder: Element): boolean {
  const next = holder.nextElementSibling;
  const sizeOfType = (element: Element): number => Number.parseFloat(styleOf(element).fontSize);
  return (
    next !== null &&
    !isOwnWord(shownText(next)) &&
    boxOf(next).top >= boxOf(holder).bottom - 1 &&
    sizeOfType(next) < sizeOfType(holder)
  );
}

/** A link or card is named by one whole line in it. A button's name is all of its words. */
function controlShowing(holder: Element, name: string): Element[] {
  const line = lineage(holder).slice(0, 8);
  const label = line.find((outer): outer is HTMLLabelElement => outer instanceof HTMLLabelElement);
  const control = line.find((outer) => outer.matches(DECLARED)) ?? line.find(isControl);
  if (label?.control && !(control && label.contains(control))) return [];
  if (!control || isField(control)) return [];
  if (nameKey(undecorated(captionOf(control))) === nameKey(name)) return [control];
  const isOneLine = boxOf(control).height < boxOf(holder).height * 1.9 + 16 && !hasSmallPrint(holder);
  if (isOneLine && ((/button|tab|menuitem/.test(roleOf(control)) && !isRowOfParts(control)) || runsOn(holder, control)))
    return [];
  return control.matches(DECLARED) ? [control] : [holder];
}

const isCaptioned = (control: Element, name: string): boolean =>
  nameKey(undecorated(captionOf(control))) === nameKey(name);

const PROMPT = /^(please )?(enter|type|choose|select|pick|add|write)( in)? (your |an? |the )?|^your /i;

/** A field's name as people shorten it: "Username" for "Username or email", "Email" for "Enter your email". */
function byFieldWording(name: string): Element[] {
  const key = looseKey(name);
  return declaredControls().filter((field) => {
    if (!isField(field)) return false;
    // A choice's label may go on to explain it.
    const titles = isToggle(field) ? labelElementsOf(field).flatMap((label) => piecesOf(label).slice(0, 1)) : [];
    const names = [...namesOf(field), ...titles, hasOwnLabel(field) ? '' : textBeside(field)].map((own) =>
      undecorated(own).replace(isToggle(field) ? /^(show|enable) /i : PROMPT, ''),
    );
    return names
      .flatMap((own) => [own, own.replace(/ \(.+\)\W*$| [-–—] .+/, ''), ...own.split(/ or | ?\/ ?/i)])
      .some((part) => looseKey(part) === key || looseKey(part) === `${key}address`);
  });
}

function byFieldMarkup(name: string): Element[] {
  const key = looseKey(name);
  return declaredControls().filter((field) => {
    if (!isField(field)) return false;
    const type = /^(email|password|search|url|date)$/.exec(field.getAttribute('type') ?? '')?.[0] ?? '';
    const prompt = field instanceof HTMLSelectElement ? (field.options[0]?.text ?? '') : captionOf(field);
    const shown = field.matches('select,[role=combobox]') ? [prompt, prompt.replace(PROMPT, '')] : [];
    const ownName = field.getAttribute('name')?.match(/([^[\].]+)\]?$/)?.[1] ?? '';
    const ending = field.matches('select') && !hasOwnLabel(field) ? wordsOf(ownName).slice(-1) : [];
    return [ownName, ...ending, idOf(field), type, ...shown].some((own) => own && looseKey(own) === key);
  });
}

/** A text at the start of a row labels the row's main field, which need not be its first. */
function orTheOneKeyedSo(field: Element, name: string): Element {
  const row = hasOwnLabel(field) ? null : field.closest('tr');
  return (row && byFieldMarkup(name).findLast((other) => row.contains(other))) ?? field;
}

/** "Delete" is not the trash icon that is labelled "Delete all", though "the trash icon" is. */
function byIcon(name: string, kind: Kind | undefined, synonyms: string[]): Element[] {
  const meansPicture = kind === 'icon' || depictsSomething(name);
  return allControls().filter((control) => {
    if (isField(control)) return false;
    const names = namesOf(control).filter((own) => /\p{L}{2}/u.test(own));
    if (!meansPicture && names.length > 0) return false;
    const isSaid = meansPicture && names.some((own) => synonyms.includes(nameKey(own)));
    return (
      isSaid ||
      iconKeysOf(control).some((key) => synonyms.includes(key)) ||
      isIdentifiedAs(control, name, /^(btn|button|icon|link|toggle|trigger)$/)
    );
  });
}

function labelsAControl(holder: Element): boolean {
  const label = holder.closest('label');
  return Boolean(label?.control ?? label?.querySelector(DECLARED));
}

/** A custom dropdown has no label of its own, only a text beside it. */
const byLabelBeside = (name: string): Element[] =>
  allControls().filter((control) => !control.matches('a[href]') && looseKey(textBeside(control)) === looseKey(name));

/** `narrow` keeps the controls that are in the right place, which spares naming the same button in a thousand rows. */
export function searchesByName(
  name: string,
  kind: Kind | undefined,
  narrow: (controls: Element[]) => Element[],
): Search[] {
  const mayHold = mightHold(name);
  let holders: Element[] | undefined;
  const showing = (): Element[] => {
    holders ??= showingWhole(name);
    return holders;
  };
  const byText = (): Element[] => unique(showing().flatMap((holder) => controlShowing(holder, name)));
  return [
    () => byOwnName(name, narrow(declaredControls())),
    () => byText().filter((control) => isCaptioned(control, name)),
    byText,
    () =>
      select('[title],[aria-label],img[alt]').filter(
        (element) => mayHold(attributesOf(element)) && isControl(element) && isNamed(element, name),
      ),
    () => byFieldWording(name).map((field) => orTheOneKeyedSo(field, name)),
    () => byFieldMarkup(name),
    () => byLeadingLabel(name),
    () => byHeadOfLabel(name),
    () => byTitleBeside(name),
    () => byIcon(name, kind, [nameKey(name)]),
    () => byIcon(name, kind, iconSynonyms(name)),
    () => byWhatItShows(name),
    () => byDeedOnItsRow(name),
    () => byMenuLooks(name),
    () => byDrawing(name),
    () => byBeingWrittenIn(name, kind === 'editor'),
    () => (kind === 'dropdown' ? byLabelBeside(name) : []),
    // A list may listen for all of its entries, which then show no sign of being controls.
    () =>
      showing().filter(
        (holder) =>
          !holder.closest(DECLARED) &&
          !labelsAControl(holder) &&
          isWired(holder) &&
          rowAround(holder) &&
          shownText(holder),
      ),
  ];
}
