import * as z from 'zod';
import { Target } from './targets.ts';

export const Match = z.enum(['is', 'contains', 'starts', 'ends']);
export type Match = z.infer<typeof Match>;

export const State = z.enum(['checked', 'enabled', 'selected', 'focused', 'expanded', 'empty', 'required', 'readonly']);
export type State = z.infer<typeof State>;

export const Comparison = z.enum(['exactly', 'atLeast', 'atMost', 'moreThan', 'fewerThan']);

const not = z.boolean().optional();
/** With `not`: it may be there for now and must go, as in "disappears" or "wait until … is gone". */
const eventually = z.boolean().optional();
/** The words were not quoted and may only describe the page. A `name` must stand alone, and not in a menu. */
const guess = z.enum(['phrase', 'name']).optional();

/** Every string may hold `{{variables}}`. */
export const Check = z.discriminatedUnion('check', [
  /** The text is shown in the target, or else anywhere on the page. */
  z.object({
    check: z.literal('text'),
    text: z.string(),
    target: Target.optional(),
    not,
    eventually,
    guess,
    /** It stands as an entry or in one, and not merely in a message or in the echo of a search. */
    listed: z.boolean().optional(),
    /** The target's text starts or ends with it. */
    edge: z.enum(['starts', 'ends']).optional(),
    /** The target is an entry at a position, and the text is its name rather than something that it mentions. */
    namesEntry: z.boolean().optional(),
  }),
  z.object({ check: z.literal('visible'), target: Target, not, eventually }),
  /** The whole value of a field, of a labelled value ("the total is $10"), or the whole text of any other target. */
  z.object({ check: z.literal('value'), target: Target, value: z.string(), not, guess }),
  z.object({ check: z.literal('state'), target: Target, state: State, not }),
  /** How many things the target finds: "the Cart list has 2 items" counts the kind `item` in the place "Cart list". */
  z.object({
    check: z.literal('count'),
    target: Target,
    compare: Comparison,
    count: z.string(),
  }),
  /** The texts are all shown, in this order. */
  z.object({ check: z.literal('order'), texts: z.array(z.string()).min(2), target: Target.optional() }),
  /** With `is`, a value that starts with a slash is compared with the path. */
  z.object({ check: z.enum(['url', 'title']), match: Match, value: z.string(), not }),
  z.object({ check: z.literal('stored'), name: z.string(), match: Match, value: z.string(), not }),
  /** The last API response: its status, or its body at a path such as `$.items.0.id`. */
  z.object({ check: z.literal('status'), status: z.string() }),
  z.object({ check: z.literal('response'), path: z.string().optional(), match: Match, value: z.string(), not }),
  z.object({ check: z.literal('downloaded'), name: z.string().optional() }),
  /** The model found the step true of the target while its text had this digest. */
  z.object({ check: z.literal('judged'), target: Target, digest: z.string() }),
  /** The model chose from the target's text, and must choose again when that changes. */
  z.object({ check: z.literal('basis'), target: Target, digest: z.string() }),
]);
export type Check = z.infer<typeof Check>;

export const isCheck = (value: object): value is Check => 'check' in value;
