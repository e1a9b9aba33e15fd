import type { Bag, Feasibility, Host } from '@tabgrid/core';
import { keepsTimetable, policyNamed, revise, Standing, standingsOf } from '@tabgrid/scheduler';
import { mean, sort } from 'd3-array';
import type { Sample } from '../bags/samples.ts';

/** Revises the timetable first. The stored one grows stale while every host is busy and none asks. */
export function admissionOf(
  bag: Bag,
  { ledger, returned, untried, running }: Sample,
  crowd: readonly Host[],
): Feasibility['admission'] {
  const policy = policyNamed(bag.policy);
  if (!keepsTimetable(policy, bag)) return null;
  const tasks = [...returned, ...untried, ...running];
  const { bookings } = revise(tasks, policy.backups, { ledger, bag, crowd });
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
