// Runs a task again in the ways that hosts will, to find what would make their results disagree.
import { Refusal, type TaskError, type TrialRun, withoutIgnored } from '@tabgrid/core';
import { compareOutputs } from '@tabgrid/server/dispatch/comparator/comparator.ts';
import {
  type Agreement,
  type Difference,
  fileDifference,
  outputDifference,
  type Result,
  remedyFor,
} from '@tabgrid/server/dispatch/verification/difference.ts';
import prettyMs from 'pretty-ms';
import type { TrialSandbox } from './sandbox.ts';

interface Rules extends Agreement {
  comparator?: string;
  describe(error: TaskError): string;
}

const ADVICE = {
  used:
    'A worker runs many tasks, and saves checkpoints in any that lasts. Do not let a result ' +
    'depend on what a function from setup remembers.',
  resumed:
    'A task that changes hosts would be wrong. Give task.checkpoint all that the rest of the ' +
    'run needs, and start from task.restored.',
};

/** By the rules that a server would verify them with. */
async function differenceOf(a: Result, b: Result, rules: Rules): Promise<Difference | undefined> {
  const { comparator, ignore } = rules;
  const found = outputDifference(a, b, comparator ? { ...rules, tolerance: 0 } : rules);
  if (!found || !comparator) return found ?? fileDifference(a, b);
  const outputs = [withoutIgnored(a.output, ignore), withoutIgnored(b.output, ignore)] as const;
  const { agree, fault = 'returned false' } = await compareOutputs(comparator, ...outputs);
  return agree ? fileDifference(a, b) : { ...found, text: `compare ${fault}; ${found.text}` };
}

/** Yields what to tell the scientist, as each run ends. Throws at a difference. */
export async function* checkRuns(
  sandbox: Pick<TrialSandbox, 'run'>,
  first: Result,
  rules: Rules,
): AsyncGenerator<string> {
  const faultOf = async ({ report }: TrialRun): Promise<Difference | undefined> =>
    report.outcome === 'error'
      ? { text: `it failed with ${rules.describe(report.error)}` }
      : differenceOf(first, report, rules);
  const twoRuns = (fault: Difference): Refusal =>
    new Refusal(
      `Two runs differ: ${fault.text}\nVolunteers' results would not agree. ${remedyFor(fault)}`,
    );
  /** An app that never gives the same result twice would otherwise be blamed for something else. */
  const unlessUnsteady = async (message: string): Promise<Refusal> => {
    const fault = await faultOf(await sandbox.run('fresh'));
    return fault ? twoRuns(fault) : new Refusal(message);
  };

  const again = await sandbox.run('used');
  const fault = await faultOf(again);
  if (fault) {
    const advice = `${ADVICE.used} ${remedyFor(fault)}`;
    throw await unlessUnsteady(
      `Two runs differ, the second in the same worker: ${fault.text}\n${advice}`,
    );
  }
  yield `A second run in the same worker agrees, and took ${prettyMs(again.report.computeMs)}.`;

  const last = await sandbox.run('resumed');
  const lastFault = await faultOf(last);
  if (last.resumedAt === undefined) {
    if (lastFault) throw twoRuns(lastFault);
    yield 'A run in a new worker agrees. The task reached no checkpoint, so none was resumed.';
  } else if (lastFault) {
    throw await unlessUnsteady(
      `A run resumed from checkpoint ${last.resumedAt} differs from a straight one: ${lastFault.text}\n${ADVICE.resumed}`,
    );
  } else {
    yield `A run resumed from checkpoint ${last.resumedAt} agrees.`;
  }
}
