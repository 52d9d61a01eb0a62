import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FolderShelf } from '../../src/store/folder.ts';
import { makeProject, ROOT } from '../support/project.js';

const ID = 'a'.repeat(64);

test('a shelf lists only journals, and takes no other name', async (t) => {
  const project = makeProject(t, { [`${ID}.json`]: 'one', [`${ID}.json.1.tmp`]: 'half', 'notes.json': '' });
  const shelf = new FolderShelf(project.dir);
  assert.deepEqual(shelf.ids(), [ID]);
  assert.deepEqual(new FolderShelf(project.path('missing')).ids(), []);
  await assert.rejects(shelf.write('../outside', ''), { message: '"../outside" is not a test hash.' });
});

test('a reader sees only whole journals while several runs write', async (t) => {
  const texts = [...'abcdef'].map((letter) => letter.repeat(900_000));
  const project = makeProject(t, { [`${ID}.json`]: texts[0] });
  let pending = texts.length;
  const writes = texts.map((text) => new FolderShelf(project.dir).write(ID, text).finally(() => pending--));
  while (pending > 0) {
    assert.ok(texts.includes(new FolderShelf(project.dir).read(ID)));
    await nextTurn();
  }
  await Promise.all(writes);
  assert.deepEqual(readdirSync(project.dir), [`${ID}.json`]);
});

test('a write that runs out of room keeps the earlier journal and leaves nothing behind', (t) => {
  const project = makeProject(t, { [`${ID}.json`]: 'earlier' });
  const script = `import { FolderShelf } from './src/store/folder.ts';
    await new FolderShelf(process.argv[1]).write('${ID}', 'x'.repeat(900_000)).catch(({ message }) => console.log(message));`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, project.dir];
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 500 && exec "$@"', 'sh', ...node], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.equal(stdout, `Cannot save a journal in ${project.dir}: EFBIG: file too large, write\n`);
  assert.deepEqual(readdirSync(project.dir), [`${ID}.json`]);
  assert.equal(project.read(`${ID}.json`), 'earlier');
});
