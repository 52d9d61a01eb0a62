import {
  messageOf
} from "./shared-vocabulary-errors.js";

// src/store/artifact-errands.ts
import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

// src/store/limits.ts
import { lstat, readFile } from "node:fs/promises";
var MOST_BYTES = 128 * 1024 * 1024;
var TOO_LARGE = "it is larger than the limit of 128 MB";
async function readUnpacked(path) {
  const file = await lstat(path).catch(() => void 0);
  if (!file?.isFile()) return { rejected: "it does not hold the expected file" };
  return file.size > MOST_BYTES ? { rejected: TOO_LARGE } : readFile(path);
}

// src/store/artifact-errands.ts
var loadClient = async () => (await import("./vendor/actions-artifact.js")).default;
async function uploadArtifact(name, text) {
  const client = await loadClient();
  await writeFile(name, name.endsWith(".gz") ? gzipSync(text) : text);
  const upload = async () => (await client.uploadArtifact(name, [name], ".", { skipArchive: true })).id;
  try {
    return await upload();
  } catch (error) {
    if (!messageOf(error).includes("(409)")) throw error;
    await client.deleteArtifact(name);
    return upload();
  }
}
async function listArtifacts() {
  const { artifacts } = await (await loadClient()).listArtifacts({ latest: true });
  return artifacts.map(({ id, name, size }) => ({ id, name, bytes: size }));
}
async function downloadArtifact({ id, bytes }, findBy) {
  if (bytes > MOST_BYTES) return { rejected: TOO_LARGE };
  const path = await mkdtemp("artifact-");
  await (await loadClient()).downloadArtifact(id, { path, findBy, skipDecompress: true });
  const [name = ""] = await readdir(path);
  const file = await readUnpacked(join(path, name));
  if ("rejected" in file) return file;
  try {
    return { text: gunzipSync(file, { maxOutputLength: MOST_BYTES }).toString() };
  } catch (error) {
    return { rejected: error instanceof RangeError ? TOO_LARGE : "it is damaged" };
  }
}

// src/store/cache-errands.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { rm, writeFile as writeFile2 } from "node:fs/promises";
var COMPLAINT = /^(?:::(?:warning|error)::|(?=Failed to |Cache \w+ skipped))(.+)/;
var complaints = new AsyncLocalStorage();
function overhear(line) {
  const complaint = COMPLAINT.exec(line)?.[1];
  if (complaint) complaints.getStore()?.push(complaint.replace(/^Failed to (restore|save): |%0A.*/g, ""));
}
async function succeeds(call) {
  const client = await import("./vendor/actions-cache.js");
  if (!client.isFeatureAvailable()) throw new Error("this runner has no cache service");
  const heard = [];
  const succeeded = await complaints.run(heard, () => call(client));
  if (!succeeded && heard.length > 0) throw new Error(heard.at(-1));
  return succeeded;
}
var fileOf = (series) => `${series}.json`;
async function restoreEntry(series) {
  const prefix = `${series}-`;
  const found = await succeeds(async ({ restoreCache }) => {
    return await restoreCache([fileOf(series)], prefix, [prefix], {}, true) !== void 0;
  });
  if (!found) return void 0;
  const file = await readUnpacked(fileOf(series));
  return "rejected" in file ? file : { text: file.toString() };
}
async function saveEntry(series, text) {
  await rm(fileOf(series), { recursive: true, force: true });
  await writeFile2(fileOf(series), text);
  const key = `${series}-${Date.now()}-${randomUUID()}`;
  const saved = await succeeds(async ({ saveCache }) => await saveCache([fileOf(series)], key, {}, true) !== -1);
  if (!saved) throw new Error("the service refused the entry");
}

// src/store/courier-process.ts
var errands = {
  restoreEntry,
  saveEntry,
  uploadArtifact,
  listArtifacts,
  downloadArtifact,
  async load(client) {
    await (client === "cache" ? import("./vendor/actions-cache.js") : import("./vendor/actions-artifact.js"));
  }
};
function serveErrands() {
  process.stdout.write = (chunk) => {
    overhear(String(chunk));
    return true;
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {
  });
  process.on("disconnect", () => process.exit());
  process.on("message", async ({ id, errand, args }) => {
    const run = errands[errand];
    const reply = await run(...args).then(
      (value) => ({ id, value }),
      (error) => ({ id, error: messageOf(error) })
    );
    process.send?.(reply);
  });
}
export {
  serveErrands
};
