import type { Timetable } from '@tabgrid/core';
import { Standing, standingsOf } from '@tabgrid/scheduler';
import { mean, sum } from 'd3-array';
import type { World } from './world.ts';

/** Each is defined in docs/reference/simulator.md. */
export interface DeadlineFigures {
  lateTasks: number;
  lateSeconds: number;
  reportedLate: number;
  admittedTasks: number;
  admittedLate: number;
  replicationCost: number;
}

/** Notes what was promised of each task and what came of it, if the bag has a deadline. */
export function watchDeadline({
  agenda,
  store,
  server,
}: World): (() => DeadlineFigures) | undefined {
  const bag = store.bag();
  const { deadlineAt } = bag;
  if (deadlineAt === null) return undefined;
  const late = new Set<number>();
  const reported = new Set<number>();
  const admitted = new Set<number>();
  const costs: number[] = [];
  let seen: Timetable | null = null;

  server.onCommit(({ changed }) => {
    for (const { bagId, state, index } of changed) {
      if (bagId === bag.id && state === 'done' && agenda.now > deadlineAt) late.add(index);
    }
    const { timetable } = store.memory(bag);
    if (!timetable || timetable === seen) return;
    seen = timetable;
    const standings = standingsOf(seen.bookings, bag);
    for (const { task, backup } of seen.bookings) {
      if (backup && standings.get(task) === Standing.admitted && !admitted.has(task))
        costs.push(backup.cost);
    }
    for (const [task, standing] of standings) {
      if (standing === Standing.admitted) admitted.add(task);
      if (standing === Standing.late && agenda.now < deadlineAt) reported.add(task);
    }
  });
  return () => ({
    lateTasks: late.size,
    lateSeconds: Math.max(0, agenda.now - deadlineAt) / 1000,
    reportedLate: reported.size,
    admittedTasks: admitted.size,
    admittedLate: sum(late, (task) => Number(admitted.has(task))),
    replicationCost: mean(costs) ?? 0,
  });
}
