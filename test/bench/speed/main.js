// npm run bench -- [ROW…] [--rounds N] [--app FOLDER…] [--journals FOLDER] [--profile]
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { apps } from './apps.js';
import { check, huge, many } from './scale.js';
import { login, suite, trouble } from './shop.js';

const ROWS = { suite, login, apps, trouble, huge, check, many };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    app: { type: 'string', multiple: true },
    profile: { type: 'boolean' },
    journals: { type: 'string' },
  },
});
const unknown = positionals.find((name) => !(name in ROWS));
if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(', ')}.`);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`,
);
console.log('| Work | Rote: median (range) | Against | Ratio |\n|---|---|---|---|');
for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) {
  await ROWS[name](Number(values.rounds), { ...values, app: values.app?.map((folder) => resolve(folder)) });
}
process.exit();
