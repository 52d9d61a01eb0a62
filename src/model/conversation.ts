// One step's exchange with the models: the small one first, and the large one, afresh, when that falls short.
import type Anthropic from '@anthropic-ai/sdk';
import * as z from 'zod';
import { StepError } from '../vocabulary/errors.ts';
import type { Spend } from '../vocabulary/spend.ts';
import type { Client } from './client.ts';
import { SYSTEM_PROMPT } from './prompt.ts';
import { answerTool, Reply } from './reply.ts';

const MOST_CALLS = 8;
const MOST_FAILED_TRIES = 2;
/** Thinking counts towards it. */
const MOST_OUTPUT_TOKENS = 4096;
/** Older models, and others behind a gateway, reject the setting. */
const TAKES_EFFORT = /claude-[a-z]+-([5-9]|4-[6-9])\b/;

const Message = z.object({
  content: z.array(z.looseObject({ type: z.string(), id: z.string().optional() })),
  stop_reason: z.string().nullish(),
});

/** The model answered, and none of its answers would do. */
export class NoWayFound extends StepError {}

export interface Line {
  client: Client;
  models: { small: string; large: string };
  spent: Spend[];
  signal: AbortSignal;
}

export class Conversation {
  isLarge: boolean;
  readonly #line: Line;
  #messages: Anthropic.MessageParam[] = [];
  #lastCallId?: string;
  #calls = 0;
  #failedTries = 0;

  constructor(line: Line, isLarge: boolean) {
    [this.#line, this.isLarge] = [line, isLarge];
  }

  /** The model has been told nothing yet. */
  get isFresh(): boolean {
    return this.#messages.length === 0;
  }

  restart(): void {
    [this.#messages, this.#lastCallId, this.#failedTries] = [[], undefined, 0];
  }

  /** Undefined when the reply was of no use and the large model has taken over. */
  async ask(text: string, picture?: Buffer): Promise<Reply | undefined> {
    if (++this.#calls > MOST_CALLS)
      throw new NoWayFound(`The model did not finish this step in ${MOST_CALLS} calls. Split it into smaller steps.`);
    const { client, spent, signal } = this.#line;
    this.#messages.push({ role: 'user', content: this.#turn(text, picture) });
    const { data: message } = Message.safeParse(await client.send(this.#request(), spent, signal));
    const [call, another] = message?.content.filter(({ type }) => type === 'tool_use') ?? [];
    const { data: reply } = Reply.safeParse(call?.input);
    const stop = message?.stop_reason ?? 'end_turn';
    if (stop === 'refusal') return this.#escalate('refused to answer');
    if (stop !== 'tool_use' && stop !== 'end_turn') return this.#escalate(`broke off its reply (${stop})`);
    if (!message || !reply || another) return this.#escalate('gave a malformed reply');
    if (reply.outcome === 'unsure') return this.#escalate(`was unsure ("${reply.reason ?? 'no reason given'}")`);
    // Thinking blocks must go back as they came.
    this.#messages.push({ role: 'assistant', content: message.content as unknown as Anthropic.ContentBlockParam[] });
    this.#lastCallId = call?.id;
    return reply;
  }

  noteFailedTry(why: string): void {
    if (++this.#failedTries < MOST_FAILED_TRIES) return;
    if (this.isLarge)
      throw new NoWayFound(`The model found no sound way to do this step. Its last answer was refused: ${why}`);
    this.#takeOver();
  }

  get #model(): string {
    return this.#line.models[this.isLarge ? 'large' : 'small'];
  }

  #escalate(fault: string): undefined {
    if (this.isLarge) throw new StepError(`The model ${this.#model} ${fault}. This says nothing about the app.`);
    this.#takeOver();
  }

  #takeOver(): void {
    this.isLarge = true;
    this.restart();
  }

  #turn(text: string, picture: Buffer | undefined): Anthropic.ContentBlockParam[] {
    const content: (Anthropic.TextBlockParam | Anthropic.ImageBlockParam)[] = [{ type: 'text', text }];
    if (picture)
      content.push({
        type: 'image',
        source: { type: 'base64', media_type: 'image/jpeg', data: picture.toString('base64') },
      });
    return this.#lastCallId ? [{ type: 'tool_result', tool_use_id: this.#lastCallId, content }] : content;
  }

  #request(): Parameters<Client['send']>[0] {
    const model = this.#model;
    return {
      model,
      max_tokens: MOST_OUTPUT_TOKENS,
      system: [{ type: 'text', text: SYSTEM_PROMPT, cache_control: { type: 'ephemeral' } }],
      tools: [answerTool()],
      tool_choice: { type: 'auto', disable_parallel_tool_use: true },
      ...(TAKES_EFFORT.test(model) && { output_config: { effort: this.isLarge ? 'medium' : 'low' } }),
      messages: [...this.#messages],
    };
  }
}
