import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { environment, makeProject, ROOT } from '../support/project.js';
import { startSite } from '../support/site.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const FILES = [
  'package.json',
  'package-lock.json',
  '.npmrc',
  '.gitignore',
  '.gitattributes',
  'action.yml',
  'dist',
  'docs',
];
const AUTHOR = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];

/** Each turns a copy of the working tree into something that npm can install. */
const SOURCES = {
  'npm pack': async (run, folder) => join(folder, (await run('npm', 'pack', '--silent')).trim()),
  'a git URL': async (run, folder) => {
    await run('git', 'init');
    await run('git', 'add', '.');
    await run('git', ...AUTHOR, 'commit', '--quiet', '--message', 'Release');
    return `git+${pathToFileURL(folder)}`;
  },
};

for (const [source, publish] of Object.entries(SOURCES)) {
  test(`installed from ${source} with no network, rote starts a project and runs its test`, async (t) => {
    const [checkout, project, site] = [makeProject(t), makeProject(t), await startSite(t, { '/': '<h1>Shop</h1>' })];
    const env = { ...environment(project.home), npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const runIn =
      (cwd) =>
      async (command, ...args) =>
        (await promisify(execFile)(command, args, { cwd, env })).stdout;
    const run = runIn(project.dir);
    for (const name of FILES) cpSync(join(ROOT, name), checkout.path(name), { recursive: true });
    await run('npm', 'install', '--global', '--prefix', project.home, await publish(runIn(checkout.dir), checkout.dir));
    checkout.remove();

    const rote = (...args) => run(join(project.home, 'bin/rote'), ...args);
    assert.equal(await rote('--version'), `${version}\n`);
    await rote('init');
    assert.match(await rote('run', 'tests', '--base-url', site.url), /^1 passed · 1 miss · /m);
  });
}
