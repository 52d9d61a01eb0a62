// Controls that a step describes in its own words, since the page shows no name for them.

import { wasJustAdded } from './changes.ts';
import { openersOffering } from './closed-menus.ts';
import { allControls, declaredControls, FIELDS, OPENERS, takesText } from './controls.ts';
import { drawingOf } from './drawings.ts';
import { isHinted } from './hints.ts';
import { depictsSomething, iconSynonyms } from './icons.ts';
import { areasOfKind } from './kinds.ts';
import { onTop } from './layers.ts';
import { captionOf, hasOwnLabel, isField, nameOf, namesOf, textBeside } from './names.ts';
import { isOwnWord, LOG_OUT_NAMES, looseKey, nameKey, undecorated, wordsOf } from './phrases.ts';
import { rowAround, rowOfControl } from './rows.ts';
import { piecesOf } from './text.ts';
import { elementsIn, firstFound, focusedElement, holds, lineage } from './tree.ts';
import { isVisible } from './visibility.ts';

/** A filter's button shows its label and then its value: "State: Active". */
export const byLeadingLabel = (name: string): Element[] =>
  declaredControls().filter(
    (control) =>
      control.matches(`${OPENERS},[role=combobox]`) &&
      nameKey(/^([^:]+):/.exec(captionOf(control))?.[1] ?? '') === nameKey(name),
  );

const PART_OF_A_NAME = /^(first|last|middle|given|family|user|nick|maiden|host|job|login|old|former|previous)$/;

/** Other last words say too little: an email address is no address. */
const SAYS_ENOUGH = /^(\p{Ll}+ )?(name|title|description|summary|reason|label|query)$/u;
const INSTRUCTION = /^(please )?(enter|type|write|give)( in)? (the |your |an? )?/i;

/** What a label asks for, without its instruction or what follows: "Type the project name to go on". */
function headOf(label: string): string[] {
  const [sentence = ''] = undecorated(label).split(/[.:(]/);
  const ending = INSTRUCTION.test(sentence)
    ? / (?:to|here|below|of the) /
    : / (?:of|for) this |(?<=description|summary) of /i;
  return wordsOf(sentence.replace(INSTRUCTION, '').split(ending)[0] ?? '');
}

/** "The name" for "New project name", "the tags" for "Tags for this post", "the filter box" for "Filter files". */
export function byHeadOfLabel(name: string): Element[] {
  const count = wordsOf(name).length;
  const fits = (field: Element): boolean =>
    [...namesOf(field), nameOf(field)].map(headOf).some((words) => {
      const before = words.slice(0, -count);
      if (name === 'filter') return words[0] === name;
      if (looseKey(words.slice(-count).join(' ')) !== looseKey(name)) return false;
      return before.length === 0 || (SAYS_ENOUGH.test(name) && !PART_OF_A_NAME.test(before.at(-1) ?? ''));
    });
  const fields = isOwnWord(name) ? declaredControls().filter(takesText) : [];
  // Beside "Name of database", the field "Database name" is not plainly the one.
  const isRival = (field: Element): boolean =>
    !fits(field) && isVisible(field) && wordsOf(nameOf(field)).slice(0, count).join(' ') === name;
  return fields.some(isRival) ? [] : fields.filter(fits);
}

/** A field with no label may stand beside a title that a sentence explains. */
export function byTitleBeside(name: string): Element[] {
  const isTitled = (field: Element): boolean => {
    const block = lineage(field)
      .slice(0, 3)
      .find((outer) => outer.previousElementSibling)?.previousElementSibling;
    const [title = '', sentence = '', more] = block && !block.querySelector(FIELDS) ? piecesOf(block) : [];
    return !more && wordsOf(sentence).length > 3 && looseKey(undecorated(title)) === looseKey(name);
  };
  return declaredControls().filter((field) => isField(field) && !hasOwnLabel(field) && isTitled(field));
}

const SHOWING =
  /^(?:show|open|toggle|view|display|expand|go to|visit)(?: the| this| your| my)? | (?:menu|dropdown|options|panel|page|selected \w+|(?:to )?this \w+)$/gi;
const LEADING_THERE = /^\W*(?:(?:return|(?:go )?back) to|view) (?:the )?/i;
const SETTINGS =
  /^(?!reset|clear|save|apply|import|export|restore|close|delete)\S+(?: \S+)? (settings|preferences)\W*$/i;

/** "The filter icon" for the one whose tooltip is "Show filters", and "the tag link" for "Tags". */
export function byWhatItShows(name: string): Element[] {
  const means = (control: Element): boolean => {
    const isPicture = !/\p{L}/u.test(captionOf(control));
    const names = namesOf(control).map((own) =>
      isPicture ? undecorated(own).replace(SHOWING, '') : undecorated(own).replace(LEADING_THERE, ''),
    );
    if (isPicture && SETTINGS.exec(nameOf(control))?.[1]?.toLowerCase() === name && !rowOfControl(control)) return true;
    return (isPicture || isOwnWord(name)) && names.some((own) => looseKey(own) === looseKey(name));
  };
  return allControls().filter((control) => !isField(control) && means(control));
}

const isAccountMenu = (control: Element): boolean =>
  namesOf(control).some((own) => /\b(account|profile|user) (menu|options|settings)|\bavatar\b/i.test(own)) ||
  [control, ...elementsIn(control).slice(0, 12)].some((part) => isHinted(part, /^(avatar|gravatar)$/));

/** "The three-dot menu" and "the user menu" are known by their looks, whatever they are called. */
export function byMenuLooks(name: string): Element[] {
  const family = iconSynonyms(name.replace(/ menu$/, ''));
  const openers = (): Element[] => allControls().filter((control) => control.matches(OPENERS) && !isField(control));
  if (family.includes('avatar'))
    return firstFound(
      // Whatever it is called, it holds the way out.
      () => LOG_OUT_NAMES.flatMap(openersOffering),
      () => openers().filter(isAccountMenu),
      () => (/^avatar/.test(name) ? allControls().filter(isAccountMenu) : []),
    );
  if (!family.includes('kebab')) return [];
  return openers().filter(
    (control) =>
      captionOf(control) === '' &&
      namesOf(control).some((own) => /\b(more|actions|options|menu)\b/i.test(own)) &&
      !isAccountMenu(control),
  );
}

/** For those who cannot see its row, an icon may be called "Remove user Bob". */
export function byDeedOnItsRow(name: string): Element[] {
  const isDeed = (control: Element): boolean => {
    const [verb, ...object] = wordsOf(nameOf(control));
    const row = verb === nameKey(name) && captionOf(control) === '' ? rowAround(control) : undefined;
    const entries = [object, object.slice(1)].map((words) => words.join(''));
    return row !== undefined && piecesOf(row).some((piece) => entries.includes(wordsOf(piece).join('')));
  };
  return declaredControls().filter((control) => !isField(control) && isDeed(control));
}

/** "The three-dot menu" and "the + button", where only the drawing tells. */
export function byDrawing(name: string): Element[] {
  const family = iconSynonyms(name.replace(/ menu$/, ''));
  if (!depictsSomething(family[0] ?? '')) return [];
  return allControls().filter((control) => namesOf(control).length === 0 && family.includes(drawingOf(control) ?? ''));
}

const WRITING = /^(comment|message|body|text|content|query|code|note|reply|post|source)$/;

/** "The comment box" or "the SQL editor", where a large box to write in has no label that says otherwise. */
export const byBeingWrittenIn = (name: string, isEditor: boolean): Element[] =>
  isEditor || WRITING.test(name)
    ? declaredControls().filter(
        (field) =>
          takesText(field) &&
          field.localName !== 'input' &&
          !hasOwnLabel(field) &&
          (isEditor || textBeside(field) === ''),
      )
    : [];

const LONGEST_LABEL = 2;

/** "The new name", where the step before has brought up one box with no label: in a dialog, or in place of a text. */
export function byBeingAskedFor(name: string): Element[] {
  if (!isOwnWord(name) || !/\b(name|title)$/.test(name)) return [];
  const fields = declaredControls().filter((field) => takesText(field) && isVisible(field));
  const [dialog] = onTop(areasOfKind('dialog'));
  const [field, another] = fields.filter((each) =>
    dialog ? holds(dialog, each) : wasJustAdded(each) && each === focusedElement(),
  );
  if (!field || another || namesOf(field).length > 0 || field.matches('[type=password],[type=search]')) return [];
  const beside = textBeside(field);
  const isLabelled =
    wordsOf(beside).length <= LONGEST_LABEL && beside !== '' && beside !== (dialog && piecesOf(dialog)[0]);
  return isLabelled ? [] : [field];
}
