// What can be told of a suite with no browser.
import { readConditional } from '../language/conditional.ts';
import { readInContext } from '../language/in-context.ts';
import { namesStoredBy } from '../language/stored-names.ts';
import type { Step, Test } from '../suite/test.ts';
import { namesIn, type Variables } from '../suite/variables.ts';
import { SetupError } from '../vocabulary/errors.ts';

const MOST_LISTED = 20;

function unknownVariables(test: Test, variables: Variables): string[] {
  const stored = new Set<string>();
  return [...(test.auth?.steps ?? []), ...test.steps].flatMap(({ text, file, line }) => {
    const unknown = namesIn(text).filter((name) => !variables.has(name) && !stored.has(name));
    for (const name of namesStoredBy(text)) stored.add(name);
    return unknown
      .filter((name) => !stored.has(name))
      .map((name) => `${file}:${line}: there is no variable {{${name}}}.`);
  });
}

export function ensureVariablesKnown(tests: Test[], variables: Variables): void {
  const problems = [
    ...new Set(tests.filter(({ skip }) => skip === undefined).flatMap((test) => unknownVariables(test, variables))),
  ];
  if (problems.length === 0) return;
  const more = problems.length > MOST_LISTED ? [`And ${problems.length - MOST_LISTED} more.`] : [];
  throw new SetupError(
    [...problems.slice(0, MOST_LISTED), ...more, `The variables are: ${variables.names().join(', ')}.`].join('\n'),
  );
}

export function stepsNeedingModel({ steps }: Test): Step[] {
  const texts = steps.map(({ text }) => text);
  return steps.filter(({ text }, index) => !readInContext(readConditional(text)?.rest ?? text, texts.slice(0, index)));
}
