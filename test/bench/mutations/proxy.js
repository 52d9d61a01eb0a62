// Stands between the browser and an app for one test: it applies a mutation, and logs the writes that get through.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { writeIn } from './writes.js';

const entryPoints = [fileURLToPath(new URL('page/main.js', import.meta.url))];
const SCRIPT = buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles[0].text;
const PAGE_START = /<head\b[^>]*>|<meta charset[^>]*>/i;
const HOP_HEADERS = ['content-length', 'transfer-encoding', 'content-security-policy'];

const scriptFor = (mutation) =>
  `<script data-mutation="${mutation ? JSON.stringify(mutation).replace(/[^ -~]|["&]/gu, (sign) => `&#${sign.codePointAt(0)};`) : ''}">${SCRIPT}</script>`;

/** With no mutation, the log also gets the controls that are used, and the text of the responses. */
export async function startProxy(app, mutation) {
  const log = { writes: [], pages: [], used: [], texts: [], applied: false, escaped: false };

  function altered(text, type) {
    const { from, to } = mutation?.replace ?? {};
    if (!mutation) log.texts.push(text);
    if (from && text.includes(from)) log.applied = true;
    const result = (from ? text.replaceAll(from, () => to) : text).replaceAll(`127.0.0.1:${app.port}`, host);
    return type.includes('html') ? result.replace(PAGE_START, (tag) => tag + scriptFor(mutation)) : result;
  }

  async function relay(answer, response) {
    const { statusCode, headers } = answer;
    const type = headers['content-type'] ?? '';
    if (headers.location) headers.location = headers.location.replace(`127.0.0.1:${app.port}`, host);
    if (!/html|json|javascript|plain/.test(type)) return answer.pipe(response.writeHead(statusCode, headers));
    for (const name of HOP_HEADERS) delete headers[name];
    response.writeHead(statusCode, headers).end(altered(String(await buffer(answer)), type));
  }

  function hear({ used, at, applied, escaped }) {
    if (used) log.used.push({ ...used, at });
    log.applied ||= Boolean(applied);
    log.escaped ||= Boolean(escaped);
  }

  async function serve(request, response) {
    const { method, url: path, headers } = request;
    const body = await buffer(request);
    if (path === '/__bench') return response.writeHead(204).end(hear(JSON.parse(body)));
    const write = writeIn(request, String(body), app);
    const page = method === 'GET' && headers['sec-fetch-dest'] === 'document' ? `GET ${path}` : undefined;
    if (mutation?.fail && mutation.fail === (write ?? page)) {
      log.applied = true;
      return response.writeHead(500, { 'content-type': 'text/plain' }).end('Internal Server Error');
    }
    if (write) log.writes.push(write);
    if (page) log.pages.push(page);
    const asked = {
      host: '127.0.0.1',
      port: app.port,
      method,
      path,
      headers: { ...headers, 'accept-encoding': 'identity' },
    };
    const outgoing = forward(asked).on('error', () => response.destroy());
    response.on('close', () => outgoing.destroy());
    const [answer] = await once(outgoing.end(body), 'response');
    await relay(
      answer.on('error', () => response.destroy()),
      response,
    );
  }

  function tunnel({ method, url, headers }, socket, head) {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const far = connect(app.port, '127.0.0.1');
    far.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    far.write(head);
    for (const [from, to] of [
      [socket, far],
      [far, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  }

  // A browser that leaves a page drops its requests, which is no fault.
  const server = createServer((request, response) => serve(request, response).catch(() => response.destroy()));
  await once(server.on('upgrade', tunnel).listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return { url: `http://${host}`, log, stop: () => server.close().closeAllConnections() };
}
