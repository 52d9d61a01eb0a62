import type { Session } from '../../browser/session.ts';
import { shorten } from '../../page/phrases.ts';

/** What the model is told of the browser around the page. */
export async function describeWindow(session: Session): Promise<string[]> {
  const { page, tabs, rules, last } = session;
  const { redactor } = rules.variables;
  const clean = (text: string): string => shorten(redactor.redact(text), 300);
  const title = await session.ask(page.mainFrame(), 'title');
  const said = tabs.said.filter(({ at }) => at >= last.at).slice(-2);
  return [
    `Address: ${redactor.redact(page.url()).slice(0, 200)}`,
    title ? `Title: ${clean(title)}` : '',
    tabs.open.length > 1 ? `Browser tabs: ${tabs.open.length}` : '',
    ...said.map(({ text }) => `A browser dialog ${tabs.dialog ? 'is open' : 'said'}: ${clean(text)}`),
  ];
}
