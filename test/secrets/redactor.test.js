import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isSecretName } from '../../src/secrets/names.ts';
import { Redactor } from '../../src/secrets/redactor.ts';

const SEEDED = { seed: 20270102, numRuns: 150 };
const PASSWORD = `p@ss "wörd" <&> it's/\\ {{x}} 7`;

function redactorOf(secrets) {
  const redactor = new Redactor();
  for (const [name, value] of Object.entries(secrets)) redactor.add(name, value);
  return redactor;
}

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;', ö: '&ouml;' };
const html = (text) => text.replace(/[&<>"'ö]/g, (character) => ENTITIES[character]);
const json = (text) => JSON.stringify(text).slice(1, -1);
const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

const ENCODINGS = {
  'as it is': (text) => text,
  'in a URL': encodeURIComponent,
  'in a URL that escapes less': encodeURI,
  'in a URL with lower-case hex': (text) => encodeURIComponent(text).replace(/%../g, (hex) => hex.toLowerCase()),
  'in a URL inside a URL': (text) => encodeURIComponent(encodeURIComponent(text)),
  'in a form': (text) => new URLSearchParams({ q: text }).toString().slice(2),
  'in JSON': json,
  'in JSON inside JSON': (text) => json(json(text)),
  'in JSON inside a URL': (text) => encodeURIComponent(json(text)),
  'in JSON with every character escaped': (text) => text.split('').map(unicodeEscape).join(''),
  'in HTML': html,
  'in HTML with numeric entities': (text) => [...text].map((one) => `&#x${one.codePointAt(0).toString(16)};`).join(''),
  'in capitals': (text) => text.toUpperCase(),
  'with its spaces collapsed': (text) => text.replace(/\s+/g, ' '),
  'in base64': (text) => Buffer.from(text).toString('base64'),
  'in base64 inside a URL': (text) => encodeURIComponent(Buffer.from(text).toString('base64')),
  'in base64url': (text) => Buffer.from(text).toString('base64url'),
  'in hex': (text) => Buffer.from(text).toString('hex'),
};

for (const [where, encode] of Object.entries(ENCODINGS)) {
  test(`a secret is hidden ${where}`, () => {
    const redactor = redactorOf({ password: PASSWORD });
    assert.equal(redactor.redact(`Got (${encode(PASSWORD)}).`), 'Got ({{password}}).');
    assert.equal(redactor.holdsSecret(encode(PASSWORD)), true);
  });
}

test('a secret is hidden in a Basic header, whatever the length of the user name', () => {
  const redactor = redactorOf({ password: 'correct horse?>' });
  const headers = ['al', 'ada', 'adam'].map((user) => redactor.redact(btoa(`${user}:correct horse?>`)));
  assert.deepEqual(headers, ['YWw6{{password}}', 'YWRhOm{{password}}g==', 'YWRhbTp{{password}}4=']);
});

test('secrets that overlap leave no part of either', () => {
  const redactor = redactorOf({ first: 'abcdef', second: 'defghi', inner: 'bcd', repeated: 'xyxy' });
  assert.equal(redactor.redact('abcdefghi xyxyxy'), '{{first}} {{repeated}}');
});

test('a long key is hidden as one, also with other line ends', () => {
  const key = Array.from({ length: 50 }, (_, line) => btoa(`line ${line} `.repeat(6))).join('\n');
  assert.equal(redactorOf({ key }).redact(`<${key.replaceAll('\n', '\r\n')}>`), '<{{key}}>');
});

test('a placeholder stays whole when a secret is part of its name', () => {
  const redactor = redactorOf({ password: 'password', pin: 'base' });
  assert.equal(redactor.redact('{{password}} at {{ base_url }}: base'), '{{password}} at {{ base_url }}: {{pin}}');
});

test('braces round a secret do not protect it', () => {
  assert.equal(redactorOf({ password: 'hunter2' }).redact('{{hunter2}}'), '{{password}}');
});

test('other text, and an empty secret, change nothing', () => {
  const redactor = redactorOf({ password: 'hunter2', empty: '' });
  assert.equal(redactor.redact('hunter 2 and Hunter3'), 'hunter 2 and Hunter3');
  assert.deepEqual(redactor.values(), ['hunter2']);
});

test('no secret survives any encoding', () => {
  const secrets = fc.oneof(fc.string({ minLength: 4 }), fc.string({ minLength: 4, unit: 'grapheme' }));
  const trimmed = secrets.map((secret) => `q${secret}z`);
  fc.assert(
    fc.property(trimmed, (secret) => {
      const redactor = redactorOf({ s: secret });
      for (const encode of Object.values(ENCODINGS)) assert.equal(redactor.redact(`(${encode(secret)})`), '({{s}})');
    }),
    SEEDED,
  );
});

test('redacting twice is the same as once, even for secrets made of braces', () => {
  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'{{}}ab s'), minLength, maxLength });
  fc.assert(
    fc.property(text(1, 5), text(1, 5), text(0, 40), (a, b, page) => {
      const redactor = redactorOf({ a, b });
      const once = redactor.redact(page);
      assert.equal(redactor.redact(once), once);
      assert.equal(redactor.holdsSecret(once), false);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('a name is secret by a whole word of it', () => {
  const secret = ['password', 'DB_PASSWORD2', 'apiKey', 'APIKey', 'auth.token', 'client-secret', 'myTokens', 'APIKEY'];
  const open = ['keyword', 'monkey', 'username', 'tokenizer', 'secretary', 'base_url', 'KEYBOARD'];
  assert.deepEqual([...secret, ...open].filter(isSecretName), secret);
});
