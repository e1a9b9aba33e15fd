import { type BagStatus, spendingOf, unitMsLeft, waitingTasks } from '@tabgrid/core';
import { sharesOf } from '@tabgrid/scheduler';
import { index } from 'd3-array';
import { and, desc, eq, max, type SQL, sql } from 'drizzle-orm';
import { isOutOfMoney } from '../budgets/budget.ts';
import type { Db } from '../database/database.ts';
import { attempts, bags, hosts, projects, tasks } from '../database/schema.ts';
import { judgeDeadline } from '../deadlines/judge.ts';
import type { Grid } from '../grid.ts';
import { type Capacity, hostLends, measureCapacity } from '../hosts/capacity.ts';
import { attemptIsLeased, bagIsLoaded, bagIsRunning } from '../store/conditions.ts';
import type { BagRow } from '../store/working-set.ts';
import { isoTime } from '../time.ts';
import { chainLeft } from '../workflows/chain-left.ts';
import { reduceIndexOf } from '../workflows/reducer.ts';
import { findBag } from './find.ts';
import { noticesOf } from './notices.ts';

/** The cost that running tasks have behind them, by their furthest attempt. */
async function costUnderway(db: Db, bag: BagRow): Promise<number> {
  if (bag.running === 0) return 0;
  const furthest = db
    .select({ cost: max(sql`${tasks.cost} * ${attempts.progress}`).as('underway') })
    .from(attempts)
    .innerJoin(tasks, and(eq(tasks.bagId, attempts.bagId), eq(tasks.index, attempts.taskIndex)))
    .where(and(attemptIsLeased, eq(attempts.bagId, bag.id)))
    .groupBy(attempts.taskIndex)
    .as('furthest');
  const [row] = await db
    .select({ cost: sql`sum(${furthest.cost})`.mapWith(Number) })
    .from(furthest);
  return row?.cost ?? 0;
}

function etaSeconds(
  bag: BagRow,
  progress: number,
  capacity: Capacity,
  share: number,
  chainCost: number,
): number | null {
  if (bag.state === 'done') return 0;
  const unitMs = unitMsLeft(bag);
  if (bag.state !== 'running' || unitMs === null || capacity.cores === 0) return null;
  const cores = Math.min(capacity.cores * share, bag.total - bag.done - bag.failed);
  const costPerCore = Math.max(((1 - progress) * bag.totalCost) / cores, chainCost);
  return (costPerCore * unitMs) / (capacity.speed / capacity.cores) / 1000;
}

async function describe(grid: Grid, rows: readonly BagRow[]): Promise<BagStatus[]> {
  const { db } = grid;
  const capacity = await measureCapacity(db);
  const rivals = await db.select().from(bags).where(bagIsRunning);
  const projectOf = index(await db.select().from(projects), (project) => project.id);
  const shares = sharesOf(rivals, (id) => projectOf.get(id)?.tickets ?? 1);
  return Promise.all(
    rows.map(async (bag) => {
      const share = (bag.finishedCost + (await costUnderway(db, bag))) / bag.totalCost;
      const progress = bag.state === 'done' ? 1 : Math.min(1, Math.max(0, share));
      const { id, name, state, policy, verify, total, running, done, failed } = bag;
      const lends = state === 'running' ? hostLends(bag) : undefined;
      const suitable = lends ? await measureCapacity(db, lends) : capacity;
      const notices = await noticesOf(grid, bag, {
        present: capacity.hosts,
        suitable: suitable.hosts,
      });
      const chainCost = await chainLeft(db, bag);
      const usable = isOutOfMoney(bag, notices)
        ? await measureCapacity(db, and(lends, eq(hosts.price, 0)))
        : suitable;
      const eta = (timed: BagRow): number | null =>
        etaSeconds(timed, progress, usable, shares.get(id) ?? 1, chainCost);
      const outlook = await judgeDeadline(grid, bag, usable, eta);
      return {
        id,
        name,
        project: projectOf.get(bag.projectId)?.slug ?? '',
        tickets: bag.tickets,
        computeSeconds: bag.computeMs / 1000,
        state,
        policy,
        verify,
        requires: bag.requires,
        atHome: bag.atHome,
        tasks: { total, waiting: waitingTasks(bag) + bag.blocked, running, done, failed },
        workflow: bag.isWorkflow
          ? { blocked: bag.blocked, reduceIndex: reduceIndexOf(bag) }
          : undefined,
        recalled: bag.recalled,
        changed: bag.changed,
        progress,
        etaSeconds: eta(bag),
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

export async function bagStatus(grid: Grid, id: number): Promise<BagStatus> {
  const [status] = await describe(grid, [await findBag(grid.db, id)]);
  return status as BagStatus;
}

export async function listBags(grid: Grid, where?: SQL): Promise<BagStatus[]> {
  return describe(
    grid,
    await grid.db.select().from(bags).where(and(bagIsLoaded, where)).orderBy(desc(bags.id)),
  );
}
