import { hasPhrase } from '../page/phrases.ts';
import type { Match } from '../vocabulary/checks.ts';

const decoded = (address: string): string =>
  new URLSearchParams(`a=${address.replace(/&/g, '%26').replace(/\+/g, '%2B')}`).get('a') ?? address;

export function matchesUrl(address: string, match: Match, expected: string): boolean {
  const url = new URL(address);
  const plain = (text: string): string =>
    decoded(text)
      .replace(/(?<!:)\/{2,}/g, '/')
      .replace(/(?<=.)\/(?=[?#]|$)/, '');
  const wanted = plain(expected);
  const start = /^https?:/i.test(wanted) ? url.origin : '';
  const forms = [url.pathname, url.pathname + url.search, url.pathname + url.search + url.hash].map((rest) =>
    plain(start + rest),
  );
  // An app that routes by the hash has its path there.
  const routed = /^#!?\//.test(url.hash) && !start ? [plain(url.hash.replace(/^#!?/, '')), plain(url.hash)] : [];
  if (match === 'is')
    return (
      [...(routed.length > 0 && wanted === '/' ? [] : forms), ...routed].includes(wanted) ||
      plain(address) === `${url.protocol}//${wanted}`
    );
  if (match === 'ends')
    return [plain(address), ...forms.slice(0, url.hash ? 0 : 1)].some(
      (form) => form.endsWith(wanted) && hasPhrase(form, wanted),
    );
  if (match === 'starts') return forms.some((form) => form.startsWith(wanted));
  // "/orders/1" is not in "/orders/12", and "/done" is not in "/login?next=/done-later".
  // Nor is the path "/done" in "/login?next=%2Fdone", where it is only an encoded value.
  const shown = /^\/[^?=]*$/.test(expected) ? address.replace(/%2f/gi, '%252F') : address;
  return [decoded(shown), decoded(shown.replace(/\+/g, ' '))].some((form) =>
    hasPhrase(form.replace(/[-_:]/g, ' $& '), decoded(expected).replace(/[-_:]/g, ' $& ')),
  );
}
