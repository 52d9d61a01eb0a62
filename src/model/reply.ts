// What the model may answer: the vocabulary's actions and checks, flattened, with refs in place of targets.
import type Anthropic from '@anthropic-ai/sdk';
import * as z from 'zod';
import { Action } from '../vocabulary/actions.ts';
import { Check, Comparison, Match, State } from '../vocabulary/checks.ts';
import { Kind } from '../vocabulary/targets.ts';

const namesOf = (tag: z.ZodEnum | z.ZodLiteral<string>): unknown[] =>
  tag instanceof z.ZodEnum ? tag.options : [...tag.values];
const oneOf = <Name extends string>(names: unknown[]) => z.enum(names as Name[]);

// API calls, and checks of their answers, are made only from a step's own words.
const Verb = oneOf<Action['do']>(Action.options.flatMap(({ shape }) => namesOf(shape.do))).exclude(['request']);
const Test = oneOf<Check['check']>(Check.options.flatMap(({ shape }) => namesOf(shape.check))).exclude([
  'status',
  'response',
  'basis',
]);

const [ref, text, flag] = [z.number().optional(), z.string().optional(), z.boolean().optional()];

const ActionDraft = z.strictObject({ do: Verb, ref, name: text, value: text, onto: ref, after: text, before: text });
export type ActionDraft = z.infer<typeof ActionDraft>;

const CheckDraft = z.strictObject({
  check: Test,
  ref,
  name: text,
  kind: Kind.optional(),
  value: text,
  texts: z.array(z.string()).optional(),
  not: flag,
  state: State.optional(),
  match: Match.optional(),
  compare: Comparison.optional(),
});
export type CheckDraft = z.infer<typeof CheckDraft>;

export const Reply = z.strictObject({
  moves: z.array(z.union([ActionDraft, CheckDraft])),
  basis: ref,
  look: text,
  screenshot: flag,
  outcome: z.enum(['done', 'continue', 'missing', 'false', 'unsure']),
  reason: text,
});
export type Reply = z.infer<typeof Reply>;

export function answerTool(): Anthropic.Tool {
  const { $schema: _, ...schema } = z.toJSONSchema(Reply);
  return {
    name: 'answer',
    description: 'Your whole answer for this turn.',
    strict: true,
    input_schema: { ...schema, type: 'object' },
  };
}

/** A move broke a rule, or could not be made. The message tells the model what to do instead. */
export class Refused extends Error {}
