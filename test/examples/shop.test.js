import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/project.js';

async function startShop(t) {
  const shop = spawn(process.execPath, [join(ROOT, 'examples/shop/server.js')], { env: { PORT: '0' } });
  t.after(() => shop.kill());
  const [greeting] = await once(shop.stdout, 'data');
  return String(greeting).match(/http\S+/)[0];
}

async function newVisitor(url) {
  const [cookie] = (await fetch(url)).headers.get('set-cookie').split(';');
  return (method, path, form) => {
    const body = form && new URLSearchParams(form);
    return fetch(url + path, { method, body, headers: { cookie }, redirect: 'manual' });
  };
}

test('each visitor has a cart of their own, so tests can run in parallel', async (t) => {
  const url = await startShop(t);
  const [first, second] = await Promise.all([newVisitor(url), newVisitor(url)]);
  const add = async (visitor, quantity) =>
    (await (await visitor('POST', '/api/cart/tide-bowl', { quantity })).json()).count;

  assert.deepEqual([await add(first, 2), await add(second, 1), await add(first, 3)], [2, 1, 5]);
});

test('checkout needs a login and a whole address', async (t) => {
  const visitor = await newVisitor(await startShop(t));
  const address = {
    name: 'Test Customer',
    street: '1 Example Street',
    city: 'Cork',
    postcode: 'T12',
    country: 'Ireland',
  };
  const checkOut = (form) => visitor('POST', '/checkout', form);
  await visitor('POST', '/api/cart/tide-bowl', { quantity: 1 });

  assert.equal((await checkOut(address)).headers.get('location'), '/login?next=/checkout');
  await visitor('POST', '/login', { username: 'shopper', password: 'glaze & fire 1280' });
  assert.match(await (await checkOut({ ...address, city: ' ' })).text(), /"alert"><p>City is required\.<\/p><\/div>/);
  assert.equal((await checkOut(address)).headers.get('location'), '/orders/1001');
});
