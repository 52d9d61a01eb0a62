// Plainer ways to say a step. The grammar must still read each in full.

import { LEAD_IN } from '../clauses.ts';
import { QUOTATION } from '../masking.ts';
import { tokenise } from '../tokens.ts';
import { VERB } from '../verbs.ts';
import { ACTIONS } from './actions.ts';
import { ASIDES } from './asides.ts';
import { STATEMENTS } from './statements.ts';

const RULES = [...ASIDES, ...ACTIONS, ...STATEMENTS];
const OPENERS =
  /^(I|We|You|The|An?|It|Its|There|No|Only|Both|In|On|Under|From|When|Once|Let's|This|At|Try|Attempt|Be|Don't|Over|Use|Move|Page|Skip|Say|Back|Show|Filter|Mark|Leave|Keep|Overwrite|Correct|Edit|Adjust|Replace|Give|Add|Name|Call|Title|Describe|Tag|Start|Look|Should|Go|First|Last|Next|Error|Message|Warning|Make|Reply)(?= |:|,)/;

/** The capital that only starts the sentence is taken away, so that the rules can tell a name by its capital. */
export function uncapitalised(step: string): string {
  const words = tokenise(step) ?? [];
  const isGrammar = OPENERS.test(step) || VERB.leading(words) || LEAD_IN.leading(words);
  return isGrammar ? step.replace(/^\p{Lu}/u, (capital) => capital.toLowerCase()).replace(/\bI\b/g, 'i') : step;
}

/** The step after each rule that applies, each building on the last. The plainest comes first. */
export function rewordings(masked: string): string[] {
  const plainer = [uncapitalised(masked)];
  // What a step quotes is never an aside.
  const quotations = masked.match(new RegExp(QUOTATION, 'g')) ?? [];
  for (const [pattern, replacement] of RULES) {
    const text = plainer.at(-1) ?? '';
    const reworded = text.replace(pattern, replacement);
    if (reworded !== text && quotations.every((quotation) => reworded.includes(quotation))) plainer.push(reworded);
  }
  return plainer.slice(1).reverse();
}
