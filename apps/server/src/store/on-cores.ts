import { type SQL, sql } from 'drizzle-orm';
import { attemptIsLeased } from './conditions.ts';
import { attempts, hosts } from './schema/schema.ts';

/**
 * The leased attempts that have a core, as a relation; the others are in their hosts' queues. A host
 * starts them in the order leased, and a short one ends before any heartbeat says that it began.
 */
export const onCores: SQL = sql`(
  select held.id, bag_id, task_index, progress, held.compute_ms
  from (
    select id, host_id, bag_id, task_index, progress, compute_ms, started_at,
      row_number() over (partition by host_id order by started_at is null, id) as place
    from ${attempts} where ${attemptIsLeased}
  ) as held
  join ${hosts} on ${hosts.id} = host_id
  where place <= cores or started_at is not null
) as on_cores`;
