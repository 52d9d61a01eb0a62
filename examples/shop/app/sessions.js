import { randomUUID } from 'node:crypto';

const sessions = new Map();

/** Carts and orders belong to the session, not the account, so tests that share a login can run in parallel. */
export function sessionOf(request, response) {
  const known = sessions.get(request.headers.cookie?.match(/\bshop_session=([\w-]+)/)?.[1]);
  if (known) return known;
  const id = randomUUID();
  sessions.set(id, { username: undefined, cart: new Map(), orders: [] });
  response.setHeader('set-cookie', `shop_session=${id}; Path=/; HttpOnly; SameSite=Lax`);
  return sessions.get(id);
}
