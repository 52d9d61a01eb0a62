// src/store/pack.ts
import * as z from "./vendor/zod.js";
var Entry = z.object({
  /** Only ever a key of a map, never a path. */
  id: z.string(),
  /** The sealed journal. It is verified when it is read, so that a bad one costs only its own test. */
  text: z.string(),
  /** The steps that differed from the base branch's when this was saved. Absent means all. */
  ownSteps: z.array(z.int()).optional()
});
var Pack = z.object({ journals: z.array(Entry) });
function parseJson(text, schema) {
  try {
    return { content: schema.parse(JSON.parse(text)) };
  } catch {
    return { rejected: "it is damaged, or from another version of Rote" };
  }
}

export {
  Pack,
  parseJson
};
