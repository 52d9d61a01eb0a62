// Stores what the page or the last response holds.

import { normalise, oneLine } from '../page/phrases.ts';
import type { Action } from '../vocabulary/actions.ts';
import { Missing } from '../vocabulary/errors.ts';
import { literally } from '../vocabulary/patterns.ts';
import { answerAt } from './api-steps.ts';
import { attempts, settle, USUAL } from './calm.ts';
import type { Session } from './session.ts';
import { askFrames } from './sight.ts';
import { describeTarget } from './wording.ts';

type Remember = Extract<Action, { do: 'remember' }>;

function between(text: string, after = '', before = ''): string {
  const loosely = (part: string): string => literally(oneLine(part)).replace(/ /g, '\\s*');
  if (!after && !before) return oneLine(text).replace(/^: ?/, '');
  return (
    text.match(
      new RegExp(`${after ? loosely(after) : '^'}\\s*(.+?)\\s*${before ? loosely(before) : '$'}`, 'im'),
    )?.[1] ?? ''
  );
}

export async function remember(session: Session, action: Remember): Promise<void> {
  const { readings } = action.target;
  const { after, before } = session.filled({ after: action.after, before: action.before });
  let values: string[] = [];
  // Whatever is there will do, so nothing but a settled page shows that it is the final value.
  await settle(session, USUAL);
  for await (const _ of attempts(session)) {
    const answers = await askFrames(
      session.framesFor(readings),
      (frame) => session.ask(frame, 'read', session.filled(readings)),
      ({ found }) => found.length > 0,
    );
    values = answers.flatMap(({ answer }) => answer.found.map((text) => between(text, after, before))).filter(Boolean);
    const [value] = values;
    if (value && values.every((other) => normalise(other) === normalise(value)))
      return session.rules.variables.set(action.as, value);
  }
  throw new Missing(`Expected one value for ${describeTarget(action.target)}. Found ${values.length || 'none'}.`);
}

export async function store(session: Session, { as, from, path }: Extract<Action, { do: 'store' }>): Promise<void> {
  if (from !== 'response') await settle(session, USUAL);
  const value =
    from === 'response' ? answerAt(session, path) : from === 'url' ? session.page.url() : await session.page.title();
  session.rules.variables.set(as, value);
}
