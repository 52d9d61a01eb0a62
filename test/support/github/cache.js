import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A repository's limits for one minute. The fake's minute never ends. */
const MOST = { uploads: 200, downloads: 1500 };
const THROTTLED = { status: 429, json: { msg: 'rate limit exceeded' }, headers: { 'retry-after': '60' } };

/** Version 2 of the Actions cache: entries are immutable, and a run reads only its own, base and default scopes. */
export class Cache {
  /** Oldest first. */
  entries = [];
  uploads = 0;
  downloads = 0;
  isReadOnly = false;

  constructor(blobs) {
    this.blobs = blobs;
  }

  GetCacheEntryDownloadURL({ key, restore_keys = [], version }, { event }, origin) {
    if (++this.downloads > MOST.downloads) return THROTTLED;
    for (const scope of [event.ref, `refs/heads/${event.base ?? 'main'}`, 'refs/heads/main']) {
      const visible = this.entries.filter(
        (entry) => entry.isFinal && entry.scope === scope && entry.version === version,
      );
      const byPrefix = restore_keys.map((prefix) => visible.findLast((entry) => entry.key.startsWith(prefix)));
      const found = visible.find((entry) => entry.key === key) ?? byPrefix.find(Boolean);
      if (found) return { json: { ok: true, matched_key: found.key, signed_download_url: origin + found.blob.path } };
    }
    return { json: { ok: false } };
  }

  CreateCacheEntry({ key, version }, { event }, origin) {
    if (this.isReadOnly) return { json: { ok: false, message: 'cache write denied: the token is read-only' } };
    if (++this.uploads > MOST.uploads) return THROTTLED;
    if (this.#find(key, version, event.ref)) return { status: 409, json: { msg: 'cache entry already exists' } };
    const entry = { key, version, scope: event.ref, blob: this.blobs.create() };
    this.entries.push(entry);
    return { json: { ok: true, signed_upload_url: origin + entry.blob.path } };
  }

  FinalizeCacheEntryUpload({ key, version, size_bytes }, { event }) {
    const entry = this.#find(key, version, event.ref);
    entry.isFinal = entry.blob.bytes.length === Number(size_bytes);
    return { json: { ok: entry.isFinal, entry_id: String(this.uploads) } };
  }

  evict() {
    this.entries = [];
  }

  /** The entries that are a 'pack' or a 'ledger'. */
  of(what, scope = 'refs/heads/main') {
    return this.entries.filter((entry) => entry.scope === scope && entry.key.includes(`-${what}-`));
  }

  read(entry) {
    return unpacked(entry, (file) => readFileSync(file, 'utf8'));
  }

  /** Repacks an entry after `change` has had the path of the file in it. */
  tamper(entry, change) {
    unpacked(entry, (file, folder, compression) => {
      change(file);
      entry.blob.bytes = execFileSync('tar', ['-c', '--sparse', compression, '-C', folder, ...readdirSync(folder)]);
    });
  }

  rewrite(entry, edit) {
    this.tamper(entry, (file) => writeFileSync(file, edit(readFileSync(file, 'utf8'))));
  }

  #find(key, version, scope) {
    return this.entries.find((entry) => entry.key === key && entry.version === version && entry.scope === scope);
  }
}

function unpacked({ blob }, use) {
  const folder = mkdtempSync(join(tmpdir(), 'rote-entry-'));
  const compression = blob.bytes[0] === 0x1f ? '--gzip' : '--zstd';
  try {
    execFileSync('tar', ['-x', compression, '-C', folder], { input: blob.bytes });
    return use(join(folder, readdirSync(folder)[0]), folder, compression);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
