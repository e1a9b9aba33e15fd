// The tasks that a job asks for, as queries. Each costs no more than its page, whatever the bag's size.
import type { Owner } from '@tabgrid/core';
import type { Selection, Test } from '@tabgrid/engine';
import { and, eq, gte, lt, lte, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import type { Query } from '../platform/database/records.ts';
import { queueOrder, tasksOf } from './conditions.ts';
import { attempts, hosts, tasks } from './schema/schema.ts';

/** For attempts: accepted work rests on this owner's. */
export function isBackedBy(owner: Owner): SQL | undefined {
  return and(
    sql`${attempts.backing} = 'live'`,
    isAnyOf(attempts.ownerId, [owner.id, ...owner.formerIds]),
  );
}

/** The listed tasks come first, and then their descendants, the nearest first. */
function isReached(bagId: number, indexes: readonly number[], limit: number): SQL {
  // The subquery keeps to the primary key even where the table has never been analysed.
  return sql`${tasks.index} = any(array(
    with recursive below(index) as (
      select unnest(${sql.param([...indexes])}::integer[])
      union
      select child::integer from below, json_array_elements_text((
        select parent.node::json -> 'children' from ${tasks} parent
        where parent.bag_id = ${bagId} and parent.index = below.index)) child)
    select index from below limit ${limit}))`;
}

const isOpen = sql`${tasks.state} in ('waiting', 'running')`;

function passes(bagId: number, from: number, to: number, test: Test): SQL | undefined {
  const hasAttempts = (where: SQL, least = 1): SQL => sql`${tasks.index} = any(array(
    select task_index from ${attempts}
    where bag_id = ${bagId} and task_index >= ${from} and task_index < ${to} and ${where}
    group by task_index having count(*) >= ${least}))`;
  switch (test.is) {
    case 'tried':
      // Attempts may name a former owner, but their hosts do not.
      return and(
        isOpen,
        hasAttempts(sql`host_id in (select id from ${hosts} where owner_id = ${test.owner.id})`),
      );
    case 'blamed':
      return hasAttempts(sql`verdict in ('wrong', 'outvoted')`);
    case 'compared':
      return and(tasksOf(bagId, 'done'), hasAttempts(sql`answer is not null and not annulled`, 2));
    case 'failed':
      return and(tasksOf(bagId, 'failed'), sql`${tasks.failedParents} = 0`);
    case 'saved':
      return hasAttempts(sql`(resumed_at > 0 or course is not null or checkpoint is not null)`);
    case 'begun':
      return sql`${tasks.state} in ('waiting', 'running', 'failed') and ${tasks.stateSince} > 0`;
    case 'open':
      return isOpen;
  }
}

export function queryOf(bagId: number, selection: Selection, limit: number): Query {
  switch (selection.which) {
    case 'backed': {
      const { owner, until } = selection;
      const backing = and(
        eq(attempts.bagId, bagId),
        isBackedBy(owner),
        lte(attempts.leasedAt, until),
      );
      // A task may have several such attempts, and a page that is not full is taken to be the last.
      const backed = sql`${tasks.index} = any(array(
        select distinct task_index from ${attempts} where ${backing} limit ${limit}))`;
      return { where: and(tasksOf(bagId), backed) };
    }
    case 'running':
      return { where: tasksOf(bagId, 'running'), orderBy: queueOrder, limit };
    case 'listed': {
      const { indexes, descendants } = selection;
      const listed = descendants ? isReached(bagId, indexes, limit) : isAnyOf(tasks.index, indexes);
      return { where: and(tasksOf(bagId), listed) };
    }
    case 'range': {
      const { from, to, test } = selection;
      const inRange = and(tasksOf(bagId), gte(tasks.index, from), lt(tasks.index, to));
      const where = and(inRange, passes(bagId, from, to, test));
      return { where, orderBy: sql`${tasks.index}`, limit };
    }
  }
}
