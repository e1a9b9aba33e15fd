// Runs a task again in the ways that hosts will, to find what would make their results disagree.
import type { TaskError, TrialRun } from '@tabgrid/core';
import prettyMs from 'pretty-ms';
import { type Agreement, differenceOf, type Result } from './difference.ts';
import type { TrialSandbox } from './sandbox.ts';

const ADVICE = {
  fresh:
    "Volunteers' results would not agree. Keep clocks and unseeded random numbers out of the " +
    'result, or raise --tolerance.',
  used:
    'A worker runs many tasks, and saves checkpoints in any that lasts. Do not let a result ' +
    'depend on variables that outlive its task.',
  resumed:
    'A task that changes hosts would be wrong. Give task.checkpoint all that the rest of the ' +
    'run needs, and start from task.restored.',
};

/** Yields what to tell the scientist, as each run ends. */
export async function* checkRuns(
  sandbox: Pick<TrialSandbox, 'run'>,
  first: Result,
  rules: Agreement & { describe(error: TaskError): string },
): AsyncGenerator<string> {
  const faultOf = async ({ report }: TrialRun): Promise<string | undefined> =>
    report.outcome === 'error'
      ? `it failed with ${rules.describe(report.error)}`
      : differenceOf(first, report, rules);
  const twoRuns = (fault: string): string => `warning: two runs differ: ${fault}\n${ADVICE.fresh}`;
  /** An app that never gives the same result twice would otherwise be blamed for something else. */
  const unlessUnsteady = async (warning: string): Promise<string> => {
    const fault = await faultOf(await sandbox.run('fresh'));
    return fault ? twoRuns(fault) : warning;
  };

  const again = await sandbox.run('used');
  const fault = await faultOf(again);
  if (fault) {
    yield unlessUnsteady(
      `warning: two runs differ, the second in the same worker: ${fault}\n${ADVICE.used}`,
    );
    return;
  }
  yield `A second run in the same worker agrees, and took ${prettyMs(again.report.computeMs)}.`;

  const last = await sandbox.run('resumed');
  const lastFault = await faultOf(last);
  if (last.resumedAt === undefined) {
    yield lastFault
      ? twoRuns(lastFault)
      : 'A run in a new worker agrees. The task reached no checkpoint, so none was resumed.';
  } else if (lastFault) {
    yield unlessUnsteady(
      `warning: a run resumed from checkpoint ${last.resumedAt} differs from a straight one: ${lastFault}\n${ADVICE.resumed}`,
    );
  } else {
    yield `A run resumed from checkpoint ${last.resumedAt} agrees.`;
  }
}
