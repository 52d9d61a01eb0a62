import { startMessagesApi } from './messages-api.js';
import { makeProject, markdown } from './project.js';
import { startSite } from './site.js';

export const PASSWORD = 'Hazel grove&41';

/**
 * A site, a model and a project. `tests` maps a name to its steps, or is one test's steps; each opens the site first.
 * `run` gives the first test's result, with `all` for the whole outcome. `replay` does so with no key.
 */
export async function startTrial(t, pages, tests, answer) {
  const [site, api] = await Promise.all([startSite(t, pages), startMessagesApi(t, answer)]);
  const files = Object.entries(Array.isArray(tests) ? { a: tests } : tests).map(([name, steps]) => [
    `${name}_test.md`,
    markdown(name, ['Open {{base_url}}/', ...steps]),
  ]);
  const project = makeProject(t, Object.fromEntries(files));
  const variables = { base_url: site.url, password: PASSWORD };
  async function run(flags = [], env = api.env) {
    const usual = ['--variables', JSON.stringify(variables), '--step-timeout', '1.5', '--concurrency', '1'];
    const all = await project.run([...usual, ...flags], { env });
    return { ...all.results[files[0][0]], all };
  }
  return { site, api, project, variables, run, replay: (flags) => run(flags, {}) };
}

/** A button that posts to `route`, and then shows `result` in the page's `<output>`. */
export const posting = (label, route, result) =>
  `<button onclick="fetch('${route}',{method:'POST'}).then(()=>document.querySelector('output').textContent='${result}')">${label}</button>`;
