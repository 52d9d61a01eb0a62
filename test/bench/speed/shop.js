// The example shop: a suite, one login, a first recording, a failure and a heal.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { markdown, ROOT } from '../../support/project.js';
import { alternate, report } from './timing.js';
import { makeBench, withShop } from './workbench.js';

const MUGS = ['Harbour Mug', 'Meadow Mug', 'Ember Mug', 'Tide Bowl'];
const ORDERS = Array.from({ length: 20 }, (_, index) => ({ product: MUGS[index % 4], name: `Customer ${index + 1}` }));
const LOG_IN = ['Open {{base_url}}/login', 'Log in as {{username}} with password {{password}}'];

const orderSteps = ({ product, name }) => [
  ...LOG_IN,
  'Verify the dashboard shows "Welcome back"',
  'Click the "Products" link',
  `Click "Add to cart" for "${product}"`,
  `Verify the page shows "${product} added to your cart"`,
  'Click the "Cart" link',
  'Click "Check out"',
  `Type "${name}" into the "Full name" field`,
  'Type "1 Example Street" into the Street field',
  'Type "Halifax" into the City field',
  'Type "B3H 1A1" into the Postcode field',
  'Select "Canada" from the Country dropdown',
  'Click "Place order"',
  'Verify the page shows "Thank you for your order"',
];

export function shopBench() {
  return makeBench({
    ...Object.fromEntries(
      ORDERS.map((order, index) => [`orders/${index}_test.md`, markdown(order.name, orderSteps(order))]),
    ),
    'login_test.md': readFileSync(join(ROOT, 'examples/shop/tests/login_test.md')),
    'variables.json': readFileSync(join(ROOT, 'examples/shop/tests/variables.json')),
    'orders.json': ORDERS,
    'shop.spec.js': readFileSync(new URL('shop.spec.js', import.meta.url)),
  });
}

const VARIABLES = ['--variables-file', 'variables.json'];

export async function suite(rounds) {
  const bench = shopBench();
  await withShop(async (url) => {
    const rote = async (cache) => (await bench.rote(url, ['orders', '--concurrency', '2', ...VARIABLES], { cache })).ms;
    await rote('miss');
    const times = await alternate(
      {
        replay: () => rote('hit'),
        playwright: async () => (await bench.playwright(url, ['--grep', 'orders', '--workers', '2'])).ms,
        recording: () => {
          bench.forget();
          return rote('miss');
        },
      },
      rounds,
    );
    report('20 tests of 15 steps, 2 workers', times.replay, times.playwright);
    report('Their first recording, from words alone', times.recording, times.playwright);
  });
}

export async function login(rounds) {
  const bench = shopBench();
  await withShop(async (url) => {
    const rote = async (cache) => (await bench.rote(url, ['login_test.md', ...VARIABLES], { cache })).ms;
    await rote('miss');
    const playwright = async () => (await bench.playwright(url, ['--grep', 'logs in'])).ms;
    const times = await alternate({ rote: () => rote('hit'), playwright }, rounds * 2);
    report('One login test, start to exit', times.rote, times.playwright);
  });
}

/** Each against the same test as a hit. The failing one waits out a step timeout of 1 s. */
export async function trouble(rounds) {
  const bench = shopBench();
  const { project } = bench;
  const args = ['orders/0_test.md', '--step-timeout', '1', ...VARIABLES];
  const timeOn = (button, expected) => () =>
    withShop(
      async (url) => {
        rmSync(project.path('.rote'), { recursive: true, force: true });
        cpSync(project.path('recorded'), project.path('.rote'), { recursive: true });
        return (await bench.rote(url, args, expected)).ms;
      },
      { ORDER_BUTTON: button },
    );
  await withShop((url) => bench.rote(url, args));
  cpSync(project.path('.rote'), project.path('recorded'), { recursive: true });
  const times = await alternate(
    {
      hit: timeOn('', { cache: 'hit' }),
      heal: timeOn('Complete my order', { cache: 'healed' }),
      failure: timeOn('Cancel order', { exitCode: 1 }),
    },
    rounds,
  );
  report('One test that heals, against a hit', times.heal, times.hit);
  report('One test that fails after a 1 s step timeout, against a hit', times.failure, times.hit);
}
