import type { Album } from '../store/album.ts';
import type { Variables } from '../suite/variables.ts';

export interface ModelSettings {
  /** Empty or absent means that there is no model. */
  apiKey?: string;
  baseUrl?: string;
  small: string;
  large: string;
  timeoutMs: number;
  budgetUsd: number;
  /** A JSON or YAML file of prices that add to or replace the built-in ones. */
  pricesFile?: string;
}

/** What the CLI's flags and the Action's inputs both come to. */
export interface Settings {
  /** Absolute. Paths in events are relative to it. */
  cwd: string;
  /** Absolute. No import or upload reaches outside it. */
  workspace: string;
  /** Files, folders or globs; or one objective in plain words. */
  paths: string[];
  tags: string[];
  title?: string;
  shard?: { index: number; count: number };
  variables: Variables;
  /** The app's command. With or without it, `waitFor` must answer before the first test. */
  start?: string;
  waitFor?: string;
  startTimeoutMs: number;
  cache: 'on' | 'off' | 'refresh' | 'strict';
  /** Absent means one worker per core, up to four. */
  concurrency?: number;
  retries: number;
  testTimeoutMs: number;
  stepTimeoutMs: number;
  viewport: { width: number; height: number };
  headed: boolean;
  /** `ROTE_BROWSER`. */
  browserPath?: string;
  /** Install Playwright's browser when there is none, instead of printing the command. */
  installBrowser: boolean;
  /** The environment for the app and the browser, without Rote's own keys and inputs. */
  childEnv: Record<string, string>;
  secretOrigins: string[];
  /** Parts of URLs, with `*` for anything. */
  ignoreRequests: string[];
  /** Where pictures of failures and heals go; with none, they are not taken. */
  album?: Album;
  model: ModelSettings;
}

export const DEFAULTS = {
  startTimeoutMs: 60_000,
  retries: 0,
  testTimeoutMs: 120_000,
  stepTimeoutMs: 10_000,
  viewport: { width: 1280, height: 720 },
  model: { small: 'claude-haiku-5-5', large: 'claude-sonnet-5-5', timeoutMs: 60_000, budgetUsd: 1 },
} as const;
