// A test in the HTML report: a line that unfolds into its findings and its steps.
import type { RunEnd, Status, StepEnd, SuiteEnd } from '../vocabulary/events.ts';
import { dollars, duration, MARKS } from './figures.ts';
import { findingsOf, type Gallery } from './html-findings.ts';
import { html, type Markup, type Part } from './html-markup.ts';

/** What the list can be narrowed to, most urgent first. */
export const GROUPS = ['failed', 'flaky', 'healed', 'judged', 'passed', 'skipped'] as const;
type Group = (typeof GROUPS)[number];

export function groupsOf({ status, flaky, heals, judged }: RunEnd): Group[] {
  const hasPassed = status === 'passed';
  const isIn: Record<Group, unknown> = {
    failed: !hasPassed,
    flaky,
    healed: hasPassed && heals.length > 0,
    judged: judged.length > 0,
    passed: hasPassed,
    skipped: false,
  };
  return GROUPS.filter((group) => isIn[group]);
}

const label = (text: string, tone = ''): Markup => html` <span class="label ${tone}">${text}</span>`;
const time = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : duration(ms));
const mark = (status: Status): Markup =>
  html`<span class="mark ${status === 'passed' ? 'good' : 'bad'}" role="img" aria-label="${status}">${MARKS[status]}</span>`;

export function testRow(result: RunEnd, steps: StepEnd[], gallery: Gallery): Markup {
  const { test, title, status, cache, miss_reason, flaky, judged, heals, cost_usd, duration_ms } = result;
  const labels = [
    status !== 'passed' && label(status, 'bad'),
    flaky !== undefined && label('flaky', 'notable'),
    judged.length > 0 && label('judged', 'model'),
    cache !== 'off' && label(cache, cache === 'healed' || cache === 'stale' ? 'heal' : ''),
  ];
  const isOpen = status !== 'passed' || heals.length > 0 || flaky !== undefined;
  return html`<details data-groups="${groupsOf(result).join(' ')}"${isOpen && html` open`}>
    <summary>${mark(status)} <span class="name"><b>${title}</b> <code>${test}</code></span>
      <span>${labels}</span> <span class="amount">${cost_usd !== 0 && `${dollars(cost_usd)} · `}${time(duration_ms)}</span>
    </summary>
    <div class="body">
      ${findingsOf(result, gallery)}
      ${miss_reason && html`<p class="quiet">Miss: ${miss_reason}</p>`}
      ${stepTable(steps)}
    </div>
  </details>`;
}

export function skippedRow({ test, reason }: SuiteEnd['skipped'][number]): Markup {
  return html`<details data-groups="skipped">
    <summary><span class="mark" aria-hidden="true">–</span> <span class="name"><code>${test}</code></span>
      <span>${label('skipped')}</span> <span class="amount"></span>
    </summary>
    <div class="body"><p class="quiet">${reason}</p></div>
  </details>`;
}

function stepTable(steps: StepEnd[]): Part {
  // A try ends at its first step that does not pass, so a step after that one starts the next.
  const retried = (index: number): Part =>
    (steps[index - 1]?.status ?? 'passed') !== 'passed' && html`<tr><th colspan="5">Tried again</th></tr>`;
  return (
    steps.length > 0 &&
    html`<table class="steps">
      <thead><tr><th>Line</th><th>Step</th><th>Source</th><th>Time</th><th>Cost</th></tr></thead>
      <tbody>${steps.map((step, index) => [retried(index), stepRow(step)])}</tbody>
    </table>`
  );
}

function stepRow({ test, file, line, text, status, source, skipped, judged, duration_ms, cost_usd }: StepEnd): Markup {
  const notes = [
    file !== test && html` <code>${file}</code>`,
    judged && label('judged', 'model'),
    skipped && label('did not apply'),
  ];
  const cells = [line, [mark(status), ' ', text, notes], label(source, source), time(duration_ms), dollars(cost_usd)];
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}
