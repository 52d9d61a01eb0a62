// The controls that stood beside a target when it was recorded. They are themselves, and never the target renamed.
import type { Identity } from '../page/fingerprint.ts';
import { hint, nameKey, undecorated } from '../page/phrases.ts';
import type { Target } from '../vocabulary/targets.ts';

/** What a control is called, without the numbers that count things. */
export const labelOf = ({ name, icon }: Pick<Identity, 'name' | 'icon'>): string =>
  nameKey(undecorated(name)) || `icon ${icon ?? ''}`;

const TEXT_FIELD = /^(textbox|searchbox|combobox|spinbutton)$/;

/** A field may come to share its name with a button, as "Search" often does, and is still no button. */
const byName = (control: Identity): string =>
  hint(labelOf(control).replace(/\d+/g, '0') + (TEXT_FIELD.test(control.role) ? ' field' : ''));
const byPlace = (control: Identity): string =>
  hint(
    [
      labelOf(control),
      control.role,
      control.container,
      control.row,
      control.href,
      control.testId,
      control.fieldName,
    ].join('\n'),
  );

const asMenu = (control: Identity): string => hint(`${byName(control)} menu`);

/** Others are known by their names. One with the target's own name is known by where it stands. */
export function digestPeers(target: Identity, others: Identity[]): string {
  const digests = others.map((other) => (byName(other) === byName(target) ? byPlace(other) : byName(other)));
  const menus = target.opensMenu ? others.filter(({ opensMenu }) => opensMenu).map(asMenu) : [];
  return [...new Set([...digests, ...menus])].filter((digest) => digest !== byPlace(target)).join('');
}

/** Each is the one field that the action before it added. A row that tells itself from others must be the same. */
export const areBothNewest = (print: Identity, control: Identity): boolean =>
  Boolean(print.isNewest && control.isNewest) &&
  (!/\p{L}{3}|\d/u.test(print.row ?? '') || nameKey(print.row ?? '') === nameKey(control.row ?? ''));

export function wasAlreadyThere(control: Identity, { print, peers = '' }: Target): boolean {
  if (print && areBothNewest(print, control)) return false;
  const isSameName = print && byName(control) === byName(print);
  // A menu may take the name that a button had, and is still not that button.
  const isMenu = control.opensMenu && print?.opensMenu;
  const digest = isSameName ? byPlace(control) : isMenu ? asMenu(control) : byName(control);
  return peers.match(/.{4}/g)?.includes(digest) ?? false;
}
