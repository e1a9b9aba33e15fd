import { type BagStatus, spendingOf } from '@tabgrid/core';
import { sharesOf } from '@tabgrid/scheduler';
import { index } from 'd3-array';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/time.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, bagIsRunning } from '../../store/conditions.ts';
import { onCores } from '../../store/on-cores.ts';
import { bags, hosts, projects, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { isOutOfMoney } from '../budgets/budget.ts';
import { judgeDeadline } from '../deadlines/judge.ts';
import { hostLends, measureCapacity } from '../hosts/capacity.ts';
import { recentPace } from '../results/throughput.ts';
import { chainLeft } from '../workflows/chain-left.ts';
import { etaOf, workSeconds } from './eta.ts';
import { findBag } from './find.ts';
import { noticesOf } from './notices.ts';
import { votesOf } from './votes.ts';

/** The tasks that are on a core, and the cost that they have behind them by their furthest attempt. */
async function underway(db: Db, bag: BagRow): Promise<{ running: number; cost: number }> {
  if (bag.running === 0) return { running: 0, cost: 0 };
  const [row] = await rowsOf<{ running: number; cost: number | null }>(
    db,
    sql`select count(*)::int as running,
        sum(progress * (select cost from ${tasks} where bag_id = ${bag.id} and index = task_index))
          filter (where progress > 0) as cost
      from (
        select task_index, max(progress) as progress from ${onCores}
        where bag_id = ${bag.id} group by task_index
      ) as furthest`,
  );
  return { running: Math.min(bag.running, row?.running ?? 0), cost: row?.cost ?? 0 };
}

async function describe(backend: Backend, rows: readonly BagRow[]): Promise<BagStatus[]> {
  const { db } = backend;
  const capacity = await measureCapacity(db);
  const rivals = await db.select().from(bags).where(bagIsRunning);
  const projectOf = index(await db.select().from(projects), (project) => project.id);
  const shares = sharesOf(rivals, (id) => projectOf.get(id)?.tickets ?? 1);
  return Promise.all(
    rows.map(async (bag) => {
      const { running, cost } = await underway(db, bag);
      const share = (bag.finishedCost + cost) / bag.totalCost;
      const progress = bag.state === 'done' ? 1 : Math.min(1, Math.max(0, share));
      const { id, name, state, policy, verify, total, done, failed } = bag;
      const lends = state === 'running' ? hostLends(bag) : undefined;
      const suitable = lends ? await measureCapacity(db, lends) : capacity;
      const { runsLeft, needsVolunteer } = await votesOf(backend, bag);
      const notices = await noticesOf(backend, bag, {
        present: capacity.hosts,
        suitable: suitable.hosts,
        needsVolunteer,
      });
      const chainCost = await chainLeft(db, bag);
      const usable = isOutOfMoney(bag, notices)
        ? await measureCapacity(db, and(lends, eq(hosts.price, 0)))
        : suitable;
      const means = { progress, capacity: usable, share: shares.get(id) ?? 1, chainCost };
      const outlook = await judgeDeadline(backend, bag, usable, (timed) =>
        workSeconds(timed, means),
      );
      const pace = state === 'running' ? await recentPace(backend, bag) : null;
      return {
        id,
        name,
        project: projectOf.get(bag.projectId)?.slug ?? '',
        tickets: bag.tickets,
        computeSeconds: bag.computeMs / 1000,
        state,
        policy,
        verify,
        seed: bag.seed,
        requires: bag.requires,
        atHome: bag.atHome,
        tasks: { total, waiting: total - running - done - failed, running, done, failed },
        queued: bag.running - running,
        workflow: bag.isWorkflow
          ? { blocked: bag.blocked, reduceIndex: reduceIndexOf(bag) }
          : undefined,
        recalled: bag.recalled,
        changed: bag.changed,
        progress,
        ...etaOf(bag, means, runsLeft, pace),
        deadline: isoTime(bag.deadlineAt),
        feasibility: outlook?.feasibility ?? null,
        spending: spendingOf(bag),
        hosts: capacity.hosts,
        notices: [...notices, ...(outlook ? [outlook.notice] : [])],
        createdAt: isoTime(bag.createdAt),
        finishedAt: isoTime(bag.finishedAt),
      };
    }),
  );
}

export async function bagStatus(backend: Backend, id: number): Promise<BagStatus> {
  const [status] = await describe(backend, [await findBag(backend.db, id)]);
  return status as BagStatus;
}

export async function listBags(backend: Backend, where?: SQL): Promise<BagStatus[]> {
  return describe(
    backend,
    await backend.db.select().from(bags).where(and(bagIsLoaded, where)).orderBy(desc(bags.id)),
  );
}
