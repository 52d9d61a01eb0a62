import * as z from 'zod';

const Entry = z.object({
  /** Only ever a key of a map, never a path. */
  id: z.string(),
  /** The sealed journal. It is verified when it is read, so that a bad one costs only its own test. */
  text: z.string(),
  /** The steps that differed from the base branch's when this was saved. Absent means all. */
  ownSteps: z.array(z.int()).optional(),
});
export type Entry = z.infer<typeof Entry>;

/** One place's journals for one suite. */
export const Pack = z.object({ journals: z.array(Entry) });
export type Pack = z.infer<typeof Pack>;

export function parseJson<T>(text: string, schema: z.ZodType<T>): { content: T } | { rejected: string } {
  try {
    return { content: schema.parse(JSON.parse(text)) };
  } catch {
    return { rejected: 'it is damaged, or from another version of Rote' };
  }
}
