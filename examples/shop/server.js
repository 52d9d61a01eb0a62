import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { route } from './app/routes.js';
import { sessionOf } from './app/sessions.js';

const STYLES = ['elements', 'layout', 'pictures', 'products', 'forms', 'narrow'].map((name) => `styles/${name}.css`);

const ASSETS = new Map([
  ['/shop.css', asset(STYLES, 'text/css')],
  ['/shop.js', asset(['shop.js'], 'text/javascript')],
  ['/icon.svg', asset(['icon.svg'], 'image/svg+xml')],
]);

function asset(names, type) {
  const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'public, max-age=3600' };
  return { headers, body: names.map((name) => readFileSync(new URL(`public/${name}`, import.meta.url))).join('\n') };
}

async function replyTo(request, response) {
  const { pathname: path, searchParams } = new URL(request.url, 'http://localhost');
  if (ASSETS.has(path)) return ASSETS.get(path);
  const query = Object.fromEntries(searchParams);
  const form = Object.fromEntries(new URLSearchParams(await text(request)));
  return route({ method: request.method, path, query, form, session: sessionOf(request, response) });
}

const server = createServer(async (request, response) => {
  try {
    const { status = 200, headers, body } = await replyTo(request, response);
    response.writeHead(status, { 'cache-control': 'no-store', ...headers }).end(body);
  } catch (error) {
    console.error(error);
    response.writeHead(500).end('Something went wrong.');
  }
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`The shop is open at http://127.0.0.1:${server.address().port}`);
});
