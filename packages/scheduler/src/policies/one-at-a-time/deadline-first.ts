// The desktop grid survey's combined approach to soft deadlines: of the tasks that a host is expected
// to end in time, the one with the closest deadline. In a bag with no deadline a task is due twice
// its time on the median host after it first starts. One that must be late waits until a host has no
// better choice. The forecast is from speeds, not from the previous day's availability.
import { sort } from 'd3-array';
import type { Policy } from '../../policy.ts';
import { allowedMsPerCost, completionMs, timeLeftMs } from '../outlook.ts';

export const deadlineFirst: Policy = {
  name: 'deadline-first',
  summary: 'The closest deadline that a host can still meet: for the most tasks done in good time.',
  rank: (cost) => cost,

  pick(offers, host, at) {
    const { now } = at.ledger;
    const allowedMs = allowedMsPerCost(at);
    const due = [...offers].map((task) => {
      const dueMs =
        timeLeftMs(at) ?? (task.attempts[0]?.leasedAt ?? now) - now + allowedMs * task.cost;
      return { task, dueMs, late: Number(completionMs(task, host, at) > dueMs) };
    });
    return sort(due, (a, b) => a.late - b.late || a.dueMs - b.dueMs).map(({ task }) => task);
  },
};
