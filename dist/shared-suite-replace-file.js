// src/suite/replace-file.ts
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, rename, rm, writeFile } from "node:fs/promises";
async function replaceFile(path, text, mode) {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, text, { flush: true });
    if (mode !== void 0) await chmod(draft, mode);
    await rename(draft, path);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    throw error;
  }
}

export {
  replaceFile
};
