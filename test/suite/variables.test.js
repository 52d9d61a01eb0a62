import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addEnvironmentSecret, addVariableLines, addVariablesFile } from '../../src/suite/variable-sources.ts';
import { namesIn, Variables } from '../../src/suite/variables.ts';
import { makeProject } from '../support/project.js';

const given = (variables) => variables.names().filter((name) => name !== 'unique');
const valuesOf = (variables) => Object.fromEntries(given(variables).map((name) => [name, variables.get(name)]));
const secretsOf = (variables) => given(variables).filter((name) => variables.isSecret(name));

async function fromFile(t, name, text, env = {}) {
  const variables = new Variables();
  await addVariablesFile(variables, name, makeProject(t, { [name]: text }).dir, env);
  return variables;
}

test('filling is one pass, so a value is never read as a template', () => {
  const variables = new Variables();
  variables.set('a.b-c', '$& {{other}}');
  assert.equal(variables.fill('<{{ a.b-c }}>'), '<$& {{other}}>');
  assert.equal(variables.fill('?q={{a.b-c}}', encodeURIComponent), '?q=%24%26%20%7B%7Bother%7D%7D');
  assert.deepEqual(namesIn('{{a}} {{ b }} {{a}} {{not one}}'), ['a', 'b']);
});

test('an unknown name and an empty secret are errors', () => {
  const variables = new Variables();
  variables.set('token', '');
  assert.throws(() => variables.fill('{{constructor}}'), {
    message: 'There is no variable {{constructor}}. The variables are: token, unique.',
  });
  assert.throws(() => variables.fill('{{token}}'), {
    message: 'The secret {{token}} is empty. Give it a value; pull requests from forks get no secrets.',
  });
});

test('each test has its own unique word and its own stored values', () => {
  const suite = new Variables();
  suite.set('password', 'hunter2');
  const [one, other] = [suite.forTest(), suite.forTest()];
  one.set('link', '/reset?p=hunter2');
  one.set('authToken', 't0ps3cret');
  assert.match(one.fill('{{unique}} {{unique}}'), /^([a-z][a-z\d]{9}) \1$/);
  assert.notEqual(one.get('unique'), other.get('unique'));
  assert.deepEqual(one.stored(), { link: '/reset?p={{password}}', authToken: '{{authToken}}' });
  assert.equal(other.has('link'), false);
  assert.equal(other.redactor.redact('t0ps3cret'), '{{authToken}}');
});

test('a secret stays secret when a later source replaces its value', () => {
  const variables = new Variables();
  variables.set('pin', '4711', true);
  variables.set('pin', '0815');
  assert.equal(variables.redactor.redact('4711 0815'), '{{pin}} {{pin}}');
});

test('a JSON file keeps numbers as typed and marks its secrets', async (t) => {
  const text = `\ufeff{\r\n\t"price": 10.50, "id": 12345678901234567890, "path": "\\/\\u00e9",
\t"pin": {"value": "4711", "secret": true}, "card": {"env": "CARD"}, "gone": {"env": "GONE"},\r\n}`;
  const variables = await fromFile(t, 'v.json', text, { CARD: '4242' });
  const expected = { price: '10.50', id: '12345678901234567890', path: '/é', pin: '4711', card: '4242', gone: '' };
  assert.deepEqual(valuesOf(variables), expected);
  assert.deepEqual(secretsOf(variables), ['pin', 'card', 'gone']);
});

test('a YAML file keeps every value as typed', async (t) => {
  const variables = await fromFile(
    t,
    'v.yml',
    'zip: 00501\ncountry: NO\nday: 2027-01-02\npin:\n  value: 1e3\n  secret: true',
  );
  assert.deepEqual(valuesOf(variables), { zip: '00501', country: 'NO', day: '2027-01-02', pin: '1e3' });
  assert.deepEqual(secretsOf(variables), ['pin']);
});

const FORMS = 'to be text, {"value": "…", "secret": true} or {"env": "NAME"}.';
const BAD_FILES = [
  ['v.json', '// staging\n{}', 'v.json:1: This is not valid JSON. Remove the comment.'],
  ['v.yml', 'a:\u00a01\nb: 2', 'v.yml:1: This is not valid YAML. Replace the no-break space with a plain one.'],
  ['v.json', '{\n"password": “hunter2”}', 'v.json:2: This is not valid JSON. Use straight quotes.'],
  ['v.yml', 'password: !hunter2', 'v.yml:1: This is not valid YAML. Check the quotes, commas and indentation.'],
  ['v.yml', 'password: *hunter2', 'v.yml:1: This is not valid YAML. Put quotes round a value that starts with *.'],
  ['v.env', 'password=hunter2', 'v.env:1: Expected names with values, as in "name": "value".'],
  ['v.json', '{"pin": {"value": "hunter2", "secert": true}}', `v.json:1: Expected pin ${FORMS}`],
  ['v.json', '{"pin": null}', `v.json:1: Expected pin ${FORMS}`],
];

for (const [name, text, message] of BAD_FILES) {
  test(`${JSON.stringify(text)} is refused without showing its value`, (t) =>
    assert.rejects(fromFile(t, name, text), { message }));
}

test('name=value lines are literal', () => {
  const variables = new Variables();
  addVariableLines(variables, 'a="x" # $y=z \r\n\n# note\n  b = two\nc=', 'secrets', true);
  assert.deepEqual(valuesOf(variables), { a: '"x" # $y=z ', b: 'two', c: '' });
  assert.deepEqual(secretsOf(variables), ['a', 'b', 'c']);
  assert.throws(() => addVariableLines(variables, 'a=1\nhunter2', 'secrets'), {
    message: 'secrets, line 2: Expected name=value on one line. A name has only letters, digits, "_", "." and "-".',
  });
});

test('a secret comes from the environment under its own name or another', () => {
  const variables = new Variables();
  for (const names of ['PIN', 'code=PIN']) addEnvironmentSecret(variables, names, { PIN: '4711' });
  assert.deepEqual(valuesOf(variables), { PIN: '4711', code: '4711' });
  assert.deepEqual(secretsOf(variables), ['PIN', 'code']);
  assert.throws(() => addEnvironmentSecret(variables, 'pin=hunter2', {}), {
    message: '--secret pin: Expected the name of an environment variable, but the one named after "=" is not set.',
  });
});
