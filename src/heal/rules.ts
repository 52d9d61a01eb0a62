// What may stand in for a recorded control. These rules bind the scoring and the model alike.
import { hasPhrase, isOwnWord, nameKey } from '../page/phrases.ts';
import { namesIn } from '../suite/variables.ts';
import type { Fingerprint, Query, Target } from '../vocabulary/targets.ts';
import { changeOfMeaning } from './meaning.ts';
import { areBothNewest, labelOf, wasAlreadyThere } from './peers.ts';
import { clearWinner, nameLikeness, type Similarity, similarity } from './similarity.ts';

export type Recorded = Target & { print: Fingerprint };
export const isRecorded = (target: Target | undefined): target is Recorded => target?.print !== undefined;

const FLOOR = 4;
const WORDS_WEIGHT = 2.5;
const FAMILIES = [
  /^(textbox|searchbox|combobox|spinbutton|listbox)$/,
  /^(checkbox|switch|menuitemcheckbox)$/,
  /radio$/,
  /^file$/,
  /^slider$/,
];
const familyOf = ({ role }: Fingerprint): number => FAMILIES.findIndex((family) => family.test(role));
const withoutNumbers = (text = ''): string => nameKey(text).replace(/\d+/g, '0');

/** The step itself says which row it means, so the row's other text is free to change. */
const wordsPickRow = ({ ordinal, selector, places = [] }: Query): boolean =>
  ordinal !== undefined ||
  selector !== undefined ||
  places.some((place) => place.relation === 'near' || place.kind === 'row' || place.kind === 'item');

function isSameRow({ print, readings: [query = {}] }: Recorded, found: Fingerprint, isAlone: boolean): boolean {
  if (print.row === undefined || wordsPickRow(query) || (print.isData && query.name !== undefined && isAlone))
    return true;
  // The last row of a list has no sibling by which to know it as a row.
  if (found.row === undefined) return isAlone && found.within?.includes(print.row) === true;
  return (
    nameKey(print.row) === nameKey(found.row) ||
    (isAlone &&
      query.name !== undefined &&
      /\d{3}/.test(print.row) &&
      withoutNumbers(print.row) === withoutNumbers(found.row))
  );
}

/** The words named the control by its label, and now find it only by its markup. That is a rename, to be guarded. */
const isRelabelled = (print: Fingerprint, found: Fingerprint, { name }: Query): boolean =>
  name !== undefined &&
  found.name !== '' &&
  nameKey(print.name).includes(nameKey(name)) &&
  !nameKey(found.name).includes(nameKey(name));

/** "The name" and "Save the page" fit many labels, so they do not show that one with another label is the same. */
const fitsLoosely = (print: Fingerprint, { name = '', purpose }: Query): boolean =>
  purpose !== undefined || (familyOf(print) === 0 && isOwnWord(name));

/** Of the controls that the recorded words find, the one that is the recorded control unchanged. */
export function recognise<Found extends { print: Fingerprint }>(target: Recorded, found: Found[]): Found | undefined {
  const {
    print,
    readings: [query = {}],
  } = target;
  const wordsSuffice =
    (query.name !== undefined && !fitsLoosely(print, query)) ||
    query.selector !== undefined ||
    query.ordinal !== undefined;
  const same = found.filter(
    ({ print: other }) =>
      other.role === print.role &&
      (wordsSuffice || labelOf(other) === labelOf(print)) &&
      !isRelabelled(print, other, query) &&
      isSameRow(target, other, found.length === 1) &&
      (wordsPickRow(query) || namesIn(query.name ?? '').length > 0 || !wasAlreadyThere(other, target)),
  );
  return clearWinner(
    same.map((each) => ({ each, score: similarity(print, each.print).score })),
    Number.NEGATIVE_INFINITY,
  )?.each;
}

/** "Login" as "Log in" is the same name and no heal, but someone has been at the control. */
export function isRespelt(print: Fingerprint, found: Fingerprint): boolean {
  const spelling = ({ name }: Fingerprint): string =>
    name
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(' ') ?? '';
  return labelOf(print) === labelOf(found) && spelling(print) !== spelling(found);
}

/** Nothing suggests that the page is still on its way to the recorded state. */
export const isAsRecorded = (print: Fingerprint, found: Fingerprint): boolean =>
  (!print.wired || Boolean(found.wired)) &&
  (['name', 'container', 'row'] as const).every((key) => withoutNumbers(print[key]) === withoutNumbers(found[key]));

/** The server knows a field by its `name`, unless a framework has counted that out. */
function isRekeyed(print: Fingerprint, candidate: Fingerprint): boolean {
  const [before = '', after = ''] = [print.fieldName, candidate.fieldName];
  return (
    [before, after].every((name) => /^[\p{L}_.[\]-]+$/u.test(name)) &&
    nameLikeness(before, after) === 0 &&
    nameLikeness(print.name, candidate.name) === 0 &&
    (print.testId === undefined || print.testId !== candidate.testId)
  );
}

/** Why the candidate cannot be the recorded control, if there is a reason. */
export function objectionTo(candidate: Fingerprint, target: Recorded): string | undefined {
  const {
    print,
    readings: [query = {}],
  } = target;
  const isRenamed = labelOf(candidate) !== labelOf(print);
  if (familyOf(candidate) !== familyOf(print) || (candidate.type === 'password') !== (print.type === 'password'))
    return 'it is another kind of control';
  if (wasAlreadyThere(candidate, target)) return 'it was already there when the step was recorded';
  if (areBothNewest(print, candidate) && !isRekeyed(print, candidate))
    return isRenamed ? changeOfMeaning(print.name, candidate.name) : undefined;
  if (query.ordinal !== undefined ? candidate.row !== print.row : !isSameRow(target, candidate, !isRenamed))
    return 'it is in another row';
  if (!isRenamed) return undefined;
  if (familyOf(print) >= 0 && isRekeyed(print, candidate)) return 'both its label and its field name differ';
  const isSameLink = print.href !== undefined && print.href === candidate.href && print.row === undefined;
  const isChoice = familyOf(print) === 2;
  if (namesIn(query.name ?? '').length > 0 || isChoice || ((print.isData || candidate.isData) && !isSameLink))
    return 'its name is data, not a label';
  return changeOfMeaning(print.name || (print.icon ?? ''), candidate.name || (candidate.icon ?? ''));
}

/** "Export" has become "Export page" and "Export book". Which stands in its old place does not say which it was. */
function areHalves(print: Fingerprint, likest: Fingerprint, other: Fingerprint): boolean {
  const extendsName = ({ name }: Fingerprint): boolean =>
    hasPhrase(name, print.name) && nameKey(name) !== nameKey(print.name);
  const keepsIdentity = (['testId', 'href', 'fieldName'] as const).some(
    (key) => print[key] !== undefined && print[key] === likest[key] && print[key] !== other[key],
  );
  return !keepsIdentity && likest.row === other.row && extendsName(likest) && extendsName(other);
}

/** The one candidate that is clearly the recorded control, renamed or moved. The step's words may vouch for one. */
export function chooseHeal<Found extends { print: Fingerprint }>(
  target: Recorded,
  candidates: Found[],
  isVouchedFor: (found: Found) => boolean,
): (Similarity & { found: Found }) | undefined {
  const allowed = candidates.filter(({ print }) => !objectionTo(print, target));
  const weigh = (found: Found): Similarity & { found: Found } => {
    const { score, evidence } = similarity(target.print, found.print);
    if (!isVouchedFor(found)) return { found, score, evidence };
    return { found, score: score + WORDS_WEIGHT, evidence: ["the step's words still find it", ...evidence] };
  };
  const winner = clearWinner(allowed.map(weigh), FLOOR);
  // When what is most like the control has changed its meaning, the runner-up is no rename either.
  const isOutdone = ({ print }: Found): boolean =>
    !wasAlreadyThere(print, target) &&
    print.row === winner?.found.print.row &&
    similarity(target.print, print).score > (winner?.score ?? 0);
  const isContested = (other: Found): boolean =>
    winner !== undefined && other !== winner.found && areHalves(target.print, winner.found.print, other.print);
  return candidates.some(isOutdone) || allowed.some(isContested) ? undefined : winner;
}
