import { SetupError } from '../vocabulary/errors.ts';

export interface Entry {
  key: string;
  /** Text, or lists and objects of text. Nothing becomes a number, so `007` and `1.10` stay as typed. */
  value: unknown;
  /** File and line, to start a message with. */
  where: string;
}

const QUOTING = 'Check the quotes, commas and indentation';
const HINTS: Record<string, string> = {
  DUPLICATE_KEY: 'This name is given twice',
  TAB_AS_INDENT: 'Indent with spaces, not tabs',
  MULTIPLE_DOCS: 'Keep to one document',
};

/** What editors and chat programs leave on a line, and the eye passes over. */
const STRAYS: [RegExp, string][] = [
  [/\u00a0/, 'Replace the no-break space with a plain one'],
  [/[“”]/, 'Use straight quotes'],
  [/^\s*\/[/*]|\s\/\//, 'Remove the comment'],
  [/^```/, 'Remove the code fence'],
];

/** The `name: value` pairs of a YAML or JSON text. Messages never quote the text, since it may hold secrets. */
export async function readMapping(text: string, file: string, format: 'YAML' | 'JSON'): Promise<Entry[]> {
  const { isMap, isNode, LineCounter, parseDocument, visit } = await import('yaml');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: format === 'JSON' ? 'json' : 'failsafe' });
  const at = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}`;
  function invalid(offset = 0, known?: string): SetupError {
    const line = text.split('\n')[lineCounter.linePos(offset).line - 1] ?? '';
    const hint = known ?? STRAYS.find(([stray]) => stray.test(line))?.[1] ?? QUOTING;
    return new SetupError(`${at(offset)}: This is not valid ${format}. ${hint}.`);
  }

  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw invalid(problem.pos[0], HINTS[problem.code]);
  visit(document, {
    Scalar(_, scalar) {
      if (scalar.value !== null) scalar.value = scalar.source;
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) throw invalid(alias.range?.[0], 'Put quotes round a value that starts with *');
    },
  });

  const { contents } = document;
  if (contents === null || String(contents) === '') return [];
  if (!isMap(contents))
    throw new SetupError(`${at(contents.range[0])}: Expected names with values, as in "name": "value".`);
  return contents.items.map(({ key, value }) => ({
    key: String(key),
    value: isNode(value) ? value.toJS(document, { mapAsMap: true }) : null,
    where: at(key?.range[0]),
  }));
}
