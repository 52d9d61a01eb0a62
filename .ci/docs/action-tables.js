// The tables of inputs and outputs in docs/action.md, from action.yml.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const PAGE = new URL('../../docs/action.md', import.meta.url);

/** Aligned as the formatter would, so that neither undoes the other. */
function table(titles, rows) {
  const widths = titles.map((title, column) => Math.max(title.length, ...rows.map((cells) => cells[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [titles, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** The page as it should be. Each table is the first one under its heading. */
export function freshPage() {
  const { inputs, outputs } = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));
  const code = (text) => (text ? `\`${text}\`` : '');
  const inputRows = Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]);
  const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description]);
  const tables = {
    Inputs: table(['Input', 'Default', 'Meaning'], inputRows),
    Outputs: table(['Output', 'Meaning'], outputRows),
  };
  const page = readFileSync(PAGE, 'utf8');
  return page.replace(/^(## (Inputs|Outputs)\n[^|]*)(?:\|.*\n)+/gm, (_, head, name) => `${head}${tables[name]}\n`);
}
