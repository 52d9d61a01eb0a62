// src/vocabulary/spend.ts
import * as z from "./vendor/zod.js";
var Spend = z.object({
  model_calls: z.int(),
  tokens_in: z.int(),
  tokens_out: z.int(),
  /** Null when a model with no known price was called. */
  cost_usd: z.number().nullable()
});
var NO_SPEND = { model_calls: 0, tokens_in: 0, tokens_out: 0, cost_usd: 0 };
var addCosts = (a, b) => a === null || b === null ? null : a + b;
function sumSpend(parts) {
  return parts.reduce(
    (sum, part) => ({
      model_calls: sum.model_calls + part.model_calls,
      tokens_in: sum.tokens_in + part.tokens_in,
      tokens_out: sum.tokens_out + part.tokens_out,
      cost_usd: addCosts(sum.cost_usd, part.cost_usd)
    }),
    NO_SPEND
  );
}

export {
  Spend,
  NO_SPEND,
  addCosts,
  sumSpend
};
