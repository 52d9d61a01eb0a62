// Makes what was seen on a page fit for a journal: no secrets, and nothing that holds for one run only.

import type { Session } from '../browser/session.ts';
import type { Spot } from '../browser/sight.ts';
import { digestPeers } from '../heal/peers.ts';
import type { Identity } from '../page/fingerprint.ts';
import type { Use } from '../page/uses.ts';
import type { Variables } from '../suite/variables.ts';
import { literally } from '../vocabulary/patterns.ts';
import type { Query, Target } from '../vocabulary/targets.ts';

const TEXT_KEYS = [
  'name',
  'row',
  'container',
  'href',
  'id',
  'testId',
  'fieldName',
  'icon',
  'neighbours',
  'within',
  'classes',
];

/** A variable is put back only where its value stands whole, and never for a value as short as `0`. */
export function templated(text: string, variables: Variables): string {
  const named = variables.names().filter((name) => {
    const value = variables.get(name) ?? '';
    return value.length >= 3 && text.includes(value);
  });
  const valueFor = (name: string): string => variables.get(name) ?? '';
  // Braces that the page wrote must not be read as a variable later.
  const plain = (part: string): string => variables.redactor.redact(part.replace(/\{\{/g, '{ {'));
  if (named.length === 0 || variables.redactor.holdsSecret(text))
    return variables.redactor
      .redact(text)
      .replace(/\{\{([^}]*)\}\}/g, (whole, name: string) => (variables.has(name) ? whole : `{ {${name}}}`));
  const literals = named
    .map(valueFor)
    .sort((a, b) => b.length - a.length)
    .map(literally);
  const parts = text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${literals.join('|')})(?![\\p{L}\\p{N}])`, 'u'));
  return parts
    .map((part, index) => (index % 2 ? `{{${named.find((name) => valueFor(name) === part)}}}` : plain(part)))
    .join('');
}

export function portable<Print extends Identity>(print: Print, { rules: { variables } }: Session): Print {
  const convert = (value: unknown): unknown => {
    if (!Array.isArray(value)) return templated(String(value), variables);
    const parts = value.map(convert);
    // A secret with spaces in it may be spread over several lines or classes.
    return variables.redactor.holdsSecret(parts.join(' ')) ? [] : parts;
  };
  return Object.fromEntries(
    Object.entries(print).map(([key, value]) => [key, TEXT_KEYS.includes(key) ? convert(value) : value]),
  ) as Print;
}

export const portableQuery = (query: Query, { rules: { variables } }: Session): Query =>
  JSON.parse(
    JSON.stringify(query, (key, value) =>
      (key === 'name' || key === 'selector') && typeof value === 'string' ? templated(value, variables) : value,
    ),
  );

export const portableSpots = (spots: Spot[], session: Session): Spot[] =>
  spots.map((spot) => ({ ...spot, print: portable(spot.print, session) }));

/** The target as a journal keeps it. The spot's print is portable already. */
export async function targetAt(session: Session, { frame, ref, print }: Spot, query: Query): Promise<Target> {
  const peers = (await session.ask(frame, 'peers', ref)) ?? [];
  return {
    readings: [query],
    print: { ...print, within: undefined },
    peers: digestPeers(
      print,
      peers.map((peer) => portable(peer, session)),
    ),
  };
}

/** The same, for a control that the step's words do not name. The places that they do name still hold. */
export async function targetFor(session: Session, spot: Spot, use: Use, places?: Query['places']): Promise<Target> {
  const { name, kind } =
    (await session.ask(spot.frame, 'queryFor', spot.ref, use, places && session.filled(places))) ?? {};
  return targetAt(session, spot, { name: name && templated(name, session.rules.variables), kind, places });
}
