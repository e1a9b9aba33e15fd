import type { Job } from '@tabgrid/engine';
import type { Query } from 'drizzle-orm';
import { statement } from '../../platform/database/driver.ts';
import { forRows } from '../../platform/database/given.ts';

export const readJobs = (bagId: number, limit: number): Query =>
  statement(
    'select place, job from jobs where bag_id = $1::int order by place limit $2::int',
    bagId,
    limit,
  );

/** `behind` counts from 1, and orders the jobs that are added together. */
export const appendJobs = forRows<{ bagId: number; behind: number; job: Job }>(
  (given) => `
  insert into jobs (bag_id, place, job)
  select bag_id, behind + coalesce((select max(place) from jobs where jobs.bag_id = given.bag_id), 0), job
  from ${given('bag_id int, behind int, job json')}`,
);

export const removeJobs = forRows<{ bagId: number; place: number }>(
  (given) => `
  delete from jobs using ${given('bag_id int, place float8')}
  where jobs.bag_id = given.bag_id and jobs.place = given.place`,
);
