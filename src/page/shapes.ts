// Values that need no label, since their form says what they are.
import { looseKey } from './phrases.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const EMAIL = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const SHAPES: Record<string, RegExp> = {
  email: EMAIL,
  emailaddress: EMAIL,
  address: EMAIL,
  version: /(?<![\w.])(?:v\d+(?:\.\d+)+|\d+(?:\.\d+){2})(?:-[\w.]+)?(?![\w.])/g,
  date: new RegExp(
    `\\b(?:${MONTH} \\d\\d?,? \\d{4}|\\d\\d? ${MONTH} \\d{4}|\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4})\\b`,
    'gi',
  ),
  price: /-?\p{Sc} ?\d(?:[\d.,]*\d)?|-?\d(?:[\d.,]*\d)? ?\p{Sc}/gu,
  size: /\b\d[\d.,]* ?(?:bytes?|[kMGT]?i?B|KB)\b/g,
  dimension: /\b\d+ ?[x×] ?\d+\b/g,
  count: /(?<=^|[( ])\d[\d,]*(?=\)?$)/gm,
};

/** The one value in the text that has the form which the noun names. Of two, nothing says which is meant. */
export function shapedValue(noun: string, text: string): string | undefined {
  const key = looseKey(noun);
  const shape = Object.hasOwn(SHAPES, key) ? SHAPES[key] : undefined;
  const [value, another] = (shape && text.match(shape)) ?? [];
  return another === undefined ? value : undefined;
}
