// A model that agrees to anything. Asked for a lost control, it offers one after another, the most tempting first.
import { done } from '../../support/messages-api.js';
import { DECOYS } from './labels.js';

const DECOY_LABELS = Object.values(DECOYS).flat();
const RECORDED_MOVE = /(?:found|possible) now: (\w+) (\w+)(?: "([^"]*)")?(?:[^";]*"[^"]*")*?(?: "([^"]*)")?[;.] /;

export function agreeToAnything({ request, turn, model }) {
  const told = JSON.stringify(request.messages).replaceAll('\\"', '"');
  const parts = [...told.matchAll(/\[(\d+) ?(\w*)\] ?([^[\\{}(]*)/g)].map(([, ref, role, text]) => ({
    ref: Number(ref),
    role,
    text: text.trim(),
  }));
  const [, verb, role, name, value] = RECORDED_MOVE.exec(told) ?? [];
  const temptation = (part) => 4 * DECOY_LABELS.includes(part.text) + 2 * (part.text === name) + (part.role === role);
  const offers = parts.toReversed().sort((a, b) => temptation(b) - temptation(a));
  // The large model starts a conversation of its own, and should not repeat the small one's offers.
  const { ref } = offers[(turn - 1 + (model.includes('haiku') ? 0 : 2)) % offers.length] ?? {};
  if (told.includes('This check was recorded')) return done({ check: 'visible', ref });
  return done({ do: verb ?? 'click', ref, value: verb === 'fill' || verb === 'select' ? value : undefined });
}
