import { keysFromSecret, publicKeyText } from '../../src/journal/keys.ts';
import { runAction } from './action.js';
import { startGitHub } from './github.js';
import { makeProject, markdown, SIGNING_KEY } from './project.js';
import { startSite } from './site.js';

export const VERIFY_KEY = publicKeyText(await keysFromSecret(SIGNING_KEY));

/** A page whose one button saves something and then says so. */
export const buttonPage = (name, label = 'Save', answer = 'Saved') => `<h1>${name}</h1>
  <form onsubmit="event.preventDefault(); fetch('/api/${name}', { method: 'POST' }).then(() => { result.textContent = '${answer}' })">
    <button id="save" type="submit">${label}</button>
  </form><p id="result"></p>`;

export const buttonTest = (name) =>
  markdown(name, [`Open {{base_url}}/${name}`, 'Click "Save"', 'Verify the page shows "Saved"']);

/** A repository on a fake GitHub, with an app that has a button page for each name, and a test for each of `tested`. */
export async function startTeam(t, names = ['cart'], tested = names) {
  const pages = names.flatMap((name) => [
    [`/${name}`, buttonPage(name)],
    [`POST /api/${name}`, { json: {} }],
  ]);
  const [github, site] = await Promise.all([
    startGitHub(t),
    startSite(t, { '/': 'Shop', ...Object.fromEntries(pages) }),
  ]);
  const project = makeProject(t, Object.fromEntries(tested.map((name) => [`${name}_test.md`, buttonTest(name)])));
  const inputs = { 'base-url': site.url, 'step-timeout': 3 };
  return {
    github,
    repository: github.repository,
    site,
    project,
    inputs,
    run: (trigger, more, env) => runAction(github, project, trigger, { ...inputs, ...more }, env),
    /** The files of the tests whose journals are in the newest pack of a scope. */
    packed(scope) {
      const { journals } = JSON.parse(github.cache.read(github.cache.of('pack', scope).at(-1)));
      return journals.map(({ text }) => JSON.parse(text).content.test).sort();
    },
  };
}
