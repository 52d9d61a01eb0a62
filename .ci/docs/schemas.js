// The JSON Schemas in docs/, from the schemas that Rote itself validates with.
import * as z from 'zod';
import { FORMAT } from '../../src/journal/envelope.ts';
import * as actions from '../../src/vocabulary/actions.ts';
import * as checks from '../../src/vocabulary/checks.ts';
import * as effects from '../../src/vocabulary/effects.ts';
import * as events from '../../src/vocabulary/events.ts';
import * as recordings from '../../src/vocabulary/recordings.ts';
import * as targets from '../../src/vocabulary/targets.ts';

const hex = (length) => z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`));

const Journal = z.object({
  format: z.literal(FORMAT),
  id: hex(64),
  signature: hex(128),
  content: recordings.Recording,
});

const DOCUMENTS = {
  events: ['One line of rote run --agent', events.RunEvent],
  journal: ['A Rote journal file', Journal],
};

/** Each schema that the vocabulary exports becomes one definition, under its own name. */
function namesBelow(root) {
  const names = z.registry();
  for (const [id, schema] of Object.entries({
    ...actions,
    ...checks,
    ...effects,
    ...events,
    ...recordings,
    ...targets,
  })) {
    if (schema instanceof z.ZodType && schema !== root && !names.has(schema)) names.add(schema, { id });
  }
  return names;
}

/** As `input`, an object allows fields that it does not list, so that a later release can add some. */
export function freshSchemas() {
  return Object.entries(DOCUMENTS).map(([name, [title, root]]) => {
    const { $schema, ...schema } = z.toJSONSchema(root, { io: 'input', metadata: namesBelow(root) });
    const file = new URL(`../../docs/${name}.schema.json`, import.meta.url);
    return { name, file, text: `${JSON.stringify({ $schema, title, ...schema }, null, 2)}\n` };
  });
}
