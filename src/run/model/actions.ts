// Turns an action that the model drafted into one of the vocabulary, if the rules on values allow it.
import { resolveAddress } from '../../browser/navigation.ts';
import type { Spot } from '../../browser/sight.ts';
import { namesStoredBy } from '../../language/stored-names.ts';
import { ensureFieldMayHold, ensureMayPress, ensureMayType, ensureVariablesUsable } from '../../model/given-values.ts';
import { type ActionDraft, Refused } from '../../model/reply.ts';
import { sharesWord } from '../../model/terms.ts';
import { hasPhrase } from '../../page/phrases.ts';
import { isVariableName } from '../../secrets/names.ts';
import { Action } from '../../vocabulary/actions.ts';
import { messageOf, StepError, Undecided } from '../../vocabulary/errors.ts';
import type { ActionMove } from '../../vocabulary/recordings.ts';
import type { Target } from '../../vocabulary/targets.ts';
import type { Recorder } from '../recorder.ts';
import { PointedSeeker, queryAt, spotOf } from './pointing.ts';
import type { Adviser } from './talk.ts';
import type { Pointed } from './view.ts';

export interface Proposal {
  action: Action;
  part?: Pointed;
  spot?: Spot;
  onto?: Pointed;
  /** The choice is bound to the text that it was made from. */
  hasBasis?: boolean;
}

const MOST_PAUSE_SECONDS = 10;
const NEEDS_INPUT: Partial<Record<Action['do'], RegExp>> = { fill: /text|picker/, select: /select/ };

/** These leave the app as it is. */
export const isPassive = (verb: Action['do']): boolean => /^(scroll|scrollTo|pause|remember|store)$/.test(verb);

function ensureMayOpen({ scene: { session }, step }: Adviser, url: string): void {
  if (hasPhrase(step, url) && url.length > 1) return;
  let address: URL;
  try {
    address = new URL(resolveAddress(session, url));
  } catch (error) {
    throw error instanceof StepError ? new Refused(messageOf(error)) : error;
  }
  const here = /^https?:/.test(session.page.url()) ? session.page.url() : session.rules.variables.get('base_url');
  if (session.rules.origins.secretIn(url) || !here || address.origin !== new URL(here).origin)
    throw new Refused(`${url} is neither in the step nor on this site.`);
}

function ensureMayStore({ scene: { session }, step }: Adviser, name: string): void {
  const isTaken = session.rules.variables.has(name) && !namesStoredBy(step).includes(name);
  if (!isVariableName(name) || isTaken)
    throw new Refused(`"${name}" cannot be stored to. Give a new name of one word.`);
}

function ensureAllowed(adviser: Adviser, { action, part, spot }: Proposal): void {
  const { step, view, scene } = adviser;
  const { origins } = scene.session.rules;
  const typed = action.do === 'fill' ? action.value : action.do === 'answer' ? action.text : undefined;
  const secret = typed && origins.secretIn(typed);
  if (typed) ensureMayType(typed, step, view.text);
  if (secret)
    ensureFieldMayHold(
      secret,
      { name: spot?.print.name ?? 'prompt', isPassword: spot?.traits.isPassword ?? false },
      step,
    );
  if (action.do === 'press') ensureMayPress(action.key, step);
  if (action.do === 'open') ensureMayOpen(adviser, action.url);
  if ('as' in action) ensureMayStore(adviser, action.as);
  if (action.do === 'upload' && !action.files.every((file) => hasPhrase(step, file)))
    throw new Refused('That file is not in the step.');
  if (action.do === 'answer' && !scene.session.tabs.dialog)
    throw new Refused("No browser dialog is open. Click the page's own button.");
  if (spot && NEEDS_INPUT[action.do]?.test(spot.traits.input) === false)
    throw new Refused(`Ref ${part?.id} does not take ${action.do}. Click it instead.`);
  const site = isPassive(action.do) ? undefined : part?.otherSite;
  if (
    site &&
    !origins.isTrusted(site) &&
    !sharesWord(step, `${part?.text} ${new URL(site).hostname.replace(/\.\w+$/, '')}`)
  )
    throw new Refused(`Ref ${part?.id} leads to another site, which the step does not ask for.`);
}

/** The one `value` of a draft, under the name that each action has for it. */
function fieldsOf({ do: verb, value, name, after, before }: ActionDraft): object {
  const variable = (text = ''): string => text.replace(/^\{\{|\}\}$/g, '');
  if (verb === 'answer')
    return { accept: value !== 'dismiss', text: /^(accept|dismiss)$/.test(value ?? '') ? undefined : value };
  if (verb === 'store') return { as: variable(name), from: value === 'response' ? undefined : value };
  if (verb === 'pause') return { seconds: Math.min(Math.abs(Number(value)) || 1, MOST_PAUSE_SECONDS) };
  return {
    value,
    url: value,
    key: value,
    option: value,
    to: value,
    files: value && [value],
    as: variable(value),
    after,
    before,
  };
}

export async function propose(adviser: Adviser, draft: ActionDraft): Promise<Proposal> {
  const { view, scene, step, fill } = adviser;
  const { ref, name, do: verb } = draft;
  if (verb !== 'remember' && verb !== 'store')
    ensureVariablesUsable(draft.value ?? '', step, scene.session.rules.variables);
  ensureVariablesUsable(`${draft.after} ${draft.before}`, step, scene.session.rules.variables);
  const part = ref !== undefined ? view.pointedAt(ref) : name && verb !== 'store' ? view.called(fill(name)) : undefined;
  const onto = draft.onto === undefined ? undefined : view.pointedAt(draft.onto);
  const readings = [part && verb === 'remember' ? await queryAt(adviser, part, 'value', [part.text]) : {}];
  const { data: action } = Action.safeParse({
    do: verb,
    ...fieldsOf(draft),
    target: part && { readings },
    onto: onto && { readings },
  });
  if (!action) throw new Refused(`That ${verb} lacks its ref or a fitting value.`);
  const proposal =
    'target' in action && part ? { action, part, onto, spot: await spotOf(scene.session, part) } : { action };
  ensureAllowed(adviser, proposal);
  return proposal;
}

export async function enact(
  adviser: Adviser,
  recorder: Recorder,
  { action, part, onto }: Proposal,
): Promise<ActionMove> {
  const seekerFor = (target: Target): PointedSeeker =>
    new PointedSeeker(adviser, (action.do === 'drag' && target === action.onto ? onto : part) as Pointed);
  const move = await recorder.act(action, seekerFor).catch((error: unknown) => {
    throw error instanceof Undecided ? new Refused(error.message) : error;
  });
  // A replay waits for what it needs, so a pause is kept only where the step asks for one.
  if (action.do === 'pause' && !/\bseconds?\b/i.test(adviser.step)) recorder.moves.pop();
  return move;
}
