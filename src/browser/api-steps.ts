import type { Action } from '../vocabulary/actions.ts';
import { messageOf, StepError, StepFailed } from '../vocabulary/errors.ts';
import { resolveAddress } from './navigation.ts';
import type { ApiAnswer, Session } from './session.ts';

/** Sent with the browser's cookies, and any that it sets are the browser's too. */
export async function callApi(
  session: Session,
  { method, url, body }: Extract<Action, { do: 'request' }>,
): Promise<void> {
  const { variables, origins, allowStatuses } = session.rules;
  const address = resolveAddress(session, url);
  origins.permit(body ?? '', address);
  const response = await session.tabs.context.request
    .fetch(address, {
      method,
      data: body && Buffer.from(variables.fill(body, (value) => JSON.stringify(value).slice(1, -1))),
      headers: body ? { 'content-type': 'application/json' } : {},
      timeout: session.patienceMs,
      // A redirect could carry the body to an origin that no step names.
      maxRedirects: origins.secretIn(body ?? '') ? 0 : undefined,
    })
    .catch((error: unknown) => {
      throw new StepFailed(
        `${method} ${address} got no answer: ${messageOf(error)
          .split('\n')[0]
          ?.replace(/^\S+: /, '')}`,
      );
    });
  session.answer = { status: response.status(), body: await response.text() };
  await response.dispose();
  if (response.status() >= 500 && !allowStatuses.includes(response.status())) {
    throw new StepFailed(
      `${method} ${address} answered ${response.status()}. If the test expects that, add "allow-status: ${response.status()}" to its front matter.`,
    );
  }
}

export function lastAnswer({ answer }: Session): ApiAnswer {
  if (!answer) throw new StepError('There is no response to read: no API step has run before this one.');
  return answer;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new StepFailed('Expected a JSON response. Found other text.');
  }
}

/** The body, or the value at a path such as `$.items.0.id`. */
export function answerAt(session: Session, path = '$'): string {
  const { body } = lastAnswer(session);
  const keys = path.replace(/^\$/, '').match(/[^.[\]'"]+/g) ?? [];
  if (keys.length === 0) return body;
  const value = keys.reduce<unknown>(
    (inner, key) => (inner !== null && Object.hasOwn(Object(inner), key) ? Object(inner)[key] : undefined),
    parsed(body),
  );
  if (value === undefined) throw new StepFailed(`Expected the response to have ${path}. It does not.`);
  return typeof value === 'string' ? value : JSON.stringify(value);
}
