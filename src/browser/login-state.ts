// What a login leaves in the browser. It is held in memory only.
import type { BrowserContext, Page } from 'playwright';

export type Stored = { name: string; value: string }[];

interface TabState {
  origin: string;
  sessionStorage: Stored;
}

export type LoginState = Awaited<ReturnType<BrowserContext['storageState']>> & { tab?: TabState };

export async function loginStateOf(page: Page): Promise<LoginState> {
  const tab = await page
    .evaluate(() => ({
      origin: location.origin,
      sessionStorage: Object.entries(sessionStorage).map(([name, value]) => ({ name, value })),
    }))
    .catch(() => undefined);
  const state = await page.context().storageState({ indexedDB: true });
  return { ...state, tab: tab?.sessionStorage.length ? tab : undefined };
}

/** Only a document of the origin can write it, so the tab visits an empty one that the app never hears of. */
export async function restoreSessionStorage(page: Page, { origin, sessionStorage: stored }: TabState): Promise<void> {
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(origin);
  await page.evaluate((entries) => {
    for (const { name, value } of entries) sessionStorage.setItem(name, value);
  }, stored);
  await page.goto('about:blank');
  await page.unrouteAll();
}
