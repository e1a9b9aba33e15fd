import type { Feasibility, Host, Task } from '@tabgrid/core';
import {
  keepsTimetable,
  policyNamed,
  revise,
  Standing,
  standingsOf,
  timetableWindows,
} from '@tabgrid/scheduler';
import { mean, sort } from 'd3-array';
import { loadWindow } from '../../dispatch/assign.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';

/** By the timetable that the next host to ask would find. The stored one ages while all are busy. */
export async function admissionOf(
  set: WorkingSet,
  bag: BagRow,
  crowd: readonly Host[],
): Promise<Feasibility['admission']> {
  const policy = policyNamed(bag.policy);
  if (!keepsTimetable(policy, bag)) return null;
  // This is no transaction, so a task may move from one window to the next between the reads.
  const tasks = new Set<Task>();
  for (const window of timetableWindows(bag)) {
    for (const task of await loadWindow(set, window)) tasks.add(task);
  }
  const { bookings } = revise([...tasks], policy.backups, { ledger: set, bag, crowd });
  const standings = [...standingsOf(bookings, bag)];
  const standing = (wanted: number): number[] =>
    sort(standings.filter(([, its]) => its === wanted).map(([task]) => task));
  return {
    admitted: standing(Standing.admitted).length,
    unprotected: standing(Standing.unprotected).length,
    late: standing(Standing.late),
    replicationCost: mean(bookings, ({ backup }) => backup?.cost) ?? null,
  };
}
