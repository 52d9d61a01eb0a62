import * as z from 'zod';
import { readMapping } from '../suite/mapping.ts';
import { readTextFile } from '../suite/text-file.ts';
import { SetupError } from '../vocabulary/errors.ts';

/** Tokens of each sort, or else US dollars for a million of each. */
export interface Tokens {
  input: number;
  output: number;
  cache_write: number;
  cache_read: number;
}

export type Prices = Map<string, Tokens>;

/** Anthropic's list prices of October 2026. */
const BUILT_IN: Record<string, Tokens> = {
  'claude-haiku-5-5': { input: 0.1, output: 0.5, cache_write: 0.125, cache_read: 0.01 },
  'claude-sonnet-5-5': { input: 2, output: 10, cache_write: 2.5, cache_read: 0.1 },
  'claude-opus-5-5': { input: 4, output: 20, cache_write: 5, cache_read: 0.2 },
  'claude-haiku-4-5': { input: 1, output: 5, cache_write: 1.25, cache_read: 0.1 },
  'claude-sonnet-4-6': { input: 3, output: 15, cache_write: 3.75, cache_read: 0.3 },
};

const SORTS = ['input', 'output', 'cache_write', 'cache_read'] as const;
const usd = z
  .string()
  .regex(/^\d*\.?\d+$/)
  .transform(Number);
const Given = z.strictObject({ input: usd, output: usd, cache_write: usd.optional(), cache_read: usd.optional() });

export async function loadPrices(file: string | undefined): Promise<Prices> {
  const prices: Prices = new Map(Object.entries(BUILT_IN));
  if (!file) return prices;
  const entries = await readMapping(readTextFile(file, file), file, /\.json$/i.test(file) ? 'JSON' : 'YAML');
  for (const { key, value, where } of entries) {
    const { data } = Given.safeParse(value instanceof Map ? Object.fromEntries(value) : value);
    if (!data)
      throw new SetupError(
        `${where}: Expected the price of ${key} in US dollars for a million tokens, as in { "input": 1, "output": 5 }, with cache_write and cache_read if they differ from input.`,
      );
    prices.set(key, { cache_write: data.input, cache_read: data.input, ...data });
  }
  return prices;
}

/** A dated release costs what its model does. */
export const priceOf = (prices: Prices, model: string): Tokens | undefined =>
  prices.get(model) ?? prices.get(model.replace(/-\d{8}$/, ''));

export function highestPrice(prices: Prices): Tokens {
  const highest = SORTS.map((sort) => [sort, Math.max(...[...prices.values()].map((price) => price[sort]))]);
  return Object.fromEntries(highest);
}

export const costOf = (tokens: Tokens, price: Tokens): number =>
  SORTS.reduce((sum, sort) => sum + tokens[sort] * price[sort], 0) / 1e6;
