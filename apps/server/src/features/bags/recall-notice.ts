import type { BagStatus } from '@tabgrid/core';
import { group } from 'd3-array';
import { sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { taskIsChanged } from '../../store/conditions.ts';
import { bags, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

type Notice = BagStatus['notices'][number];

const LISTED_ROWS = 20;

const CAUSES: Record<NonNullable<BagRow['recallCause']>, string> = {
  ban: 'The administrator banned a volunteer',
  vote: 'A volunteer gave a result that lost a vote',
  either: 'Volunteers were banned, or gave results that lost a vote',
};

function recallNotice(
  { recalled, changed, isWorkflow, resuming, recallCause }: BagRow,
  listed: number[],
): Notice {
  const cause =
    resuming === 'unsound'
      ? 'Results that had been resumed, or that rested on a volunteer who was banned or lost a vote,'
      : `${CAUSES[recallCause ?? 'either']}, so the results that rested on their work`;
  const indexes = listed.join(', ') + (changed > listed.length ? ', …' : '');
  const outcome =
    changed > 0 ? `Changed so far: ${changed} (index ${indexes}).` : 'None has changed so far.';
  return {
    kind: 'recalled',
    message: `${cause} were recalled to run again: ${recalled}${isWorkflow ? ', and so were the tasks after them' : ''}. Each keeps its old value, marked as doubtful, until it is replaced. ${outcome}`,
  };
}

/** By bag id, for the bags in which results were recalled. */
export async function recallNotices(
  db: Db,
  listed: readonly BagRow[],
): Promise<Map<number, Notice>> {
  const recalled = listed.filter((bag) => bag.recalled > 0);
  if (recalled.length === 0) return new Map();
  const rows = await rowsOf<{ id: number; index: number }>(
    db,
    sql`select id, changed_task.index from ${bags}, lateral (
        select index from ${tasks} where bag_id = ${bags.id} and ${taskIsChanged}
        order by index limit ${LISTED_ROWS}
      ) as changed_task
      where ${isAnyOf(
        bags.id,
        recalled.map(({ id }) => id),
      )} order by 1, 2`,
  );
  const changedIn = group(rows, (row) => row.id);
  const indexesOf = (id: number): number[] => changedIn.get(id)?.map((row) => row.index) ?? [];
  return new Map(recalled.map((bag) => [bag.id, recallNotice(bag, indexesOf(bag.id))]));
}
