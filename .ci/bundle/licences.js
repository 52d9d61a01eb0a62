import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './settings.js';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

/** The licence and notices of every package that one of these files belongs to. */
export function licences(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(PACKAGE_FOLDER)?.[0] ?? []));
  const sections = new Set([...folders].map((folder) => section(join(ROOT, folder))));
  return `${[...sections].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function section(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license = 'no licence named' } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  return [`${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n');
}
