// EXCL-PRED (the desktop grid survey): a host is refused a task that it would end after the
// predicted makespan. The prediction is ours: the time in which the cores present could end all
// waiting tasks, at the mean size. A host is never refused if it would end the task first, or
// within a heartbeat of the first.
import type { Policy } from '../../policy.ts';
import { completionMs, endsWithin } from '../outlook.ts';

export const exclPred: Policy = {
  name: 'excl-pred',
  summary:
    'As wq, but no host gets a task that would delay the end: for mixed speeds, with no copies.',

  *pick(offers, host, at) {
    for (const task of offers) {
      const endMs = completionMs(task, host, at) - at.ledger.rules.heartbeatMs;
      if (!Number.isFinite(endMs)) continue;
      const late =
        endsWithin(endMs, at) && at.crowd.some((other) => completionMs(task, other, at) < endMs);
      if (!late) yield task;
    }
  },
};
