import { Markup } from './html-markup.ts';
import { GROUPS } from './html-tests.ts';

const FILTERS = GROUPS.map((group) => `.tests:has([value=${group}]:checked) > details:not([data-groups~=${group}])`);

/** A tone class sets `--tone`, from which an element takes its text, edge and tint. */
export const STYLE = new Markup(`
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
.about span::before { content: "· " }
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
${FILTERS.join(',\n')} { display: none }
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
