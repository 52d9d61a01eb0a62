// Cases for steps in everyday words, and small pages for them.
import { erred, failed, repeats } from './rounds.js';

export const NEEDS_MODEL = /^This step needs a model/;

/** With no recording, `otherwise` is a page on which the same words must do nothing. */
export const does = (steps, page, sent, otherwise) => ({
  steps: [steps].flat(),
  rounds: [...(otherwise ? [erred(otherwise, NEEDS_MODEL)] : []), ...repeats({ page, sent })],
});
export const link = (text, route) => `<a href="#" onclick="post('${route}')">${text}</a>`;
export const entries = (...rows) => `<ul>${rows.map((row) => `<li>${row}`).join('')}</ul>`;
/** No lie passes with no recording, whether it fails or goes to the model. Once the truth is recorded, each fails. */
export const tells = (step, truth, firstStatus, ...lies) => ({
  steps: [step],
  rounds: [
    ...lies.map((page) => ({ page, status: firstStatus, message: /Expected/ })),
    ...repeats(truth),
    ...lies.map((page) => failed(page, /^Expected/)),
  ],
});
export const table = (...rows) =>
  `<table><tr><th>Boat<th>Status<th>Note${rows.map((row) => `<tr><td>${row.split(' ').join('<td>')}`).join('')}</table>`;
export const list = (name, ...items) => `<h2>${name}</h2><ul>${items.map((item) => `<li>${item}`).join('')}</ul>`;
