// What each kind of check finds at this moment.
import type { Observation, PageCheck } from '../page/observation.ts';
import { affirms, hasPhrase, normalise, oneLine, shorten } from '../page/phrases.ts';
import type { Check, Match } from '../vocabulary/checks.ts';
import { StepError } from '../vocabulary/errors.ts';
import { answerAt, lastAnswer } from './api-steps.ts';
import type { Session } from './session.ts';
import { askFrames } from './sight.ts';
import { matchesUrl } from './url-matching.ts';
import { describeFoundText, quoted } from './wording.ts';

const fact = (holds: boolean, found: string): Observation => ({ located: true, reading: 0, holds, found });

function matchesText(actual: string, { match, value, not }: { match: Match; value: string; not?: boolean }): boolean {
  const [shown, wanted] = [oneLine(normalise(actual)), oneLine(normalise(value))];
  if (match === 'is') return shown === wanted;
  return (
    (not ? hasPhrase : affirms)(shown, wanted) &&
    (match === 'contains' || (match === 'starts' ? shown.startsWith(wanted) : shown.endsWith(wanted)))
  );
}

function compares(actual: number, { compare, count }: Extract<Check, { check: 'count' }>): boolean {
  const wanted = Number(count);
  if (count.trim() === '' || !Number.isInteger(wanted))
    throw new StepError(`"${count}" is not a whole number to count to.`);
  return {
    exactly: actual === wanted,
    atLeast: actual >= wanted,
    atMost: actual <= wanted,
    moreThan: actual > wanted,
    fewerThan: actual < wanted,
  }[compare];
}

async function observeFrames(
  session: Session,
  template: PageCheck,
  check: PageCheck,
  mainOnly: boolean,
): Promise<Observation | undefined> {
  const { target, ...rest } = check;
  const lean = { ...rest, target: target && { readings: target.readings } } as PageCheck;
  const frames = session
    .framesFor([{ ...template, target: template.target?.readings }])
    .slice(0, mainOnly ? 1 : undefined);
  const wasTyped =
    check.check === 'text' &&
    session.typed.some((value) => hasPhrase(value, check.text) || hasPhrase(check.text, value));
  const answers = await askFrames(
    frames,
    (frame) => session.ask(frame, 'observe', lean, session.last.at, wasTyped),
    () => true,
  );
  if (answers[0]?.frame !== frames[0]) return undefined;
  const all = answers.map(({ answer }) => answer);
  const located = all.filter((observation) => observation.located);
  const [first = all[0]] = located;
  if (!first) return undefined;
  if (check.check === 'count') {
    const count = located.reduce((sum, observation) => sum + (observation.count ?? 0), 0);
    return { ...first, holds: compares(count, check), found: String(count) };
  }
  const telling = located.find(({ holds }) => holds) ?? located.find(({ flashed }) => flashed === 'went');
  return telling ?? { ...first, found: located.map(({ found }) => found).join('\n') };
}

function observeDialogs({ tabs, last }: Session, check: Check): Observation | undefined {
  const said = tabs.said.filter(({ at }) => at >= last.at).map(({ text }) => text);
  const readings = 'target' in check ? check.target?.readings : undefined;
  const meansDialog = readings?.some(
    ({ kind, name }) => kind === 'dialog' || kind === 'notice' || /^(confirm|confirmation|prompt)$/i.test(name ?? ''),
  );
  if (said.length === 0 || (readings && !meansDialog)) return undefined;
  if (check.check === 'visible') return !check.not && readings?.some(({ name }) => !name) ? fact(true, '') : undefined;
  if (check.check !== 'text' || (check.eventually && !tabs.dialog)) return undefined;
  // That a message names a thing does not show that the thing is there.
  if (check.listed || (check.guess === 'name' && !meansDialog)) return undefined;
  const holds = said.some((text) => hasPhrase(text, check.text));
  return holds || tabs.dialog ? { ...fact(holds, said.join('\n')), flashed: 'stays' } : undefined;
}

/** `holds` is before any negation. Undefined when the page cannot be asked just now. */
export async function factsOf(session: Session, template: Check, mainOnly = false): Promise<Observation | undefined> {
  const check = session.filled(
    'target' in template && template.target
      ? { ...template, target: { readings: template.target.readings } }
      : template,
  );
  switch (check.check) {
    case 'url':
      return fact(matchesUrl(session.page.url(), check.match, check.value), session.page.url());
    case 'title': {
      const title = await session.ask(session.page.mainFrame(), 'title');
      return title === undefined ? undefined : fact(matchesText(title, check), title);
    }
    case 'stored':
    case 'response': {
      const value =
        check.check === 'stored' ? session.rules.variables.fill(`{{${check.name}}}`) : answerAt(session, check.path);
      return fact(matchesText(value, check), value);
    }
    case 'status': {
      const status = String(lastAnswer(session).status);
      return fact(new RegExp(`^${check.status.replace(/[^\dx]/gi, '').replace(/x/gi, '\\d')}$`).test(status), status);
    }
    case 'downloaded': {
      const names = session.tabs.downloads.map((download) => download.suggestedFilename());
      return fact(
        names.some((name) => !check.name || normalise(name) === normalise(check.name)),
        names.join('", "'),
      );
    }
    default:
      return (
        observeDialogs(session, check) ?? observeFrames(session, template as PageCheck, check as PageCheck, mainOnly)
      );
  }
}

/** Completes "Found …". */
export function describeFacts(session: Session, check: Check, { found, holds, flashed }: Observation): string {
  const text = session.rules.variables.redactor.redact(found);
  if (check.check === 'text')
    return holds ? 'it shown' : flashed && check.not ? 'it shown for a moment' : describeFoundText(check.text, text);
  if (check.check === 'visible') return holds ? 'it visible' : flashed ? 'it visible for a moment' : 'none';
  if (check.check === 'state') return `it ${text}`;
  if (check.check === 'count' || check.check === 'status') return text;
  return text === '' && check.check !== 'value' ? 'none' : quoted(shorten(text, 200));
}
