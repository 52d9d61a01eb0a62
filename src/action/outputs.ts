import * as core from '@actions/core';
import { annotationsFor } from '../report/annotations.ts';
import { difference } from '../report/comment-figures.ts';
import type { JobEnd } from '../run/job/job.ts';

/** Never in exponent form, which a shell cannot compare. Empty when it is not known. */
const amount = (usd: number | null): string => (usd === null ? '' : usd.toFixed(8).replace(/\.?0+$/, ''));

export function setOutputs({ end, baseline }: JobEnd): void {
  const { passed, failed, hits, misses, healed, stale } = end;
  const outputs = {
    ...{ passed, failed, hits, misses, healed, stale },
    'model-calls': end.model_calls,
    'cost-usd': amount(end.cost_usd),
    'cost-delta-usd': amount(difference(end.cost_usd, baseline?.cost_usd)),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export function annotate({ results, folder }: JobEnd): void {
  for (const { level, message, line, ...where } of annotationsFor(results, folder)) {
    (level === 'error' ? core.error : core.notice)(message, { ...where, startLine: line });
  }
}
