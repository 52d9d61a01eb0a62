import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The source of an app that serves one page at `APP_URL`. The page lists the names in the app's environment. */
export const APP = `require('http')
  .createServer((request, response) => {
    response.setHeader('content-type', 'text/html');
    response.end('<h1>Shop</h1><p>' + Object.keys(process.env).join(', '));
  })
  .listen(new URL(process.env.APP_URL).port, '127.0.0.1');`;

/** A loopback URL at which nothing listens. */
export async function freeUrl() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}

export function isListening(url) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
