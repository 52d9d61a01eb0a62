import {
  PLACEHOLDER,
  QUOTED
} from "./shared-suite-quotes.js";

// src/journal/hash.ts
import { createHash } from "node:crypto";
var sha256 = (text) => createHash("sha256").update(text).digest("hex");
var isJournalId = (text) => /^[0-9a-f]{64}$/.test(text);
var straightened = (text) => text.replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"');
function normaliseStep(text) {
  return text.replace(/\r\n?/g, "\n").split("\n").map((line) => line.trim()).join(" ").replace(PLACEHOLDER, "{{$1}}").split(QUOTED).map(
    (part, index) => index % 2 ? part.replace(/^.|.$/g, straightened) : straightened(part).replace(/\s+/g, " ").normalize("NFC")
  ).join("").trim();
}
function testHash(test, viewport) {
  const words = (steps = []) => steps.map(({ text }) => normaliseStep(text));
  const { width, height } = test.viewport ?? viewport;
  return sha256(JSON.stringify([words(test.steps), words(test.auth?.steps), width, height]));
}
var draftId = (hash) => sha256(`draft ${hash}`);

export {
  sha256,
  isJournalId,
  normaliseStep,
  testHash,
  draftId
};
