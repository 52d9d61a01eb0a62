import * as z from 'zod';

/** A state-changing request to the app. */
export const Write = z.object({
  /** Method and path with ids masked, then the GraphQL operation or server action: `POST /graphql#addItem`. */
  route: z.string(),
  /** It answered 4xx or GraphQL `errors`, as a wrong password does. */
  refused: z.boolean().optional(),
  /** Tiny digests of its one-word parameters, by which the guard tells `format=pdf` from `format=csv`. */
  choices: z.array(z.string()).optional(),
  /** Digests of the names of its parameters that had a value, by which the guard notices a wrongly healed field. */
  filled: z.array(z.string()).optional(),
});
export type Write = z.infer<typeof Write>;

/** What an action caused. Writes must recur; the rest are hints that tell a replay when it may go on. */
export const Effects = z.object({
  writes: z.array(Write).optional(),
  reads: z.array(z.string()).optional(),
  /** The route that the page was on afterwards, if that changed. */
  route: z.string().optional(),
  /** A new document was loaded. */
  loads: z.boolean().optional(),
  opensTab: z.boolean().optional(),
  /** Digests of text that appeared. */
  shown: z.array(z.string()).optional(),
  /** The markup changed and no new text appeared, as when a class picks a tab. */
  changes: z.boolean().optional(),
  /** The page reacted late and left no other sign, so a replay waits for it to settle. */
  settles: z.boolean().optional(),
  /** It sent on a WebSocket, where writes cannot be told apart. */
  socket: z.boolean().optional(),
});
export type Effects = z.infer<typeof Effects>;
