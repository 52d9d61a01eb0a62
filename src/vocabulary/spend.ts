import * as z from 'zod';

export const Spend = z.object({
  model_calls: z.int(),
  tokens_in: z.int(),
  tokens_out: z.int(),
  /** Null when a model with no known price was called. */
  cost_usd: z.number().nullable(),
});
export type Spend = z.infer<typeof Spend>;

export const NO_SPEND: Spend = { model_calls: 0, tokens_in: 0, tokens_out: 0, cost_usd: 0 };

export const addCosts = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? null : a + b;

export function sumSpend(parts: readonly Spend[]): Spend {
  return parts.reduce(
    (sum, part) => ({
      model_calls: sum.model_calls + part.model_calls,
      tokens_in: sum.tokens_in + part.tokens_in,
      tokens_out: sum.tokens_out + part.tokens_out,
      cost_usd: addCosts(sum.cost_usd, part.cost_usd),
    }),
    NO_SPEND,
  );
}
