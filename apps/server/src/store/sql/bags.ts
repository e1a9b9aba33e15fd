import type { Bag } from '@tabgrid/core';
import { forRows } from '../../platform/database/given.ts';

/** Only the statement sees all syncs' counts together, so only it can tell that the bag has ended. */
const IS_COMPLETE = `bags.done + given.done + bags.failed + given.failed = bags.total
      and bags.open_jobs + given.open_jobs = 0`;

/**
 * Counts are added, so that syncs need not take turns. An estimate is replaced unless it is given as
 * null. Of two syncs' estimates the later one stays, and the other's few results teach nothing.
 */
export const addToBags = forRows<Partial<Bag> & { now: number }>(
  (given) => `
  update bags set
    tried = bags.tried + given.tried,
    blocked = bags.blocked + given.blocked,
    running = bags.running + given.running,
    done = bags.done + given.done,
    failed = bags.failed + given.failed,
    changed = bags.changed + given.changed,
    open_jobs = bags.open_jobs + given.open_jobs,
    repeats_owed = greatest(0, bags.repeats_owed + given.repeats_owed),
    compute_ms = bags.compute_ms + given.compute_ms,
    referee_ms = bags.referee_ms + given.referee_ms,
    lead_ms = bags.lead_ms + given.lead_ms,
    finished_cost = bags.finished_cost + given.finished_cost,
    spent_nanos = bags.spent_nanos + given.spent_nanos,
    reserved_nanos = bags.reserved_nanos + given.reserved_nanos,
    returned_bytes = bags.returned_bytes + given.returned_bytes,
    timed_results = bags.timed_results + given.timed_results,
    finished_costs = array_to_json(array(
      select coalesce(stored::float8, 0) + coalesce(added::float8, 0)
      from rows from (
        json_array_elements_text(bags.finished_costs::json),
        json_array_elements_text(given.finished_costs::json)) as costs (stored, added)))::text,
    repeatable = bags.repeatable or coalesce(given.repeatable, false),
    unit_ms = coalesce(given.unit_ms, bags.unit_ms),
    unit_error_ms = coalesce(given.unit_error_ms, bags.unit_error_ms),
    timed_cost = coalesce(given.timed_cost, bags.timed_cost),
    forecast = coalesce(given.forecast, bags.forecast),
    state = case when ${IS_COMPLETE} then 'done' else bags.state end,
    finished_at = case when bags.state <> 'done' and ${IS_COMPLETE}
      then given.now else bags.finished_at end
  from ${given(`id int, now float8, tried int, blocked int, running int, done int, failed int,
    changed int, open_jobs int, repeats_owed int, compute_ms float8, lead_ms float8,
    finished_cost float8, spent_nanos float8, reserved_nanos float8, returned_bytes float8,
    timed_results float8, finished_costs json, repeatable bool, unit_ms float8, unit_error_ms float8,
    timed_cost float8, forecast json, referee_ms float8`)}
  where bags.id = given.id`,
);

export const saveMemories = forRows<{ bagId: number; memory: string }>(
  (given) => `
  insert into policy_memories (bag_id, memory) select * from ${given('bag_id int, memory text')}
  on conflict (bag_id) do update set memory = excluded.memory`,
);
