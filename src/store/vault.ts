import type { Keys } from '../journal/keys.ts';
import type { Services } from './services.ts';

/** What it takes to reach one suite's packs, ledgers and artifacts. */
export interface Vault {
  services: Services;
  suiteId: string;
  keys: Keys;
}
