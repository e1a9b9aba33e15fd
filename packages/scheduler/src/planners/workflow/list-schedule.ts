import FlatQueue from 'flatqueue';
import type { Assignment } from '../problem.ts';
import type { GraphProblem } from './graph.ts';
import type { Ranks } from './ranks.ts';
import { Timetable } from './timetable.ts';

interface Rules {
  /** Asked once, when the task's last parent is placed. */
  priority(task: number, table: Timetable): number;
  slot(task: number, table: Timetable): Assignment | undefined;
}

/** Of the tasks whose parents are placed, places that of highest priority. A tie goes to the lower index. */
export function listSchedule(problem: GraphProblem, ranks: Ranks, rules: Rules): Assignment[] {
  const table = new Timetable(problem);
  const awaited = problem.parents.map((edges) => edges.length);
  // A heap breaks ties as it likes, so it holds one queue for each priority.
  const levels = new FlatQueue<FlatQueue<number>>();
  const byPriority = new Map<number, FlatQueue<number>>();
  const offer = (task: number): void => {
    const priority = rules.priority(task, table);
    const level = byPriority.get(priority) ?? new FlatQueue<number>();
    byPriority.set(priority, level);
    if (level.length === 0) levels.push(level, -priority);
    level.push(task, task);
  };
  for (const [task, count] of awaited.entries()) if (count === 0) offer(task);

  for (let level = levels.peek(); level; level = levels.peek()) {
    const next = level.pop() as number;
    if (level.length === 0) levels.pop();
    const slot = rules.slot(next, table);
    if (!slot) continue;
    table.place(slot);
    for (const { task } of ranks.children[next] ?? []) {
      awaited[task] = (awaited[task] ?? 0) - 1;
      if (awaited[task] === 0) offer(task);
    }
  }
  return table.plan;
}
