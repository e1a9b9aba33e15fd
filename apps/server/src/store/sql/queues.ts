import type { Query } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { statement } from '../../platform/database/driver.ts';
import { forRows } from '../../platform/database/given.ts';

export interface QueueRow {
  readonly hostId: number;
  readonly bagId: number;
  readonly entries: string;
}

const QUEUES = 'select host_id as "hostId", bag_id as "bagId", entries from queues';

export const lockQueuesOf = (hostIds: readonly number[]): Query =>
  statement(
    `${QUEUES} where host_id = any($1::text::int[]) order by host_id, bag_id for update`,
    listOf(hostIds),
  );

/** The queues of a bag that end last, until they hold `tasks` between them. */
export const lockLastQueues = (bagId: number, tasks: number): Query =>
  statement(
    `${QUEUES} where bag_id = $1::int and host_id in (
      select host_id from (
        select host_id,
          sum(cardinality(indexes)) over (order by due_at desc, host_id) - cardinality(indexes) as ahead
        from queues where bag_id = $1::int
      ) as ranked where ahead < $2::int)
    for update skip locked`,
    bagId,
    tasks,
  );

export const findQueuesWith = (bagId: number, indexes: readonly number[]): Query =>
  statement(
    `${QUEUES} where bag_id = $1::int
      and exists (select unnest(indexes) intersect select unnest($2::text::int[]))`,
    bagId,
    listOf(indexes),
  );

export const saveQueues = forRows<QueueRow & { indexes: string; dueAt: number }>(
  (given) => `
  insert into queues (host_id, bag_id, indexes, due_at, entries)
  select host_id, bag_id, indexes::int[], due_at, entries
  from ${given('host_id int, bag_id int, indexes text, due_at float8, entries text')}
  on conflict (host_id, bag_id) do update
  set indexes = excluded.indexes, due_at = excluded.due_at, entries = excluded.entries`,
);

export const removeQueues = forRows<Pick<QueueRow, 'hostId' | 'bagId'>>(
  (given) => `
  delete from queues using ${given('host_id int, bag_id int')}
  where queues.host_id = given.host_id and queues.bag_id = given.bag_id`,
);
