// The Switching Algorithm: MCT until the machines' loads are even, then MET until they are not.
import { extent, minIndex } from 'd3-array';
import type { Assignment, Problem } from './problem.ts';
import { inOrder } from './schedule.ts';

const HIGH_MARK = 0.9;
const LOW_MARK = 0.6;

export function switching(problem: Problem): Assignment[] {
  let even = false;
  return inOrder(problem, (task, schedule) => {
    const [first = 0, last = 0] = extent(schedule.free);
    const balance = last > 0 ? first / last : 0;
    even = even ? balance >= LOW_MARK : balance > HIGH_MARK;
    return even ? minIndex(schedule.times(task)) : schedule.soonest(task);
  });
}
