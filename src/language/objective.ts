import { LEAD_IN } from './clauses.ts';
import { phrases } from './lexicon.ts';
import { JOINER, readStep } from './read-step.ts';
import { isCapitalised, tidyVariables, tokenise, type Words } from './tokens.ts';
import { VERB } from './verbs.ts';

/** What such an opening says holds for the rest of its sentence. */
const GOVERNS = phrases('if|in|inside|within|on|from|under');
const GOAL = phrases('add|create|delete|remove|find|buy|send|edit|rename|make|sign|i|the user');

/** Cuts an objective into steps, so that one which needs the model does not take the others with it. */
export function splitObjective(objective: string): string[] {
  const text = tidyVariables(objective.trim());
  const words = tokenise(text);
  if (!words?.length) return text ? [text] : [];
  const source = (part: Words): string => text.slice(part[0]?.start, part.at(-1)?.end);
  const steps: string[] = [];
  let start = 0;
  for (const { before, meaning, after } of JOINER.splits(words)) {
    const step = words.slice(start, before.length);
    const next = LEAD_IN.stripStart(after);
    const endsSentence = /^[.;]$/.test(words[before.length]?.key ?? '');
    const clause = JOINER.splits(next)[0]?.before ?? next;
    const isCommand = (VERB.leading(next) ?? GOAL.leading(next)) && (meaning === 'next' || !isCapitalised(next[0]));
    // "Click Save and close" may be one name, and "it" needs what came before.
    const standsAlone = (clause.length > 1 || readStep(source(clause))) && !clause.some(({ key }) => key === 'it');
    const isGoverned = GOVERNS.leading(step) && !endsSentence;
    if (
      step.length === 0 ||
      isGoverned ||
      !standsAlone ||
      !(isCommand || GOVERNS.leading(next) || (endsSentence && readStep(source(clause))))
    )
      continue;
    steps.push(source(step));
    start = words.length - after.length;
  }
  return [...steps, source(words.slice(start))];
}
