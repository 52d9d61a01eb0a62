import {
  RUNS_KEPT
} from "./shared-vocabulary-events.js";
import {
  MARKS,
  counted,
  dollars,
  duration,
  moment,
  tallyOf
} from "./shared-report-figures.js";
import {
  UNPRINTABLE,
  summarise
} from "./shared-report-plain.js";
import {
  addCosts
} from "./shared-vocabulary-spend.js";

// src/report/html-markup.ts
var Markup = class {
  source;
  constructor(source) {
    this.source = source;
  }
};
function sourceOf(part) {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part === false || part === void 0) return "";
  return String(part).replace(UNPRINTABLE, "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function html(strings, ...parts) {
  return new Markup(strings.map((text, index) => text.replace(/\n\s*/g, "\n") + sourceOf(parts[index])).join(""));
}

// src/report/html-chart.ts
function barOf({ at, sha, totals: { cost_usd, saved_usd } }) {
  const name = sha ? `${moment(at)}, ${sha.slice(0, 7)}` : moment(at);
  return { name, spent: cost_usd, withoutReplay: addCosts(cost_usd, saved_usd) };
}
function spendChart(history) {
  const bars = history.slice(-RUNS_KEPT).map(barOf);
  if (bars.length === 0) return void 0;
  const total = (key) => dollars(bars.map((bar) => bar[key]).reduce(addCosts));
  const runs = bars.length === 1 ? "this run" : `the last ${counted(bars.length, "run")}`;
  const highest = Math.max(...bars.map(({ withoutReplay }) => withoutReplay ?? 0));
  return html`<section class="spend">
    <h2>Spend over ${runs}</h2>
    <p class="legend"><span class="spent">With replay <b>${total("spent")}</b></span>
      <span class="unspent">Without replay <b>${total("withoutReplay")}</b></span></p>
    ${highest > 0 && [plot(bars, highest), table(bars)]}
  </section>`;
}
function plot(bars, highest) {
  const fill = (kind, usd) => Boolean(usd) && html`<i class="${kind}" style="height:${(100 * Number(usd) / highest).toFixed(1)}%"></i>`;
  const column = ({ name, spent, withoutReplay }) => html`<div title="${name}: ${dollars(spent)} with replay, ${dollars(withoutReplay)} without">${[
    spent === null && "?",
    fill("unspent", withoutReplay),
    fill("spent", spent)
  ]}</div>`;
  return html`<div class="plot" role="img" aria-label="A bar for each run. The table that follows has the figures.">
    <p class="scale"><span>${dollars(highest)}</span><span>$0</span></p>
    <div class="bars">${bars.map(column)}</div>
    <p class="span"><span>${bars.length > 1 && bars[0]?.name}</span><span>This run</span></p>
  </div>`;
}
function table(bars) {
  const row = ({ name, spent, withoutReplay }) => html`<tr><td>${name}</td><td>${dollars(spent)}</td><td>${dollars(withoutReplay)}</td></tr>`;
  return html`<details><summary>As a table</summary>
    <table><thead><tr><th>Run</th><th>With replay</th><th>Without replay</th></tr></thead>
    <tbody>${bars.map(row)}</tbody></table>
  </details>`;
}

// src/report/html-findings.ts
var Gallery = class {
  #album;
  #shown = /* @__PURE__ */ new Set();
  constructor(album) {
    this.#album = album;
  }
  show(name, description) {
    const picture = name && this.#album?.get(name);
    if (!name || !picture) return void 0;
    if (this.#shown.has(name)) return html`<p><a href="#picture-${name}">The page looked as in an earlier test</a></p>`;
    this.#shown.add(name);
    return html`<img id="picture-${name}" tabindex="0" loading="lazy" alt="${description}" src="data:image/jpeg;base64,${picture}">`;
  }
};
function findingsOf({ status, summary, failure, heals, flaky, cache }, gallery) {
  return [
    failure ? failureOf(failure, gallery) : status !== "passed" && finding("bad", message(summary)),
    heals.map((heal) => healOf(heal, cache === "stale", gallery)),
    flaky && finding("notable", html`<h3>Passed on a retry. The first try ended like this:</h3>${message(flaky)}`)
  ];
}
var finding = (tone, words, picture) => html`<div class="finding ${tone}"><div>${words}</div>${picture}</div>`;
var message = (text) => html`<pre class="message">${text}</pre>`;
var heading = ({ file, line, text }) => html`<h3>${text} <code>${file}:${line}</code></h3>`;
var list = (title, items) => items.length > 0 && html`<h4>${title}</h4><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
function failureOf(failure, gallery) {
  const words = html`${heading(failure)}${message(failure.message)}
    ${list("Failed requests", failure.failed_requests)}
    ${list("Console errors", failure.console_errors)}`;
  return finding("bad", words, gallery.show(failure.screenshot, "The page when the test failed"));
}
function healOf(heal, isStale, gallery) {
  const { kind, before, after, evidence, guarded, fix, screenshot } = heal;
  const words = html`${heading(heal)}
    <p>${isStale ? "Stale" : "Healed"}, ${kind}: <del>${before}</del> is now <ins>${after}</ins></p>
    ${!guarded && html`<p><span class="label notable">unguarded</span> Its writes could not be told apart.</p>`}
    ${evidence.length > 0 && html`<p class="quiet">Evidence: ${evidence.join(", ")}</p>`}
    ${fix && html`<h4>To update the test</h4>${message(`- ${fix}`)}`}`;
  return finding("heal", words, gallery.show(screenshot, "The page, with the control that was found outlined"));
}

// src/report/html-tests.ts
var GROUPS = ["failed", "flaky", "healed", "judged", "passed", "skipped"];
function groupsOf({ status, flaky, heals, judged }) {
  const hasPassed = status === "passed";
  const isIn = {
    failed: !hasPassed,
    flaky,
    healed: hasPassed && heals.length > 0,
    judged: judged.length > 0,
    passed: hasPassed,
    skipped: false
  };
  return GROUPS.filter((group) => isIn[group]);
}
var label = (text, tone = "") => html` <span class="label ${tone}">${text}</span>`;
var time = (ms) => ms < 1e3 ? `${Math.round(ms)} ms` : duration(ms);
var mark = (status) => html`<span class="mark ${status === "passed" ? "good" : "bad"}" role="img" aria-label="${status}">${MARKS[status]}</span>`;
function testRow(result, steps, gallery) {
  const { test, title, status, cache, miss_reason, flaky, judged, heals, cost_usd, duration_ms } = result;
  const labels = [
    status !== "passed" && label(status, "bad"),
    flaky !== void 0 && label("flaky", "notable"),
    judged.length > 0 && label("judged", "model"),
    cache !== "off" && label(cache, cache === "healed" || cache === "stale" ? "heal" : "")
  ];
  const isOpen = status !== "passed" || heals.length > 0 || flaky !== void 0;
  return html`<details data-groups="${groupsOf(result).join(" ")}"${isOpen && html` open`}>
    <summary>${mark(status)} <span class="name"><b>${title}</b> <code>${test}</code></span>
      <span>${labels}</span> <span class="amount">${cost_usd !== 0 && `${dollars(cost_usd)} \xB7 `}${time(duration_ms)}</span>
    </summary>
    <div class="body">
      ${findingsOf(result, gallery)}
      ${miss_reason && html`<p class="quiet">Miss: ${miss_reason}</p>`}
      ${stepTable(steps)}
    </div>
  </details>`;
}
function skippedRow({ test, reason }) {
  return html`<details data-groups="skipped">
    <summary><span class="mark" aria-hidden="true">–</span> <span class="name"><code>${test}</code></span>
      <span>${label("skipped")}</span> <span class="amount"></span>
    </summary>
    <div class="body"><p class="quiet">${reason}</p></div>
  </details>`;
}
function stepTable(steps) {
  const retried = (index) => (steps[index - 1]?.status ?? "passed") !== "passed" && html`<tr><th colspan="5">Tried again</th></tr>`;
  return steps.length > 0 && html`<table class="steps">
      <thead><tr><th>Line</th><th>Step</th><th>Source</th><th>Time</th><th>Cost</th></tr></thead>
      <tbody>${steps.map((step, index) => [retried(index), stepRow(step)])}</tbody>
    </table>`;
}
function stepRow({ test, file, line, text, status, source, skipped, judged, duration_ms, cost_usd }) {
  const notes = [
    file !== test && html` <code>${file}</code>`,
    judged && label("judged", "model"),
    skipped && label("did not apply")
  ];
  const cells = [line, [mark(status), " ", text, notes], label(source, source), time(duration_ms), dollars(cost_usd)];
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

// src/report/html-style.ts
var FILTERS = GROUPS.map((group) => `.tests:has([value=${group}]:checked) > details:not([data-groups~=${group}])`);
var STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --line: #dde1e7; --text: #1b2027; --quiet: #59626e;
  --good: #17703a; --bad: #bd1f2d; --notable: #855600; --heal: #a81d7c; --model: #5b43c9; --accent: #1a5fd0 }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1216; --card: #181c22; --line: #2e353f; --text: #e6e9ee; --quiet: #9ba5b2;
    --good: #56cf83; --bad: #ff8389; --notable: #e8b64c; --heal: #f58ad0; --model: #b3a4ff; --accent: #6fadff }
}
.label, .mark { --tone: var(--quiet) }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .notable { --tone: var(--notable) }
.heal { --tone: var(--heal) } .model { --tone: var(--model) } .words { --tone: var(--accent) }

* { box-sizing: border-box; margin: 0 }
body { max-width: 72rem; margin: auto; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25rem; margin-top: 1.25rem }
h1 { color: var(--tone); font-size: 2rem; line-height: 1.25; letter-spacing: -.02em }
h1::first-letter { text-transform: uppercase }
h2, h3 { font-size: 1rem }
h4, th, dt, code, .about, .quiet, .amount { color: var(--quiet); font-size: .85rem; font-weight: 400 }
code, pre, li { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: .82rem }
pre, li { white-space: pre-wrap }
a { color: var(--accent) }
summary, label { cursor: pointer }
:focus-visible, label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: -2px }
.about b { color: var(--text); font-size: 1rem }
.about span::before { content: "\xB7 " }
.label, .mark, .message, ins { background: color-mix(in srgb, var(--tone) 10%, transparent) }
.label { padding: .1rem .55rem; border-radius: 1rem; color: var(--tone); font-size: .78rem; white-space: nowrap }
.mark { display: inline-block; width: 1.4rem; border-radius: 50%; color: var(--tone); font-size: .8rem;
  line-height: 1.4rem; text-align: center }
.message { margin-top: .5rem; padding: .6rem .8rem; border-radius: .4rem }

section, .figures div { border: 1px solid var(--line); border-radius: .6rem; background: var(--card) }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .75rem }
.figures div { padding: .75rem 1rem }
.figures dd { color: var(--quiet); font-size: .8rem }
.figures b { display: block; color: var(--text); font-size: 1.5rem; font-weight: 600 }

table { width: 100%; border-collapse: collapse }
th, td { padding: .35rem .5rem; text-align: left; vertical-align: baseline }
tbody tr { border-top: 1px solid var(--line) }
.steps :is(td, thead th):not(:nth-child(2)) { width: 5.5rem; color: var(--quiet); font-size: .85rem; white-space: nowrap }
.steps :is(td, thead th):first-child { width: 3rem }
.steps :is(td, th):nth-child(n + 4) { text-align: right }
.steps .mark { background: none }

.spend, .tests { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between }
.spend { gap: .75rem; padding: 1rem }
.spend summary { width: fit-content; color: var(--quiet); font-size: .85rem }
.plot, details { width: 100% }
.spent { --fill: var(--accent) } .unspent { --fill: color-mix(in srgb, var(--accent) 28%, var(--card)) }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: .85rem }
.legend span::before { content: ""; display: inline-block; width: .7rem; height: .7rem; margin-right: .4rem;
  border-radius: 2px; background: var(--fill) }
.plot { display: grid; grid-template: 6.5rem auto / auto 1fr; gap: .25rem .6rem; color: var(--quiet); font-size: .75rem }
.scale, .span { display: flex; justify-content: space-between }
.scale { flex-direction: column; margin: -.5rem 0; text-align: right }
.span { grid-column: 2 }
.bars { display: flex; justify-content: end; gap: .6%; border-top: 1px dashed var(--line); border-bottom: 1px solid var(--line) }
.bars div { position: relative; flex: 1; max-width: 8rem; align-content: end; text-align: center }
.bars i { position: absolute; inset: auto 0 0; min-height: 2px; border-radius: 3px 3px 0 0; background: var(--fill);
  print-color-adjust: exact }

.tests { overflow: clip }
.tests h2, fieldset { padding: .75rem 1rem }
fieldset { display: flex; flex-wrap: wrap; gap: .25rem; border: 0 }
fieldset input { position: absolute; opacity: 0 }
label { padding: .2rem .7rem; border-radius: .4rem; color: var(--quiet); font-size: .85rem; text-transform: capitalize }
label:has(:checked) { background: color-mix(in srgb, var(--accent) 14%, transparent); color: var(--text) }
${FILTERS.join(",\n")} { display: none }
.tests details { border-top: 1px solid var(--line) }
.tests summary { display: grid; grid-template-columns: auto 1fr auto minmax(4.5rem, auto) auto; align-items: center;
  gap: .7rem; padding: .6rem 1rem }
.tests summary:hover { background: var(--page) }
.tests summary::after { content: ""; width: .45rem; height: .45rem; border: solid var(--quiet); border-width: 0 2px 2px 0;
  rotate: -45deg }
.tests [open] summary::after { rotate: 45deg }
.name b { margin-right: .4rem; font-weight: 600 }
.amount { text-align: right }
.body { display: grid; grid-template-columns: minmax(0, 1fr); gap: .9rem; padding: .25rem 1rem 1rem 3.1rem }

.finding { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem; padding-left: 1rem; border-left: 3px solid var(--tone) }
.finding > div { flex: 1 1 20rem }
.finding h4, .finding p { margin-top: .6rem }
.finding ul { padding-left: 1.1rem }
.finding img { width: 28rem; max-width: 100%; border: 1px solid var(--line); border-radius: .4rem; cursor: zoom-in }
.finding img:focus { width: 100%; cursor: auto }
ins { padding: .1rem .3rem; border-radius: .25rem; color: var(--tone); text-decoration: none }

@media (max-width: 40rem) {
  .body { padding-left: 1rem }
  .tests summary { grid-template-columns: auto 1fr auto auto }
  .tests .amount { display: none }
  .steps :is(td, th) { width: auto !important; padding-inline: .2rem }
}
`);

// src/report/html.ts
var POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
function renderHtml(events, options = {}) {
  const { about = [], at, problem, album, history = [] } = options;
  const results = events.filter((event) => event.type === "run_end");
  const end = events.find((event) => event.type === "suite_end") ?? summarise(results, [], 0);
  const verdict = tallyOf(end, problem);
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Rote: ${verdict}</title>
    <style>${STYLE}</style>
    <header class="${problem || end.failed > 0 ? "bad" : "good"}">
      <p class="about"><b>Rote</b>${[...about, ...at ? [moment(at)] : []].map((text) => html` <span>${text}</span>`)}</p>
      <h1>${verdict}</h1>
      ${problem && html`<pre class="message">${problem}</pre>`}
    </header>
    <main>
      ${figures(end)}
      ${spendChart(history)}
      ${testList(results, stepsByTest(events), end, new Gallery(album))}
    </main>
    </html>`.source;
}
function figures(end) {
  const figure = (title, value, note) => html`<div><dt>${title}</dt><dd><b>${value}</b> ${note}</dd></div>`;
  const calls = counted(end.model_calls, "model call");
  const tokens = end.model_calls > 0 ? `, ${counted(end.tokens_in + end.tokens_out, "token")}` : "";
  return html`<dl class="figures">
    ${figure("Replayed", end.hits, counted(end.misses, "miss", "misses"))}
    ${figure("Healed", end.healed, `${end.stale} stale`)}
    ${figure("Estimated spend", dollars(end.cost_usd), calls + tokens)}
    ${figure("Replay saved", dollars(end.saved_usd), "against recording anew")}
    ${figure("Time", duration(end.duration_ms), counted(end.passed + end.failed, "test"))}
  </dl>`;
}
function stepsByTest(events) {
  const steps = /* @__PURE__ */ new Map();
  for (const event of events) {
    if (event.type !== "step") continue;
    if (!steps.has(event.test)) steps.set(event.test, []);
    steps.get(event.test)?.push(event);
  }
  return steps;
}
function testList(results, steps, { skipped }, gallery) {
  const rank = (result) => GROUPS.indexOf(groupsOf(result)[0] ?? "passed");
  const sorted = results.toSorted((a, b) => rank(a) - rank(b) || (a.test < b.test ? -1 : 1));
  const memberships = [...results.flatMap(groupsOf), ...skipped.map(() => "skipped")];
  const filter = (group, count) => count > 0 && html`<label><input type="radio" name="show" value="${group}"${group === "all" && html` checked`}>${group} <b>${count}</b></label>`;
  return memberships.length > 0 && html`<section class="tests">
      <h2>Tests</h2>
      <fieldset aria-label="Show">
        ${filter("all", results.length + skipped.length)}
        ${GROUPS.map((group) => filter(group, memberships.filter((other) => other === group).length))}
      </fieldset>
      ${sorted.map((result) => testRow(result, steps.get(result.test) ?? [], gallery))}
      ${skipped.map(skippedRow)}
    </section>`;
}
export {
  renderHtml
};
