import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';

const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Serves `pages` on loopback until the test `t` ends. A key is a path ('/cart') or a method and a path ('POST /cart').
 * 'POST *' answers every other POST.
 * A value is HTML, `{ status, headers, body }`, `{ status, headers, json }`, or a function that gives one of those
 * from the logged request. A function that gives nothing answers by itself, through its second argument, or never.
 */
export async function startSite(t, pages) {
  const site = {
    url: '',
    /** `{ method, path, query, headers, body }` of each request that arrived, in order. */
    requests: [],
    /** The requests that could have changed something, as 'POST /cart'. */
    writes: () => site.requests.filter(isWrite).map(({ method, path }) => `${method} ${path}`),
    /** Replaces the pages that it names, keeps the others, and empties the log. An undefined page is removed. */
    swap(changed) {
      pages = { ...pages, ...changed };
      site.requests.length = 0;
    },
  };

  async function answer(incoming, response) {
    const { pathname: path, searchParams } = new URL(incoming.url, site.url);
    const { method, headers } = incoming;
    const request = { method, path, query: Object.fromEntries(searchParams), headers, body: '' };
    site.requests.push(request);
    // A browser that closes mid-request is no fault of the test.
    request.body = await text(incoming).catch(() => '');
    const page = pages[`${method} ${path}`] ??
      pages[path] ??
      pages[`${method} *`] ?? { status: 404, body: 'Not found' };
    const reply = typeof page === 'function' ? await page(request, response) : page;
    if (reply !== undefined) send(response, path, typeof reply === 'string' ? { body: reply } : reply);
  }

  const server = createServer(answer).on('upgrade', acceptSocket).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;
  return site;
}

/** Opens any WebSocket, and ignores what is sent on it. */
function acceptSocket({ headers }, socket) {
  const accept = createHash('sha1').update(`${headers['sec-websocket-key']}${WEBSOCKET_GUID}`).digest('base64');
  socket.write(
    `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  socket
    .on('error', () => socket.destroy())
    .on('end', () => socket.destroy())
    .resume();
}

function isWrite({ method }) {
  return !['GET', 'HEAD', 'OPTIONS'].includes(method);
}

function send(response, path, { status = 200, headers = {}, json, body = JSON.stringify(json) }) {
  const type = json === undefined ? (TYPES[extname(path)] ?? 'text/html') : 'application/json';
  response.setHeader('content-type', `${type}; charset=utf-8`);
  response.writeHead(status, headers).end(body);
}
