// Values that need no label, since their form says what they are.
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const SHAPES = new Map([
  ['email', /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g],
  ['version', /\bv?\d+(?:\.\d+)+(?:-[\w.]+)?/g],
  ['date', new RegExp(`${MONTH} \\d\\d?,? \\d{4}|\\d\\d? ${MONTH} \\d{4}|\\d{1,4}[./-]\\d\\d?[./-]\\d{1,4}`, 'gi')],
  ['price', /-?\p{Sc} ?\d(?:[\d.,]*\d)?|-?\d(?:[\d.,]*\d)? ?\p{Sc}/gu],
  ['count', /\d[\d,]*/g],
]);

/** The one value of the form that the noun names. With words before it, it is something else: "Free over $10". */
export function shapedValue(noun: string, text: string): string | undefined {
  const shape = SHAPES.get(noun);
  const [value, another] = (shape && text.match(shape)) ?? [];
  if (value === undefined || another !== undefined) return undefined;
  // A badge follows its control's name on the same line.
  const standsAlone = noun === 'count' ? /\d\)?$/m.test(text) : text.split('\n').includes(value);
  return standsAlone ? value : undefined;
}
