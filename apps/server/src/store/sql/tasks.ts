import { forRows } from '../../platform/database/given.ts';
import type { LoadedTask } from '../loaded-task.ts';

export const saveTasks = forRows<LoadedTask>(
  (given) => `
  update tasks set
    state = given.state, state_since = given.state_since, rank = given.rank,
    unmet_parents = given.unmet_parents, failed_parents = given.failed_parents,
    decided_by = given.decided_by, audited = given.audited, unchecked_by = given.unchecked_by,
    revision = given.revision, reserved_for = given.reserved_for, reserved_until = given.reserved_until,
    sampled = given.sampled, chain = given.chain, doubted = given.doubted
  from ${given(`index int, bag_id int, state text, state_since float8, rank float8,
    unmet_parents int, failed_parents int, decided_by uuid, audited bool, unchecked_by int,
    revision text, reserved_for int, reserved_until float8, sampled bool, chain json, doubted uuid`)}
  where tasks.bag_id = given.bag_id and tasks.index = given.index`,
);
