import type { Keys } from '../../journal/keys.ts';
import type { Settings } from '../settings.ts';

/** What one step of a workflow asks for. */
export interface Job {
  settings: Settings;
  /** What scopes the suite's packs, artifacts and comment, and whether the user chose it. */
  name: { text: string; isShown: boolean };
  /** With none, no journals are kept. */
  keys?: Keys;
  /** Run no tests, and put the shards' results together. */
  merges: boolean;
  comments: boolean;
  /** Upload the HTML report. */
  reports: boolean;
}
