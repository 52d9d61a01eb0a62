import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, SetupError } from '../vocabulary/errors.ts';
import { type FrontMatter, splitFrontMatter } from './front-matter.ts';
import { LIMITS } from './limits.ts';
import { type Item, parseMarkdown } from './markdown.ts';
import type { Step, Test } from './test.ts';
import { readTextFile } from './text-file.ts';
import { foldersUpFrom, insideWorkspace, isWithin, shownPath } from './workspace.ts';

interface ParsedFile {
  path: string;
  shown: string;
  settings: FrontMatter;
  title?: string;
  items: Item[];
}

/** Reads tests with their imports and logins, each file once. Paths given to it are absolute. */
export class TestReader {
  readonly #cwd: string;
  readonly #workspace: string;
  readonly #files = new Map<string, ParsedFile>();
  readonly #logins = new Map<string, Test>();

  constructor(cwd: string, workspace: string) {
    this.#cwd = cwd;
    this.#workspace = workspace;
  }

  async read(path: string): Promise<Test> {
    const file = await this.#parse(path);
    const { auth, ...settings } = file.settings;
    const steps: Step[] = [];
    await this.#expand([file], steps);
    const test: Test = { path: file.shown, title: file.title || basename(path), steps, tags: [], allowStatuses: [] };
    return { ...test, ...settings, ...(auth && { auth: await this.#login(auth.name, path, auth.setting) }) };
  }

  async #parse(path: string): Promise<ParsedFile> {
    const known = this.#files.get(path);
    if (known) return known;
    const shown = shownPath(path, this.#cwd);
    const { settings, body } = await splitFrontMatter(readTextFile(path, shown), shown);
    const file = { path, shown, settings, ...parseMarkdown(body, shown) };
    if (file.items.length === 0 && !settings.skip) {
      throw new SetupError(`${shown} has no steps. Write each as a list item, such as "- Open {{base_url}}".`);
    }
    this.#files.set(path, file);
    return file;
  }

  /** `chain` runs from the file being expanded back to the test. */
  async #expand(chain: [ParsedFile, ...ParsedFile[]], steps: Step[]): Promise<void> {
    const [file] = chain;
    for (const { kind, text, line } of file.items) {
      if (kind === 'import') {
        await this.#expand([await this.#import(text, chain, `${file.shown}:${line}`), ...chain], steps);
      } else if (steps.push({ text, file: file.shown, line }) > LIMITS.steps) {
        throw new SetupError(`${chain.at(-1)?.shown} has more than the limit of ${LIMITS.steps} steps. Split it up.`);
      }
    }
  }

  async #import(target: string, chain: [ParsedFile, ...ParsedFile[]], where: string): Promise<ParsedFile> {
    try {
      if (target === '') throw new SetupError('Expected a path, as in "@import ./login.md".');
      const path = this.#confined(resolve(dirname(chain[0].path), target));
      if (chain.some((file) => file.path === path)) {
        const circle = [...chain.map(({ shown }) => shown).reverse(), shownPath(path, this.#cwd)];
        throw new SetupError(`The imports go in a circle: ${circle.join(' → ')}.`);
      }
      if (chain.length > LIMITS.importDepth) {
        throw new SetupError(`Imports are nested deeper than the limit of ${LIMITS.importDepth}.`);
      }
      const file = await this.#parse(path);
      if (file.items.length === 0) throw new SetupError(`${file.shown} has no steps.`);
      return file;
    } catch (error) {
      throw new SetupError(`${where}: Cannot import "${target}". ${messageOf(error)}`);
    }
  }

  async #login(name: string, testPath: string, setting: string): Promise<Test> {
    const path = foldersUpFrom(dirname(testPath))
      .filter((folder) => isWithin(folder, this.#workspace))
      .map((folder) => join(folder, `${name}_auth.md`))
      .find((candidate) => existsSync(candidate));
    if (!path) {
      throw new SetupError(
        `${setting} is "${name}", but there is no ${name}_auth.md beside the test or in a folder above it. ` +
          'Write the steps that log in there.',
      );
    }
    const { settings, shown } = await this.#parse(this.#confined(path));
    if (settings.auth || settings.skip)
      throw new SetupError(`${shown} is a login, so it cannot have "auth" or "skip".`);
    const login = this.#logins.get(path) ?? (await this.read(path));
    this.#logins.set(path, login);
    return login;
  }

  #confined(path: string): string {
    insideWorkspace(path, this.#workspace);
    return path;
  }
}
