import type { RunEnd, SuiteEnd } from '../vocabulary/events.ts';
import { failureLines, healLines, stepLine } from './findings.ts';

type Attributes = Record<string, string | number>;

/** XML 1.0 has no way to write these, even as entities. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;

const escaped = (text: string): string => text.replace(FORBIDDEN, '').replace(/[&<>"]/g, entity);
const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
const seconds = (ms: number): string => (ms / 1000).toFixed(3);

export function junitXml(results: readonly RunEnd[], { skipped, duration_ms }: SuiteEnd): string {
  const failures = results.filter(({ status }) => status === 'failed').length;
  const errors = results.filter(({ status }) => status !== 'passed').length - failures;
  const cases = [
    ...results.toSorted((a, b) => (a.test < b.test ? -1 : 1)).map(resultCase),
    ...skipped.map(({ test, reason }) => testCase(test, test, 0, [element('skipped', { message: reason })])),
  ];
  return xmlDocument(cases, { failures, errors, time: seconds(duration_ms) }, skipped.length);
}

export const UNFINISHED = 'The run did not finish. Its log says why.';

/** Stands in the file while the run goes on, so that one which never ends leaves no earlier pass behind. */
export function unfinishedJunitXml(): string {
  const error = element('error', { message: UNFINISHED });
  return xmlDocument([testCase('rote', 'run', 0, [error])], { failures: 0, errors: 1, time: seconds(0) }, 0);
}

function xmlDocument(cases: string[], counts: Attributes, skipped: number): string {
  const totals = { name: 'rote', tests: cases.length, ...counts };
  const suite = element('testsuite', { ...totals, skipped }, onLines(cases));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, onLines([suite]))}\n`;
}

function resultCase(result: RunEnd): string {
  const { test, title, status, summary, cache, flaky, heals, judged, duration_ms } = result;
  const notes = [`cache: ${cache}`, ...heals.flatMap(healLines), ...judged.map((step) => `judged: ${stepLine(step)}`)];
  const children = [element('system-out', {}, escaped(notes.join('\n')))];
  if (flaky) children.unshift(element('flakyFailure', { message: flaky, type: 'flaky' }));
  if (status !== 'passed') {
    const details = escaped(failureLines(result).join('\n'));
    children.unshift(element(status === 'failed' ? 'failure' : 'error', { message: summary, type: status }, details));
  }
  return testCase(test, title, duration_ms, children);
}

/** The class is the whole path, so that files of one name in two folders stay apart. */
const testCase = (path: string, name: string, ms: number, children: string[]): string =>
  element('testcase', { name, classname: path, file: path, time: seconds(ms) }, onLines(children));

const onLines = (elements: string[]): string => ['', ...elements, ''].join('\n');

function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value)).replace(/[\n\t]/g, entity)}"`,
  );
  return `<${name}${pairs.join('')}>${content}</${name}>`;
}
