// Some of each running bag's hosts and tasks, from which its status tells why it waits. The queries
// are the same few for any number of bags, and are no transaction.
import {
  type Host,
  isVerified,
  type Ledger,
  leasedAttempts,
  suits,
  type Task,
} from '@tabgrid/core';
import { TIMETABLE_TASKS } from '@tabgrid/scheduler';
import { group, index } from 'd3-array';
import { and, type SQL, sql } from 'drizzle-orm';
import { isAnyOf, isOfTasks, listOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent, queueOrder, taskIsReturned } from '../../store/conditions.ts';
import { bags, hosts, tasks } from '../../store/schema/schema.ts';
import { type BagRow, WorkingSet } from '../../store/working-set.ts';
import { type HostKind, sampleOf } from '../hosts/census.ts';

const SAMPLED_TASKS = 16;

const isWaiting = sql`${tasks.state} = 'waiting'`;

export interface Sample {
  /** Has the bag, and every record that core can reach from these hosts and tasks. */
  ledger: Ledger;
  /** Of the hosts that are present and suit the bag. */
  present: Host[];
  /** Of those that also have a price. */
  paid: Host[];
  /** The head of each queue. A bag that may keep a timetable has all of its unfinished tasks here. */
  returned: Task[];
  untried: Task[];
  running: Task[];
}

function needsSample(bag: BagRow): boolean {
  const canWait =
    isVerified(bag) || bag.reducer !== null || bag.budgetNanos !== null || bag.deadlineAt !== null;
  return bag.state === 'running' && canWait;
}

function depthOf({ deadlineAt, total, done, failed }: BagRow): number {
  const mayKeepTimetable = deadlineAt !== null && total - done - failed <= TIMETABLE_TASKS;
  return mayKeepTimetable ? TIMETABLE_TASKS : SAMPLED_TASKS;
}

/** Each queue has an index in this order, so the cost is that of the rows returned. */
function isAtHead(wanted: readonly BagRow[]): SQL {
  const headOf = (table: SQL, where: SQL | undefined): SQL => sql`(select index from ${table}
    where bag_id = wanted.id and ${where} order by rank, turn limit wanted.depth)`;
  const heads = [
    headOf(sql`offers`, sql`true`),
    headOf(sql`tasks`, and(isWaiting, taskIsReturned)),
    headOf(sql`tasks`, sql`state = 'running'`),
  ];
  const ids = listOf(wanted.map(({ id }) => id));
  const depths = listOf(wanted.map(depthOf));
  return sql`(${tasks.bagId}, ${tasks.index}) in (
    select wanted.id, head.index
    from unnest(${ids}::text::int[], ${depths}::text::int[]) as wanted (id, depth),
      lateral (${sql.join(heads, sql` union all `)}) as head)`;
}

/**
 * A task and its attempts are read one after the other. If it was leased or decided in between, it
 * would look like a waiting task that no host may run. This keeps only those that waited throughout.
 */
async function stillWaiting({ db }: Backend, returned: readonly Task[]): Promise<Task[]> {
  const idle = returned.filter((task) => leasedAttempts(task).length === 0);
  if (idle.length === 0) return [];
  const rows = await db
    .select({ bagId: tasks.bagId, index: tasks.index })
    .from(tasks)
    .where(and(isOfTasks(tasks.index, idle), isWaiting));
  const waiting = new Set(rows.map(({ bagId, index }) => `${bagId}/${index}`));
  return idle.filter(({ bagId, index }) => waiting.has(`${bagId}/${index}`));
}

/** By bag id. Only a running bag with verification, a reduce, a budget or a deadline has a sample. */
export async function takeSamples(
  backend: Backend,
  listed: readonly BagRow[],
  census: readonly HostKind[],
): Promise<Map<number, Sample>> {
  const wanted = listed.filter(needsSample);
  if (wanted.length === 0) return new Map();
  const chosen = wanted.map((bag) => {
    const suitable = census.filter((kind) => suits(kind, bag));
    const paid = bag.budgetNanos === null ? [] : suitable.filter((kind) => kind.price > 0);
    return { id: bag.id, presentIds: sampleOf(suitable), paidIds: sampleOf(paid) };
  });
  const hostIds = new Set(chosen.flatMap(({ presentIds, paidIds }) => [...presentIds, ...paidIds]));

  const ledger = new WorkingSet(backend.db, backend.now(), backend.rules);
  await ledger.loadBags(
    isAnyOf(
      bags.id,
      wanted.map(({ id }) => id),
    ),
  );
  const present = await ledger.loadHosts(and(hostIsPresent, isAnyOf(hosts.id, hostIds)));
  const heads = await ledger.loadTasks({ where: isAtHead(wanted), orderBy: queueOrder });

  const hostOf = index(present, (host) => host.id);
  const hostsOf = (ids: number[]): Host[] => ids.flatMap((id) => hostOf.get(id) ?? []);
  const byBag = (some: Task[]): Map<number, Task[]> => group(some, (task) => task.bagId);
  const waiting = heads.filter((task) => task.state === 'waiting');
  const returned = byBag(
    await stillWaiting(
      backend,
      waiting.filter((task) => task.stateSince > 0),
    ),
  );
  const untried = byBag(waiting.filter((task) => task.stateSince === 0));
  const running = byBag(heads.filter((task) => task.state === 'running'));
  return new Map(
    chosen.map(({ id, presentIds, paidIds }) => [
      id,
      {
        ledger,
        present: hostsOf(presentIds),
        paid: hostsOf(paidIds),
        returned: returned.get(id) ?? [],
        untried: untried.get(id) ?? [],
        running: running.get(id) ?? [],
      },
    ]),
  );
}
