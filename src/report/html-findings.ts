// A test's failure, heals and failed try in the HTML report, with their pictures.
import type { Album } from '../store/album.ts';
import type { Failure, Heal, RunEnd } from '../vocabulary/events.ts';
import { html, type Markup, type Part } from './html-markup.ts';

/** Puts each picture in the page once. A broken login gives every test the same one. */
export class Gallery {
  readonly #album?: Album;
  readonly #shown = new Set<string>();

  constructor(album: Album | undefined) {
    this.#album = album;
  }

  show(name: string | undefined, description: string): Part {
    const picture = name && this.#album?.get(name);
    if (!name || !picture) return undefined;
    if (this.#shown.has(name)) return html`<p><a href="#picture-${name}">The page looked as in an earlier test</a></p>`;
    this.#shown.add(name);
    // A picture that has the focus grows to the page's width.
    return html`<img id="picture-${name}" tabindex="0" loading="lazy" alt="${description}" src="data:image/jpeg;base64,${picture}">`;
  }
}

export function findingsOf({ status, summary, failure, heals, flaky, cache }: RunEnd, gallery: Gallery): Part {
  return [
    failure ? failureOf(failure, gallery) : status !== 'passed' && finding('bad', message(summary)),
    heals.map((heal) => healOf(heal, cache === 'stale', gallery)),
    flaky && finding('notable', html`<h3>Passed on a retry. The first try ended like this:</h3>${message(flaky)}`),
  ];
}

const finding = (tone: string, words: Markup, picture?: Part): Markup =>
  html`<div class="finding ${tone}"><div>${words}</div>${picture}</div>`;

const message = (text: string): Markup => html`<pre class="message">${text}</pre>`;

const heading = ({ file, line, text }: Failure | Heal): Markup => html`<h3>${text} <code>${file}:${line}</code></h3>`;

const list = (title: string, items: string[]): Part =>
  items.length > 0 && html`<h4>${title}</h4><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function failureOf(failure: Failure, gallery: Gallery): Markup {
  const words = html`${heading(failure)}${message(failure.message)}
    ${list('Failed requests', failure.failed_requests)}
    ${list('Console errors', failure.console_errors)}`;
  return finding('bad', words, gallery.show(failure.screenshot, 'The page when the test failed'));
}

function healOf(heal: Heal, isStale: boolean, gallery: Gallery): Markup {
  const { kind, before, after, evidence, guarded, fix, screenshot } = heal;
  const words = html`${heading(heal)}
    <p>${isStale ? 'Stale' : 'Healed'}, ${kind}: <del>${before}</del> is now <ins>${after}</ins></p>
    ${!guarded && html`<p><span class="label notable">unguarded</span> Its writes could not be told apart.</p>`}
    ${evidence.length > 0 && html`<p class="quiet">Evidence: ${evidence.join(', ')}</p>`}
    ${fix && html`<h4>To update the test</h4>${message(`- ${fix}`)}`}`;
  return finding('heal', words, gallery.show(screenshot, 'The page, with the control that was found outlined'));
}
