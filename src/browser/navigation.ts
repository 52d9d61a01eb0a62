// The actions that work the browser and not a control: addresses, tabs and native dialogs.
import type { Page } from 'playwright';
import { hasPhrase } from '../page/phrases.ts';
import { Missing, messageOf, StepError, StepFailed } from '../vocabulary/errors.ts';
import { attempts } from './calm.ts';
import type { Session } from './session.ts';

export function resolveAddress(session: Session, template: string): string {
  const { variables, origins } = session.rules;
  // `{{base_url}}/login` means the same whether or not the variable ends in a slash.
  const joined = template.replace(/^(\{\{[^}]+\}\})\//, (whole, variable: string) =>
    variables.fill(variable).endsWith('/') ? variable : whole,
  );
  const written = variables.fill(joined).trim();
  const isBareHost =
    /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?([/?#]|$)/.test(written) && !/^[\w-]+\.(html?|php|aspx?)\b/.test(written);
  const address = isBareHost ? `${/^(localhost|\d)/.test(written) ? 'http' : 'https'}://${written}` : written;
  const base =
    /^https?:/.test(session.page.url()) && !(written.startsWith('/') && variables.has('base_url'))
      ? session.page.url()
      : variables.get('base_url');
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  const isAddress = /^(https?:|\.{0,2}\/|[#?])/i.test(address) || /^[\w-]+\.\w+\b/.test(address);
  if (!url || !isAddress || !/^https?:$/.test(url.protocol)) {
    throw new StepError(`"${written}" is not an http or https address. For a bare path, set the variable base_url.`);
  }
  origins.permit(template, url.href);
  return url.href;
}

export async function navigate(
  session: Session,
  go: (page: Page, options: { waitUntil: 'commit'; timeout: 0 }) => Promise<unknown>,
): Promise<void> {
  await session.send(() =>
    go(session.page, { waitUntil: 'commit', timeout: 0 }).catch((error: unknown) => {
      const message = messageOf(error);
      // The page went on elsewhere by itself, or gave a status that the traffic log judges.
      if (/ERR_ABORTED|interrupted by another|Download is starting|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(message))
        return;
      const [, reason, address] = message.match(/(net::\w+) at (\S+)/) ?? [];
      throw reason ? new StepFailed(`${address} could not be opened: ${reason}.`) : error;
    }),
  );
}

async function tabCalled(session: Session, wanted: string): Promise<Page | undefined> {
  const { open, previous } = session.tabs;
  if (wanted === 'newest') return open.length > 1 ? open.at(-1) : undefined;
  if (wanted === 'previous') return previous;
  if (/^\d+$/.test(wanted)) return open[Number(wanted) - 1];
  const titles = await Promise.all(open.map((page) => page.title().catch(() => '')));
  const titled = open.filter((_, index) => hasPhrase(titles[index] ?? '', wanted));
  return titled.length === 1 ? titled[0] : undefined;
}

export async function switchTab(session: Session, wanted: string): Promise<void> {
  for await (const _ of attempts(session)) {
    const page = await tabCalled(session, wanted);
    if (!page) continue;
    session.tabs.bringToFront(page);
    return page.bringToFront();
  }
  throw new Missing(`Expected the browser tab "${wanted}". Found ${session.tabs.open.length} open, and no such one.`);
}

/** An alert has been acknowledged as it opened, so answering one asks only that there was one. */
export async function answerDialog(
  session: Session,
  accept: boolean,
  text: string | undefined,
  since: number,
): Promise<void> {
  const { tabs } = session;
  for await (const _ of attempts(session)) {
    const { dialog } = tabs;
    if (dialog) {
      tabs.dialog = undefined;
      return accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss();
    }
    if (tabs.said.some(({ at }) => at >= since)) return;
  }
  throw new StepFailed('Expected a confirmation from the browser. None opened.');
}

export function ensureNoDialog({ tabs }: Session): void {
  if (!tabs.dialog) return;
  throw new StepError(
    `The browser asks "${tabs.dialog.message()}". Add a step that accepts or dismisses the confirmation.`,
  );
}
