// A route is an address with nothing in it that differs from run to run.

import { squashed } from '../page/phrases.ts';
import type { Variables } from '../suite/variables.ts';
import { literally } from '../vocabulary/patterns.ts';

const looksLikeId = (segment: string): boolean =>
  /^\d+$/.test(segment) ||
  (/\d/.test(segment) && segment.length >= 6) ||
  /^[a-f]{12,}$/.test(segment) ||
  (segment.length >= 12 && /([A-Z].*){5}/.test(segment));

/** Whether a text is, or is made from, a variable's value. */
export function isFromVariable(text: string, variables: Variables): boolean {
  const letters = squashed(text);
  return (
    variables.redactor.holdsSecret(text) ||
    variables.names().some((name) => {
      const value = squashed(variables.get(name) ?? '');
      return value.length >= 3 && (value.length >= 8 ? letters.includes(value) : letters === value);
    })
  );
}

/** The host is left out, since a preview deployment has its own, and so is the query. */
export function routeOf(address: string, variables: Variables): string {
  if (!/^https?:/.test(address)) return address.replace(/:.*/s, ':');
  const { pathname, hash } = new URL(address);
  const path = pathname + (hash.match(/^#!?\/[^?]*/)?.[0] ?? '');
  const mask = (segment: string): string =>
    looksLikeId(segment) || isFromVariable(new URLSearchParams(`s=${segment}`).get('s') ?? '', variables)
      ? ':id'
      : segment;
  return variables.redactor
    .redact(path)
    .split('/')
    .map((segment) => segment && mask(segment))
    .join('/');
}

/** Close enough for telling an app's own hosts from those of third parties. */
export function siteOf(address: string): string {
  const host = URL.canParse(address) ? new URL(address).hostname : '';
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(host)) return 'localhost';
  return host
    .split('.')
    .slice(/\.(co|com|org|ac|gov|net)\.\w\w$/.test(host) ? -3 : -2)
    .join('.');
}

export const wildcard = (pattern: string): string => pattern.split(/\*+/).map(literally).join('.*');
