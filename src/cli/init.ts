import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseUrl } from '../run/setting-values.ts';
import { shownPath, workspaceOf } from '../suite/workspace.ts';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import { DEFAULT_BASE_URL, type Flags } from './flags.ts';
import type { Host } from './host.ts';
import { shellWord } from './rerun.ts';
import { FIRST_TEST, type Project, workflowFor } from './starter-files.ts';

const TEST_FILE = 'tests/home_test.md';
const WORKFLOW_FILE = '.github/workflows/rote.yml';
const IGNORE_RULE = '.rote/';

/** Writes what a project needs for its first run. A file that is there is never replaced. */
export function init(flags: Flags, { cwd, stdout, version }: Host): void {
  const root = workspaceOf(cwd);
  const isNode = existsSync(join(cwd, 'package.json'));
  const project: Project = {
    folder: cwd === root ? undefined : shownPath(cwd, root),
    baseUrl: parseUrl(flags.baseUrl ?? DEFAULT_BASE_URL, '--base-url'),
    start: flags.start ?? (isNode ? 'npm start' : undefined),
    install: isNode ? installCommand(cwd) : undefined,
    major: Number.parseInt(version, 10),
  };
  const change = (path: string, make: (path: string) => string): void => {
    try {
      stdout.write(`${make(path)} ${shownPath(path, cwd)}\n`);
    } catch (error) {
      throw new SetupError(`Cannot write ${shownPath(path, cwd)}: ${messageOf(error)}`);
    }
  };
  change(join(cwd, TEST_FILE), (path) => create(path, FIRST_TEST));
  change(join(root, WORKFLOW_FILE), (path) => create(path, workflowFor(project)));
  change(join(cwd, '.gitignore'), ignore);
  stdout.write(nextSteps(project));
}

function installCommand(folder: string): string {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (has('pnpm-lock.yaml')) return 'corepack enable && pnpm install';
  if (has('yarn.lock')) return 'corepack enable && yarn install';
  return has('package-lock.json') ? 'npm ci' : 'npm install';
}

function create(path: string, text: string): string {
  if (existsSync(path)) return 'Kept';
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return 'Wrote';
}

function ignore(path: string): string {
  if (!existsSync(path)) return create(path, `${IGNORE_RULE}\n`);
  const rules = readFileSync(path, 'utf8');
  if (/^\ufeff?(\/|\*\*\/)?\.rote\/?\s*$/m.test(rules)) return 'Kept';
  const lineEnd = rules.includes('\r\n') ? '\r\n' : '\n';
  appendFileSync(path, `${/(^|\n)$/.test(rules) ? '' : lineEnd}${IGNORE_RULE}${lineEnd}`);
  return `Added ${IGNORE_RULE} to`;
}

function nextSteps({ start, baseUrl }: Project): string {
  const command = ['rote', 'run', 'tests', ...(start ? ['--start', start] : []), '--base-url', baseUrl];
  return `
Next:
1. ${start ? 'Run the test' : 'Start your app, and run the test'}:
     ${command.map(shellWord).join(' ')}
2. In ${WORKFLOW_FILE}, replace OWNER with the account that hosts Rote${start ? '' : ', and set "start"'}.
3. Run "rote keygen", and save the signing key as the repository secret ROTE_SIGNING_KEY.
4. Commit the files, and open a pull request.
`;
}
