import * as core from '@actions/core';
import { readContext } from '../github/context.ts';
import { renderComment } from '../report/comment.ts';
import { plain } from '../report/plain.ts';
import { terminalReporter } from '../report/terminal.ts';
import { runJob } from '../run/job/job.ts';
import type { Courier } from '../store/courier.ts';
import { Services } from '../store/services.ts';
import { messageOf } from '../vocabulary/errors.ts';
import { EXIT_CODES } from '../vocabulary/totals.ts';
import { textInput } from './inputs.ts';
import { readJob } from './job.ts';
import { annotate, setOutputs } from './outputs.ts';

const warn = (message: string): void => core.warning(plain(message));

/** Inputs in, one job, exit status out. */
export async function runStep(courier: Courier, signal: AbortSignal): Promise<number> {
  try {
    const context = readContext(process.env);
    const services = new Services(context, textInput('github-token') ?? '', courier);
    const job = await readJob(process.env, context, warn);
    const listen = terminalReporter(process.stdout, {});
    const ended = await runJob(job, services, { listen, warn, signal });

    for (const remark of ended.remarks) core.info(remark);
    // The shards have marked their own lines.
    if (!job.merges) annotate(ended);
    const troubles = services.patience.troubles();
    if (troubles.length > 0) warn(troubles.join('\n'));
    if (ended.problem) core.error(plain(ended.problem));
    setOutputs(ended);
    await writeSummary(ended.summary);
    return EXIT_CODES[ended.end.status];
  } catch (error) {
    core.error(plain(messageOf(error)));
    await writeSummary(renderComment([], { problem: messageOf(error) }));
    return EXIT_CODES.error;
  }
}

async function writeSummary(markdown: string): Promise<void> {
  const writing = core.summary.addRaw(markdown).write();
  await writing.catch((error) => core.info(`No job summary was written: ${messageOf(error)}`));
}
