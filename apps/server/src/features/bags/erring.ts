// What a scientist is told while errors are too few, or too doubtful, to fail their tasks.
import { type BagStatus, untriedTasks, waitingTasks } from '@tabgrid/core';
import { groups } from 'd3-array';
import { sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { taskIsReturned } from '../../store/conditions.ts';
import { attempts, bags, reports, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

type Notice = BagStatus['notices'][number];

interface Erred {
  id: string;
  bagId: number;
  index: number;
  ownerId: number;
}

const SAMPLED_TASKS = 16;
const MESSAGE_LENGTH = 300;

/** Tasks that keep erring are ranked last, so this reads the end of each bag's queue. */
function readErrors(db: Db, bagIds: readonly number[]): Promise<Erred[]> {
  return rowsOf<Erred>(
    db,
    sql`select erred.id, ${bags.id} as "bagId", last.index, erred.owner_id as "ownerId"
      from ${bags}, lateral (
        select index from ${tasks} where bag_id = ${bags.id} and state = 'waiting' and ${taskIsReturned}
        order by rank desc, turn desc limit ${SAMPLED_TASKS}
      ) as last, lateral (
        select array_agg(id order by id desc) as ids, array_agg(owner_id order by id desc) as owner_ids
        from ${attempts}
        where bag_id = ${bags.id} and task_index = last.index and state = 'error' and not annulled
      ) as found, unnest(ids, owner_ids) as erred (id, owner_id)
      where ${isAnyOf(bags.id, bagIds)} order by last.index, erred.id desc`,
  );
}

function erringNotice(shown: Erred, errors: readonly Erred[], text = ''): Notice {
  const owners = new Set(errors.filter((e) => e.index === shown.index).map((e) => e.ownerId)).size;
  const others = errors.some(({ index }) => index !== shown.index);
  const message = [
    `Task ${shown.index} waits after an error from ${owners === 1 ? 'one volunteer' : `${owners} volunteers`}:`,
    `"${text.slice(0, MESSAGE_LENGTH)}".`,
    others && 'Other tasks wait after errors too.',
    'The fault may be the app\'s or the host\'s. More volunteers settle which, and so does a trusted host: your signed-in browser, or "tabgrid host" with your token.',
  ];
  return { kind: 'erring', message: message.filter(Boolean).join(' ') };
}

/** By bag id, for the bags in which a task waits after an error. */
export async function erringNotices(
  db: Db,
  running: readonly BagRow[],
): Promise<Map<number, Notice>> {
  const ids = running.filter((bag) => waitingTasks(bag) > untriedTasks(bag)).map(({ id }) => id);
  const found = ids.length > 0 ? await readErrors(db, ids) : [];
  if (found.length === 0) return new Map();
  const erring = groups(found, (erred) => erred.bagId).map(([, errors]) => ({
    shown: errors[0] as Erred,
    errors,
  }));
  const told = await db
    .select({ id: reports.attemptId, error: reports.error })
    .from(reports)
    .where(
      isAnyOf(
        reports.attemptId,
        erring.map(({ shown }) => shown.id),
      ),
    );
  const textOf = new Map(told.map(({ id, error }) => [id, error?.message]));
  return new Map(
    erring.map(({ shown, errors }) => [
      shown.bagId,
      erringNotice(shown, errors, textOf.get(shown.id)),
    ]),
  );
}
