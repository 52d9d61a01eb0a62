// How messages speak of targets, controls and checks.

import { distance } from 'fastest-levenshtein';
import { nameKey, normalise, oneLine, shorten } from '../page/phrases.ts';
import type { Check } from '../vocabulary/checks.ts';
import { plainestReading } from '../vocabulary/readings.ts';
import type { Fingerprint, Query, Target } from '../vocabulary/targets.ts';

export const quoted = (text: string): string => `"${text}"`;

function describeThing({ name, kind, selector, ordinal, side, purpose }: Query): string {
  const position = ordinal === undefined ? '' : ordinal === -1 ? 'last' : `number ${ordinal}`;
  const words = [
    position,
    purpose,
    kind ?? (purpose && 'control'),
    name && quoted(name),
    selector && `\`${selector}\``,
    side && `at the ${side}`,
  ];
  return words.filter(Boolean).join(' ');
}

export const describeQuery = (query: Query): string =>
  [
    describeThing(query),
    ...(query.places ?? []).map((place) => `${place.relation} ${place.name ? '' : 'the '}${describeThing(place)}`),
  ]
    .filter(Boolean)
    .join(' ') || 'the page';

export const describeTarget = (target: Target): string => describeQuery(plainestReading(target));

export function describeControl({
  role,
  name,
  icon,
  row,
}: Pick<Fingerprint, 'role' | 'name' | 'icon' | 'row'>): string {
  const label = name ? quoted(shorten(name, 80)) : icon ? `with the ${icon} icon` : 'with no name';
  return `${role === 'generic' ? 'control' : role} ${label}${row ? ` in the row for ${quoted(row)}` : ''}`;
}

/** The texts that are most like the wanted one. */
export function nearest(wanted: string, texts: string[], most: number): string[] {
  const key = nameKey(wanted);
  const unlikeness = (text: string): number => {
    const other = nameKey(text.slice(0, 300));
    const surplus = Math.max(0, other.length - key.length);
    return (distance(key, other) - surplus * 0.9) / Math.max(key.length, 1);
  };
  const scored = [...new Set(texts.map(oneLine))]
    .filter(Boolean)
    .map((text) => ({ text, unlikeness: unlikeness(text) }));
  return scored
    .sort((a, b) => a.unlikeness - b.unlikeness)
    .slice(0, most)
    .map(({ text }) => text);
}

export function describeFoundText(wanted: string, found: string): string {
  const lines = found.split('\n').filter(Boolean);
  if (lines.length === 0) return 'no text';
  if (normalise(found).length <= 160) return quoted(oneLine(found));
  return `other text, the nearest being ${nearest(wanted, lines, 3)
    .map((line) => quoted(shorten(line)))
    .join(', ')}`;
}

const MATCHES = { is: 'be', contains: 'contain', starts: 'start with', ends: 'end with' };
const COMPARISONS = {
  exactly: '',
  atLeast: 'at least ',
  atMost: 'at most ',
  moreThan: 'more than ',
  fewerThan: 'fewer than ',
};

/** Completes "Expected …". */
export function describeExpectation(check: Check): string {
  const to = 'not' in check && check.not ? 'not to' : 'to';
  const subject = 'target' in check && check.target ? describeTarget(check.target).replace(/^in /, '') : 'the page';
  switch (check.check) {
    case 'text':
      return `${subject} ${to} ${check.edge ? MATCHES[check.edge] : 'show'} ${quoted(check.text)}`;
    case 'visible':
      return `${subject} ${to} be visible`;
    case 'value':
      return `${subject} ${to} be ${quoted(check.value)}`;
    case 'state':
      return `${subject} ${to} be ${check.state}`;
    case 'count':
      return `${COMPARISONS[check.compare]}${check.count} of ${subject}`;
    case 'order':
      return `${subject} to show ${check.texts.map(quoted).join(', then ')}`;
    case 'status':
      return `status ${check.status}`;
    case 'downloaded':
      return `a download${check.name ? ` of ${quoted(check.name)}` : ''}`;
    case 'judged':
    case 'basis':
      return `${subject} to be on the page`;
    default: {
      const what =
        check.check === 'stored'
          ? `{{${check.name}}}`
          : check.check === 'response'
            ? (check.path ?? 'the response')
            : `the ${check.check === 'url' ? 'URL' : 'title'}`;
      return `${what} ${to} ${MATCHES[check.match]} ${quoted(check.value)}`;
    }
  }
}
