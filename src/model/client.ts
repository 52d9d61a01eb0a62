// Calls to the Messages API: each is admitted by the budget, counted, and over in a bounded time.
import { setTimeout as sleep } from 'node:timers/promises';
import type Anthropic from '@anthropic-ai/sdk';
import * as z from 'zod';
import { shorten } from '../page/phrases.ts';
import { messageOf, StepError } from '../vocabulary/errors.ts';
import { NO_SPEND, type Spend } from '../vocabulary/spend.ts';
import { Budget } from './budget.ts';
import { costOf, highestPrice, loadPrices, type Prices, priceOf, type Tokens } from './prices.ts';

export interface Service {
  /** Empty or absent means that there is no model. */
  apiKey?: string;
  baseUrl?: string;
  timeoutMs: number;
  budgetUsd: number;
  pricesFile?: string;
}

export type Request = Anthropic.MessageCreateParamsNonStreaming;
type Failure = Partial<Pick<InstanceType<typeof Anthropic.APIError>, 'status' | 'headers'>> & {
  error?: { error?: { message?: string } };
};

const MOST_TRIES = 3;
const FIRST_PAUSE_MS = 500;
const count = z.number().nonnegative();
const Billed = z.object({
  usage: z.object({
    input_tokens: count,
    output_tokens: count,
    cache_creation_input_tokens: count.nullish(),
    cache_read_input_tokens: count.nullish(),
  }),
});

function tokensOf(reply: unknown): Tokens | undefined {
  const usage = Billed.safeParse(reply).data?.usage;
  return (
    usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cache_write: usage.cache_creation_input_tokens ?? 0,
      cache_read: usage.cache_read_input_tokens ?? 0,
    }
  );
}

/** No status means that the connection failed. */
const mayPass = ({ status }: Failure): boolean => !status || status >= 500 || [408, 409, 429].includes(status);

export class Client {
  readonly #service: Service;
  readonly #prices: Prices;
  readonly #budget: Budget;
  #sdk?: Promise<Anthropic>;
  /** Why the service is not asked again in this run. */
  #outage?: string;

  constructor(service: Service, prices: Prices) {
    [this.#service, this.#prices, this.#budget] = [service, prices, new Budget(service.budgetUsd)];
  }

  /** Gives the reply as it came. Each try goes into `spent`, so the SDK's own retries are off. */
  async send(request: Request, spent: Spend[], signal: AbortSignal): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.#try(request, spent, signal);
      if ('reply' in outcome) return outcome.reply;
      const { failure, isLate } = outcome;
      const pauseMs = Number(failure.headers?.get('retry-after') ?? Number.NaN) * 1000;
      if (isLate || !mayPass(failure) || tries === MOST_TRIES || pauseMs > this.#service.timeoutMs) {
        this.#outage = this.#describe(request.model, failure, isLate);
        throw new StepError(`${this.#outage} This says nothing about the app.`);
      }
      await sleep(pauseMs >= 0 ? pauseMs : FIRST_PAUSE_MS * tries, undefined, { signal });
    }
  }

  async #try(
    request: Request,
    spent: Spend[],
    signal: AbortSignal,
  ): Promise<{ reply: unknown } | { failure: Failure; isLate: boolean }> {
    this.#sdk ??= this.#connect();
    const sdk = await this.#sdk;
    const price = priceOf(this.#prices, request.model);
    const charge = (tokens: Tokens): number => costOf(tokens, price ?? highestPrice(this.#prices));
    const input = JSON.stringify(request).length / 2;
    const mostUsd = charge({ input, output: request.max_tokens, cache_write: 0, cache_read: 0 });
    const settle = await this.#budget.admit(mostUsd);
    if (this.#outage || signal.aborted) {
      settle(0);
      signal.throwIfAborted();
      throw new StepError(`This step needs the model, which was not asked again. ${this.#outage}`);
    }
    // Counted before it is made, since the test may time out meanwhile.
    const spend: Spend = { ...NO_SPEND, model_calls: 1, cost_usd: price ? 0 : null };
    spent.push(spend);
    const deadline = AbortSignal.timeout(this.#service.timeoutMs);
    try {
      const reply = await sdk.messages.create(request, { signal: AbortSignal.any([signal, deadline]) });
      const tokens = tokensOf(reply);
      settle(tokens ? charge(tokens) : mostUsd);
      spend.tokens_in = tokens ? tokens.input + tokens.cache_write + tokens.cache_read : 0;
      spend.tokens_out = tokens?.output ?? 0;
      spend.cost_usd = tokens && price ? charge(tokens) : null;
      return { reply };
    } catch (error) {
      // A call that was cut short may be billed all the same.
      settle(signal.aborted || deadline.aborted ? mostUsd : 0);
      signal.throwIfAborted();
      return { failure: error as Failure, isLate: deadline.aborted };
    }
  }

  /** Everything is given, or the SDK would look for credentials on the machine. */
  async #connect(): Promise<Anthropic> {
    const { default: Sdk } = await import('@anthropic-ai/sdk');
    const { apiKey, baseUrl, timeoutMs } = this.#service;
    return new Sdk({
      apiKey,
      authToken: null,
      baseURL: baseUrl || 'https://api.anthropic.com',
      timeout: Math.ceil(timeoutMs * 2),
      maxRetries: 0,
      logLevel: 'off',
      openTelemetry: false,
    });
  }

  #describe(model: string, failure: Failure, isLate: boolean): string {
    const { timeoutMs, apiKey = '' } = this.#service;
    if (isLate) return `The model ${model} did not answer within ${timeoutMs / 1000} s.`;
    const said = String(failure.error?.error?.message ?? messageOf(failure)).replaceAll(apiKey, '…');
    const what = failure.status ? `answered ${failure.status}` : 'gave no usable answer';
    const advice = failure.status === 401 ? ' Check the API key.' : '';
    return `The service of the model ${model} ${what}: "${shorten(said, 200)}".${advice}`;
  }
}

/** There is no client without a key or a budget. A faulty file of prices is an error either way. */
export async function openClient(service: Service): Promise<Client | undefined> {
  const prices = await loadPrices(service.pricesFile);
  return service.apiKey && service.budgetUsd > 0 ? new Client(service, prices) : undefined;
}
