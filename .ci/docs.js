// Rewrites the parts of docs/ that are generated: the Action's tables and the JSON Schemas.
import { writeFileSync } from 'node:fs';
import { freshPage, PAGE } from './docs/action-tables.js';
import { freshSchemas } from './docs/schemas.js';

writeFileSync(PAGE, freshPage());
for (const { file, text } of freshSchemas()) writeFileSync(file, text);
