import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { messageOf, SetupError } from '../vocabulary/errors.ts';

const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser'];
const PLAYWRIGHT_CLI = fileURLToPath(new URL('./vendor/playwright-core/cli.js', import.meta.url));

export interface BrowserChoice {
  browserPath?: string;
  installBrowser: boolean;
  childEnv: Record<string, string>;
}

function systemBrowsers(env: Record<string, string>): string[] {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean);
  const windowsRoots = [
    env.PROGRAMFILES ?? env.ProgramFiles,
    env['PROGRAMFILES(X86)'] ?? env['ProgramFiles(x86)'],
    env.LOCALAPPDATA,
  ];
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots.flatMap((root) => (root ? join(root, 'Google', 'Chrome', 'Application', 'chrome.exe') : [])),
  ];
}

async function installPlaywrights(env: Record<string, string>): Promise<void> {
  await promisify(execFile)(process.execPath, [PLAYWRIGHT_CLI, 'install', '--with-deps', 'chromium'], {
    env,
    maxBuffer: 2 ** 26,
  }).catch((error: unknown) => {
    throw new SetupError(
      `No browser was found, and Playwright's could not be installed. Set ROTE_BROWSER to Chrome or Chromium.\n${messageOf(error).slice(-1000)}`,
    );
  });
}

/** The path of the browser to start. Undefined leaves it to Playwright, which prefers its faster headless shell. */
export async function findBrowser(
  { browserPath, installBrowser, childEnv }: BrowserChoice,
  playwrights: string,
): Promise<string | undefined> {
  if (browserPath) {
    if (existsSync(browserPath)) return browserPath;
    throw new SetupError(
      `ROTE_BROWSER is "${browserPath}", but there is no such file. Give the full path of Chrome or Chromium.`,
    );
  }
  if (existsSync(playwrights)) return undefined;
  const installed = systemBrowsers(childEnv).find(existsSync);
  if (installed) return installed;
  if (!installBrowser) {
    throw new SetupError(
      `No browser was found. Install Chrome or Chromium, set ROTE_BROWSER, or run:\n  node "${PLAYWRIGHT_CLI}" install --with-deps chromium`,
    );
  }
  await installPlaywrights(childEnv);
  return undefined;
}
