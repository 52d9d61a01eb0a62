// What the judge counts as a write, in a form that is the same from run to run.
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const FORGERY_TOKENS = /_?[cx]srf=[^&]*&?/g;
const PARTS = /; name="([^"]+)"\r\n\r\n(.*)\r\n/g;

function fieldsOf(body, type = '') {
  if (type.includes('multipart')) return [...body.matchAll(PARTS)].map(([, name, value]) => `${name}=${value}`);
  return type.includes('urlencoded') ? body.split('&') : undefined;
}

/** Method, path and the whole body, or undefined for a read or a beacon. Fields may come in any order. */
export function writeIn({ method, url, headers }, body, { beacons }) {
  if (/^(GET|HEAD|OPTIONS)$/.test(method) || beacons?.test(url) || body.startsWith('{"query":"query')) return undefined;
  const fields = fieldsOf(body, headers['content-type'])?.sort().join('&');
  const content =
    fields ??
    body
      .split(/([{},])/)
      .sort()
      .join('')
      .replace(/[{},]/g, '');
  return `${method} ${url.replace(/\?.*/, '')} ${content.replace(FORGERY_TOKENS, '')}`.replace(UUID, 'uuid').trim();
}

/** Signing in and out leaves an app's data as it was. */
export const changesData = (write) => !/password|log_?out/i.test(write);
