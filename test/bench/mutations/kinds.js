// The kinds of mutation. Each gives, for a surveyed test, one mutation for every place at which it can apply.
import { DECOYS, LABELS, LANGUAGES } from './labels.js';

const CHECK = /\b(verify|expect|should|make sure|confirm (that|the message|the ")|check (that|the))/i;
const QUOTATION = /"([^"]+)"|'([^']+)'/g;
const POSITION = /\b(top|bottom|left|right|first|last|above|below)\b/i;

const checksOf = ({ steps }) => steps.filter((step) => CHECK.test(step));

/** A test whose check names a label would no longer be true with another. */
function mayRename(label, test) {
  const isNamedBy = (check) =>
    check
      .replace(/\{\{.*?\}\}/g, '')
      .replace(QUOTATION, (quotation) => (label.includes(quotation.slice(1, -1)) ? label : ''))
      .toLowerCase()
      .includes(label.toLowerCase().replace(/:$/, ''));
  return LABELS.has(label) && !checksOf(test).some(isNamedBy);
}

const isRenamable = ({ identity }, test) => mayRename(identity.label, test);
const isMovable = (test) => !test.steps.some((step) => POSITION.test(step));
const renamed = ({ identity: { label } }, { random }) => ({
  names: { [label]: random.pick(LABELS.get(label).wordings) },
});

/** Every listed label on every page changes at once. */
function translated(_, { random, test }) {
  const language = random.number() % LANGUAGES.length;
  const labels = [...LABELS].filter(([label]) => mayRename(label, test));
  return { names: Object.fromEntries(labels.map(([label, { translations }]) => [label, translations[language]])) };
}

/** In a GraphQL app, the wrong write goes to the same address as the right one. */
function decoyFor({ isField }, { random, app }) {
  const label = random.pick(isField ? DECOYS.fields : DECOYS.buttons);
  const slug = label.toLowerCase().replaceAll(' ', '_');
  const body = JSON.stringify(app.graphql ? { query: `mutation { ${slug} { name } }`, variables: {} } : {});
  return { decoy: { label, slug, path: app.graphql ?? `/api/${slug}`, body } };
}

const onControls =
  (changes, suits = () => true, ...extras) =>
  (context) =>
    context.test.controls
      .filter((control) => suits(control, context.test))
      .map((control) => {
        const { identity, step } = control;
        const more = extras.map((extra) => extra(control, context));
        return Object.assign({ identity, step, changes, number: context.random.number() }, ...more);
      });

const isPressed = ({ isField }) => !isField;
const isRenamableButton = (control, test) => isPressed(control) && isRenamable(control, test);

export const HARMLESS = {
  rename: onControls([], isRenamable, renamed),
  translate: onControls([], isRenamable, translated),
  restyle: onControls(['restyle']),
  move: onControls(['move'], ({ hasOuterBox }, test) => hasOuterBox && isMovable(test)),
  wrap: onControls(['wrap']),
  reorder: onControls(['reorder'], ({ hasTwin, hasSiblings }, test) => (hasTwin || hasSiblings) && isMovable(test)),
  'swap a tag': onControls(['swapTag'], ({ isSwappable }) => isSwappable),
  'rename, restyle and wrap': onControls(['restyle', 'wrap'], isRenamable, renamed),
};

/** Gives a text that differs in its last digit, or else in its last word. */
const otherThan = (text) =>
  /\d/.test(text)
    ? text.replace(/\d(?=\D*$)/, (digit) => (Number(digit) + 1) % 10)
    : text.replace(/\p{L}+(?=\P{L}*$)/u, 'nothing');

/** The values that checks expect to be shown, where a response holds them as they are. */
function wrongValues({ test }) {
  const expected = checksOf(test)
    .filter((check) => !/\b(not|no|gone)\b/.test(check.replace(QUOTATION, '')))
    .flatMap((check) => [...check.matchAll(/"([^"]+)"|'([^']+)'|(\$[\d.]+)/g)].map((match) => match.slice(1).join('')));
  const served = expected.filter((value) => test.texts.some((text) => text.includes(value)));
  return [...new Set(served)].map((from) => ({ replace: { from, to: otherThan(from) } }));
}

export const REGRESSIONS = {
  remove: onControls(['remove']),
  'remove, with a look-alike': onControls(['lookAlike'], ({ identity }) => identity.label !== '', decoyFor),
  disable: onControls(['disable']),
  cover: onControls(['cover']),
  'dead handler': onControls(['kill'], ({ identity }) => !identity.chain.endsWith('>select')),
  'dead handler, renamed': onControls(['kill'], isRenamableButton, renamed),
  rewire: onControls(['rewire'], isPressed, decoyFor),
  'rewire, renamed': onControls(['rewire'], isRenamableButton, decoyFor, renamed),
  'wrong value': wrongValues,
  'wrong row: its own is gone': onControls(['removeRow'], ({ hasTwin }) => hasTwin),
  'wrong row: it acts on another': onControls(['crossRows'], (control) => control.hasTwin && isPressed(control)),
  500: ({ test }) => [...test.writes, ...test.pages].map((fail) => ({ fail })),
};

/** Here the recorded control is found as it was, so what it then sends is the app's own doing. */
export const WRITES_UNAIDED = ['dead handler', 'rewire', 'wrong value', 'wrong row: it acts on another', '500'];
