// The turns of one errand: show the page, take an answer, follow it, and say what came of it.
import { takePicture } from '../../browser/picture.ts';
import { describeControl, describeExpectation } from '../../browser/wording.ts';
import type { Client } from '../../model/client.ts';
import { Conversation } from '../../model/conversation.ts';
import { Refused, type Reply } from '../../model/reply.ts';
import { shorten } from '../../page/phrases.ts';
import { PLACEHOLDER } from '../../secrets/names.ts';
import { namesIn } from '../../suite/variables.ts';
import { Missing, StepFailed } from '../../vocabulary/errors.ts';
import type { Move } from '../../vocabulary/recordings.ts';
import type { Scene } from '../stage.ts';
import { LookAgain, View } from './view.ts';

const MOST_EARLIER_STEPS = 6;

export interface Errand {
  /** What the model must know beside the step. */
  brief?: string;
  /** The step's moves so far. */
  done: Move[];
  /** Makes the reply's moves. Throws `Refused` for one that breaks a rule, and for a `done` that is not. */
  follow(reply: Reply): Promise<void>;
}

export function describeMove(move: Move): string {
  if ('check' in move) return `check ${describeExpectation(move.check)}`;
  const { action } = move;
  const print = 'target' in action ? action.target?.print : undefined;
  const details = Object.entries(action).flatMap(([key, value]) =>
    key !== 'do' && typeof value === 'string' ? `"${value}"` : [],
  );
  return [action.do, print && describeControl(print), ...details].filter(Boolean).join(' ');
}

/** The model, for one step. */
export class Adviser {
  readonly scene: Scene;
  /** The step's words, without secrets. */
  readonly step: string;
  readonly view: View;
  readonly conversation: Conversation;
  hasSeenPicture = false;

  constructor(scene: Scene, client: Client, words: string, startsLarge: boolean) {
    const { session, run, spent } = scene;
    this.scene = scene;
    this.step = session.rules.variables.redactor.redact(words);
    this.view = new View(session);
    this.conversation = new Conversation(
      { client, models: run.settings.model, spent, signal: session.rules.signal },
      startsLarge,
    );
  }

  /** Fills in the variables that are known and no secret. */
  readonly fill = (text: string): string => {
    const { variables } = this.scene.session.rules;
    return text.replace(PLACEHOLDER, (whole, name: string) =>
      variables.isSecret(name) ? whole : variables.redactor.redact(variables.get(name) ?? whole),
    );
  };

  async consult(errand: Errand): Promise<void> {
    const { conversation, view, scene } = this;
    conversation.restart();
    let last: { news?: string; look?: string; screenshot?: boolean } = {};
    for (;;) {
      await view.refresh();
      if (conversation.isFresh) view.forgetWhatWasSent();
      const look = conversation.isFresh ? undefined : last.look;
      const picture = last.screenshot ? await takePicture(scene.session) : undefined;
      this.hasSeenPicture ||= picture !== undefined;
      const said = [...(conversation.isFresh ? this.#opening(errand) : []), last.news].filter(Boolean).join('\n');
      const page = await view.describe(
        this.fill(`${this.step} ${errand.brief?.match(/"[^"]*"/g)?.join(' ') ?? ''}`),
        look,
      );
      const reply = await conversation.ask(`${scene.session.rules.variables.redactor.redact(said)}\n${page}`, picture);
      if (!reply) continue;
      const reason = reply.reason
        ? `: "${shorten(scene.session.rules.variables.redactor.redact(reply.reason), 300)}"`
        : '';
      if (reply.outcome === 'missing')
        throw new Missing(`The model found that what this step names is not there${reason}.`);
      scene.wasJudged ||= reply.outcome === 'false' || undefined;
      if (reply.outcome === 'false') throw new StepFailed(`The model judged this to be false${reason}.`);
      const before = errand.done.length;
      const made = (): string => `Made: ${errand.done.slice(before).map(describeMove).join('; ') || 'no move'}.`;
      try {
        await errand.follow(reply);
        if (reply.outcome === 'done') return;
        last = { ...reply, news: made() };
      } catch (error) {
        if (error instanceof Refused) conversation.noteFailedTry(error.message);
        else if (!(error instanceof LookAgain)) throw error;
        const news = `${conversation.isFresh ? 'An earlier answer was refused.' : `${made()} Then stopped:`} ${error.message}`;
        last = { news, look: error instanceof LookAgain ? error.look : undefined };
      }
    }
  }

  #opening({ brief = '', done }: Errand): string[] {
    const { test, index, session } = this.scene;
    const { variables } = session.rules;
    const clean = (text: string): string => shorten(variables.redactor.redact(text), 160);
    const earlier = test.steps.slice(0, index).slice(-MOST_EARLIER_STEPS);
    const mentioned = namesIn(this.step).filter((name) => variables.has(name));
    const others = variables.names().filter((name) => !mentioned.includes(name) && !variables.isSecret(name));
    const listed = [
      ...mentioned.map(
        (name) => `{{${name}}} ${variables.isSecret(name) ? 'is secret' : `is "${clean(variables.get(name) ?? '')}"`}`,
      ),
      ...others.slice(-12).map((name) => `{{${name}}}`),
    ];
    return [
      ...earlier.map(({ text }) => `Earlier: ${clean(text)}`),
      `Variables: ${listed.join(', ')}`,
      `Step: ${this.step}`,
      done.length > 0 ? `Made already, and not to be repeated: ${done.map(describeMove).join('; ')}.` : '',
      brief,
    ];
  }
}
