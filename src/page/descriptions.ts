// Controls that a step describes in its own words, since the page shows no name for them.
import { allControls, declaredControls, FIELDS, MENU_OPENERS, takesText } from './controls.ts';
import { drawingOf } from './drawings.ts';
import { isHinted } from './hints.ts';
import { depictsSomething, iconSynonyms } from './icons.ts';
import { captionOf, hasOwnLabel, isField, nameOf, namesOf, textBeside } from './names.ts';
import { isOwnWord, looseKey, nameKey, undecorated, wordsOf } from './phrases.ts';
import { rowAround } from './rows.ts';
import { piecesOf } from './text.ts';
import { byIds, elementsIn, firstFound, lineage, select, unique } from './tree.ts';
import { isVisible } from './visibility.ts';

const OPENS = `${MENU_OPENERS},[aria-haspopup],[aria-expanded],summary`;

/** A filter's button shows its label and then its value: "State: Active". */
export const byLeadingLabel = (name: string): Element[] =>
  declaredControls().filter(
    (control) =>
      control.matches(`${OPENS},[role=combobox]`) &&
      nameKey(/^([^:]+):/.exec(captionOf(control))?.[1] ?? '') === nameKey(name),
  );

const PART_OF_A_NAME = /^(first|last|middle|given|family|user|nick|maiden|host|job|login)$/;

/** "The name" for the field "New project name". Other last words say too little: an email address is no address. */
export function byLastWord(name: string): Element[] {
  const wanted = wordsOf(name);
  const endsInIt = (field: Element): boolean => {
    const words = wordsOf(undecorated(nameOf(field)));
    const before = words.slice(0, -wanted.length);
    return words.slice(before.length).join() === wanted.join() && !PART_OF_A_NAME.test(before.at(-1) ?? '');
  };
  return /^(\p{Ll}+ )?(name|title|description|summary|reason|label)$/u.test(name)
    ? declaredControls().filter((field) => takesText(field) && endsInIt(field))
    : [];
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

/** "The filter box" for the one that says "Filter files by name". */
export const byFiltering = (name: string): Element[] =>
  name === 'filter' ? declaredControls().filter((field) => takesText(field) && wordsOf(nameOf(field))[0] === name) : [];

/** A label may be an instruction: "Type the project name to go on". */
export function byInstruction(name: string): Element[] {
  const asksForIt = (label: string): boolean =>
    looseKey(
      /^(?:please )?(?:type|enter) (?:in )?(?:the|your|an?) (.+?) (?:to|here|below|of the)\b/i.exec(label)?.[1] ?? '',
    ) === looseKey(name);
  return declaredControls().filter((field) => takesText(field) && namesOf(field).some(asksForIt));
}

const SHOWING =
  /^(?:show|open|toggle|view|display|expand|go to|visit)(?: the| this| your| my)? | (?:menu|dropdown|options|panel|page|selected \w+)$/gi;

/** "The filter icon" for the one whose tooltip is "Show filters", and "the tag link" for "Tags". */
export function byWhatItShows(name: string): Element[] {
  const means = (control: Element): boolean => {
    const isPicture = !/\p{L}/u.test(captionOf(control));
    const names = namesOf(control).map((own) => (isPicture ? undecorated(own).replace(SHOWING, '') : own));
    return (isPicture || isOwnWord(name)) && names.some((own) => looseKey(own) === looseKey(name));
  };
  return allControls().filter((control) => !isField(control) && means(control));
}

/** Whatever it is called, it holds the way out. */
function opensLogOut(control: Element): boolean {
  const [menu] = [...byIds(control, 'aria-controls'), control.nextElementSibling];
  const entries = menu?.matches('ul,[role=menu],[class*=menu i]') && !isVisible(menu) ? select('a,button', menu) : [];
  return entries.some(({ textContent }) => /^\s*(log|sign) ?(out|off)\s*$/i.test(textContent ?? ''));
}

const isAccountMenu = (control: Element): boolean =>
  opensLogOut(control) ||
  namesOf(control).some((own) => /\b(account|profile|user) (menu|options|settings)|\bavatar\b/i.test(own)) ||
  [control, ...elementsIn(control).slice(0, 12)].some((part) => isHinted(part, /^(avatar|gravatar)$/));

/** "The three-dot menu" and "the user menu" are known by their looks, whatever they are called. */
export function byMenuLooks(name: string): Element[] {
  const family = iconSynonyms(name.replace(/ menu$/, ''));
  const openers = (): Element[] => allControls().filter((control) => control.matches(OPENS) && !isField(control));
  if (family.includes('avatar'))
    return firstFound(
      () => unique([...openers().filter(isAccountMenu), ...allControls().filter(opensLogOut)]),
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
