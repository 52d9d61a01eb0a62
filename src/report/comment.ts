import { posix } from 'node:path';
import { OBJECTIVE_PATH } from '../suite/objective.ts';
import type { RunEvent, SuiteEnd, Totals } from '../vocabulary/events.ts';
import { summarise } from '../vocabulary/totals.ts';
import { change, difference, figuresTable } from './comment-figures.ts';
import { type Locate, type Section, sectionsOf } from './comment-sections.ts';
import { dollars, tallyOf } from './figures.ts';
import { codeBlock, codeSpan, urlPath } from './markdown.ts';

/** GitHub's limits, less room for the comment's marker. */
export const MOST_BYTES = { comment: 65_000, summary: 1_000_000 };

/** What a section leaves for each one after it. */
const RESERVED_BYTES = 3000;

export interface CommentOptions {
  /** The last run of the branch that this one is compared with. */
  baseline?: { branch: string; totals: Totals };
  /** The suite's name, where the user gave one. */
  name?: string;
  /** Why the run did not start or finish. */
  problem?: string;
  /** All of the pull request's runs, this one included. */
  soFar?: { runs: number; cost_usd: number | null };
  /** `folder` is the working directory, from the repository's root. With no commit, files are not linked. */
  commit?: { repositoryUrl: string; sha: string; folder: string };
  /** Shown at the foot, by their titles. */
  links?: Record<string, string>;
  /** Things to know that change no verdict. */
  notes?: string[];
  mostBytes?: number;
}

/** The markdown of the pull request's comment, and of the job summary. */
export function renderComment(events: readonly RunEvent[], options: CommentOptions = {}): string {
  const { baseline, problem, notes = [], mostBytes = MOST_BYTES.comment } = options;
  const results = events.filter((event) => event.type === 'run_end');
  const end = events.find((event) => event.type === 'suite_end') ?? summarise(results, [], 0);
  const head = [
    headline(end, options),
    problem && codeBlock(problem),
    (!problem || results.length > 0) && figuresTable(end, problem ? undefined : baseline?.totals),
  ];
  const foot = [notes.length > 0 && `**Note**\n\n${codeBlock(notes.join('\n'))}`, footer(end, options)];
  const room = mostBytes - Buffer.byteLength(paragraphs([...head, ...foot]));
  return `${paragraphs([...head, ...fitted(sectionsOf(results, end.skipped, locator(options)), room), ...foot])}\n`;
}

const paragraphs = (parts: unknown[]): string => parts.filter(Boolean).join('\n\n');

function headline(end: SuiteEnd, { name, problem, baseline }: CommentOptions): string {
  const verdict = `**Rote: ${tallyOf(end, problem)}**${name ? ` in ${codeSpan(name)}` : ''}`;
  if (end.cost_usd === null) return `${verdict} · spend unknown, since a model has no known price`;
  const spend = end.cost_usd === 0 ? 'no model spend' : `about ${dollars(end.cost_usd)}`;
  return `${verdict} · ${spend}${problem ? '' : ` (${comparison(end.cost_usd, baseline)})`}`;
}

function comparison(cost: number, baseline: CommentOptions['baseline']): string {
  if (!baseline) return 'no baseline';
  const branch = codeSpan(baseline.branch);
  if (baseline.totals.cost_usd === null) return `unknown on ${branch}`;
  return `${change(difference(cost, baseline.totals.cost_usd), dollars) ?? 'as'} on ${branch}`;
}

function footer({ saved_usd }: SuiteEnd, { soFar, commit, links = {} }: CommentOptions): string {
  const parts = [
    soFar && `This PR so far: ${dollars(soFar.cost_usd)} in ${soFar.runs} run${soFar.runs === 1 ? '' : 's'}`,
    `Replay saved ${saved_usd > 0 ? 'about ' : ''}${dollars(saved_usd)}`,
    commit && `Commit ${commit.sha.slice(0, 7)}`,
    ...Object.entries(links).map(([title, url]) => `[${title}](${url})`),
  ];
  return parts.filter(Boolean).join(' · ');
}

function locator({ commit }: CommentOptions): Locate {
  return (file, line) => {
    const label = codeSpan(line ? `${file}:${line}` : file);
    if (!commit || file === OBJECTIVE_PATH) return label;
    const path = urlPath(posix.join('/', commit.folder, file));
    return `[${label}](${commit.repositoryUrl}/blob/${commit.sha}${path}${line ? `#L${line}` : ''})`;
  };
}

function fitted(sections: Section[], room: number): string[] {
  let left = room;
  return sections.map((section, index) => {
    const text = within(section, left - RESERVED_BYTES * (sections.length - 1 - index));
    left -= Buffer.byteLength(text) + 2;
    return text;
  });
}

/** Whole items only: a cut inside one could open its code and let its text loose. */
function within({ noun, fold, items }: Section, room: number): string {
  const wrapped = (shown: string[]): string => {
    const rest = items.length - shown.length;
    const body = paragraphs([shown.join(fold ? '\n' : '\n\n'), rest > 0 && `… and ${rest} more ${noun}, in the log.`]);
    return fold ? `<details><summary>${fold}</summary>\n\n${body}\n\n</details>` : body;
  };
  let left = room - Buffer.byteLength(wrapped([])) - 4;
  const firstLeftOut = items.findIndex((item) => {
    left -= Buffer.byteLength(item) + 2;
    return left < 0;
  });
  return wrapped(firstLeftOut === -1 ? items : items.slice(0, firstLeftOut));
}
