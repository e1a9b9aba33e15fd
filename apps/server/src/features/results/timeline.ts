import type { Attempt, Timeline } from '@tabgrid/core';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { rowsOf } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { onCores } from '../../store/on-cores.ts';
import { attempts, hosts } from '../../store/schema/schema.ts';
import { findBag } from '../bags/find.ts';
import { attemptsOf, predecessorOf, roleOf } from './kinship.ts';

const ENDED_SHOWN = 400;
const RUNNING_SHOWN = 200;

/** An attempt that only waited in its host's queue is left off the timeline. */
function hasRun({ startedAt, state, checkpoint, start }: Attempt): boolean {
  const saved = checkpoint !== null && checkpoint.id !== start?.id;
  return startedAt !== null || saved || state === 'finished' || state === 'error';
}

/** The latest attempts, or those that ended before the attempt `before`. */
export async function timelineOf(
  backend: Backend,
  bagId: number,
  before?: string,
): Promise<Timeline> {
  const { db } = backend;
  await findBag(db, bagId);
  const ofBag = eq(attempts.bagId, bagId);
  const until = sql`(select ended_at, id from ${attempts} as mark where mark.id = ${before} and mark.bag_id = ${bagId})`;
  const latest = await db
    .select({ id: attempts.id, index: attempts.taskIndex })
    .from(attempts)
    .where(
      and(
        ofBag,
        isNotNull(attempts.endedAt),
        before ? sql`(${attempts.endedAt}, ${attempts.id}) < ${until}` : undefined,
      ),
    )
    .orderBy(desc(attempts.endedAt), desc(attempts.id))
    .limit(ENDED_SHOWN + 1);
  const ended = latest.slice(0, ENDED_SHOWN);
  const running = before
    ? []
    : await rowsOf<{ index: number }>(
        db,
        sql`select task_index as index from ${onCores} where bag_id = ${bagId} order by id limit ${RUNNING_SHOWN}`,
      );

  const indexes = new Set([...ended, ...running].map(({ index }) => index));
  const ids = new Set(ended.map(({ id }) => id));
  const isShown = (attempt: Attempt): boolean =>
    attempt.state === 'leased' ? !before && hasRun(attempt) : ids.has(attempt.id);
  const now = backend.now();
  const spans = [...(await attemptsOf(db, bagId, indexes)).values()].flatMap((all) => {
    const handed = new Set(all.map((attempt) => predecessorOf(attempt, all)));
    return all
      .filter((attempt) => isShown(attempt) && (hasRun(attempt) || handed.has(attempt)))
      .map((attempt) => {
        const { taskIndex: index, hostId, state, verdict, leasedAt, computeMs } = attempt;
        const end = attempt.endedAt ?? now;
        // A short attempt is reported before any heartbeat has said that it runs.
        const start = attempt.startedAt ?? (computeMs > 0 ? end - computeMs : leasedAt);
        const from = predecessorOf(attempt, all);
        const handedBy = from
          ? { hostId: from.hostId, at: Math.min(from.endedAt ?? leasedAt, leasedAt) }
          : null;
        return { index, hostId, start, end, state, verdict, role: roleOf(attempt, all), handedBy };
      });
  });
  return {
    hosts: await db
      .select({ id: hosts.id, label: hosts.label, cores: hosts.cores })
      .from(hosts)
      .where(isAnyOf(hosts.id, new Set(spans.map(({ hostId }) => hostId))))
      .orderBy(hosts.id),
    spans: spans.sort((a, b) => a.start - b.start),
    earlier: latest.length > ENDED_SHOWN ? (ended.at(-1)?.id ?? null) : null,
  };
}
