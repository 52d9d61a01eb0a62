import type { Action } from '../vocabulary/actions.ts';

type Request = Extract<Action, { do: 'request' }>;

const REQUEST =
  /^(?:(?:send|make) an? )?(GET|POST|PUT|PATCH|DELETE)(?: request to)?\s+[`'"]?((?:https?:\/\/|\/|\{\{)[^\s`'"]*)[`'"]?(?:\s+with\s+(?:the\s+)?(?:json\s+)?(?:body|json):?\s+(.+))?$/is;

/** An API step is read from the raw text, because its body has quotes and commas of its own. */
export function readRequest(text: string): Request | undefined {
  const [, verb, url, written] = REQUEST.exec(text.replace(/\.$/, '')) ?? [];
  if (!verb || !url) return undefined;
  const method = verb.toUpperCase() as Request['method'];
  // "Delete {{title}}" and "Delete /tmp" ask for something on the page.
  const isSure = verb === method || /^http/i.test(url) || /\}\}\//.test(url) || /^(send|make)/i.test(text);
  if (!isSure) return undefined;
  if (written === undefined) return { do: 'request', method, url };
  const body = written.replace(/^([`'])(.*)\1$/s, '$2');
  return /^[{[].*[}\]]$/s.test(body) ? { do: 'request', method, url, body } : undefined;
}
