// The engine's store on Postgres and PGlite.
import type { Bag, Claim, Host, Owner, Task } from '@tabgrid/core';
import { returnsUntried, untriedTasks, waitingTasks } from '@tabgrid/core';
import type { Job, Selection, Store } from '@tabgrid/engine';
import { CROWD_SIZE, type Window } from '@tabgrid/scheduler';
import { min, sort } from 'd3-array';
import { and, eq, exists, not, sql } from 'drizzle-orm';
import { isAnyOf, isOfTasks, listOf } from '../platform/database/bulk.ts';
import { statement } from '../platform/database/driver.ts';
import type { Stored } from '../platform/database/records.ts';
import {
  attemptIsLeased,
  bagIsReady,
  bagIsRunning,
  bagLacksFile,
  hostIsPresent,
  queueOrder,
  taskIsReturned,
  tasksOf,
} from './conditions.ts';
import { inQueueOrder, isUntried, type LoadedTask } from './loaded-task.ts';
import { isSerial, lockBags, MustRunAlone, tryLockBags } from './locks.ts';
import { attempts, bags, tasks } from './schema/schema.ts';
import { isBackedBy, queryOf } from './selections.ts';
import { type AttemptKey, findLeased, findNamed } from './sql/attempts.ts';
import { lockOffers } from './sql/offers.ts';
import { lockLastQueues, lockQueuesOf, type QueueRow } from './sql/queues.ts';
import { Transaction } from './transaction.ts';
import type { BagRow } from './working-set.ts';

/** A window never waits for another sync. It is shown the tasks that nobody else is looking at. */
const SKIP_LOCKED = 'for no key update skip locked';

const firstDueAt = (task: Task): number =>
  min(task.attempts, ({ state, dueAt }) => (state === 'leased' ? dueAt : undefined)) ?? 0;

export class DatabaseStore extends Transaction implements Store {
  /** Bags that hand out nothing in this transaction, and bags that it does not touch at all. */
  closedBags: readonly number[] = [];
  withheldBags: readonly number[] = [];
  /** For each bag, about how many of its waiting tasks other syncs kept from this one. */
  readonly hiddenOffers = new Map<number, number>();
  readonly #lockedBags = new Set<number>();

  withholds(): boolean {
    return this.withheldBags.length > 0;
  }

  withholdsAny(): boolean {
    return this.withholds();
  }

  expectRunning(claims: readonly Claim[]): void {
    for (const claim of claims) this.tasks.expectRunning(claim);
  }

  /** Beside other transactions, call it once, after `lockHosts` and before any other load of tasks. */
  async loadClaims(hosts: readonly Host[], named: readonly string[]): Promise<Claim[]> {
    this.flushTasks();
    const hostIds = hosts.map(({ id }) => id);
    const isWanted = ({ bagId }: { bagId: number }): boolean => !this.withheldBags.includes(bagId);
    const [queues, leased] = await Promise.all([
      this.ask<QueueRow>(lockQueuesOf(hostIds)),
      this.ask<AttemptKey>(findLeased(hostIds)),
    ]);
    this.tasks.adoptQueues(queues.filter(isWanted));
    const own = new Set(hostIds);
    for (const id of own) this.hostsWithQueues.add(id);
    const queued = this.#queuedTasks(({ hostId }) => own.has(hostId));

    // What a host names is nearly always what it holds.
    const unknown = new Set(named);
    for (const { id } of leased) unknown.delete(id);
    for (const task of queued) for (const { id } of task.attempts) unknown.delete(id);
    const ended =
      unknown.size > 0 ? await this.ask<AttemptKey>(findNamed(hostIds, [...unknown])) : [];
    const keys = [...leased, ...ended].filter(isWanted);

    await this.#lockSerialBags(new Set([...keys, ...queued].map(({ bagId }) => bagId)));
    const inKeyOrder = { where: isOfTasks(tasks.index, keys), orderBy: sql`bag_id, index` };
    const stored = keys.length > 0 ? await this.loadTasks(inKeyOrder) : [];
    await this.withSurroundings(queued);
    this.catchUp();

    const claims: Claim[] = [];
    for (const task of [...stored, ...queued]) {
      for (const attempt of task.attempts)
        if (own.has(attempt.hostId)) claims.push({ task, attempt });
    }
    return claims.sort((a, b) => (a.attempt.id < b.attempt.id ? -1 : 1));
  }

  #queuedTasks(test: (queue: { hostId: number; bagId: number }) => boolean): LoadedTask[] {
    return this.tasks.queues.all().flatMap((queue) => (test(queue) ? [...queue.tasks] : []));
  }

  async #lockSerialBags(ids: ReadonlySet<number>): Promise<void> {
    if (this.isAlone || ids.size === 0) return;
    const kinds = await this.ask<Pick<Bag, 'id' | 'policy' | 'isWorkflow' | 'budgetNanos'>>(
      statement(
        `select id, policy, is_workflow as "isWorkflow", budget_nanos as "budgetNanos"
        from bags where id = any($1::text::int[])`,
        listOf(ids),
      ),
    );
    const serial = kinds.filter(isSerial).map(({ id }) => id);
    if (serial.length > 0) await this.ask(lockBags(serial));
    for (const id of serial) this.#lockedBags.add(id);
  }

  loadRunningBags(): Promise<BagRow[]> {
    const isLeftOut = isAnyOf(bags.id, [...this.closedBags, ...this.withheldBags]);
    return this.loadBags(and(bagIsRunning, not(bagLacksFile), not(isLeftOut)));
  }

  async openBags(wanted: readonly Bag[]): Promise<Bag[]> {
    const needsLock = (bag: Bag): boolean =>
      !this.isAlone && !this.#lockedBags.has(bag.id) && isSerial(bag);
    const ids = wanted.filter(needsLock).map(({ id }) => id);
    if (ids.length === 0) return [...wanted];
    const got = (await this.ask<{ id: number }>(tryLockBags(ids))).map(({ id }) => id);
    for (const id of got) this.#lockedBags.add(id);
    await this.bags.reload(got);
    for (const id of got) this.memories.delete(id);
    this.catchUp();
    for (const bag of wanted.filter(needsLock)) this.hiddenOffers.set(bag.id, waitingTasks(bag));
    return wanted.filter((bag) => !needsLock(bag) && !(bag.isWorkflow && bag.openJobs > 0));
  }

  async loadPresentHosts(): Promise<Host[]> {
    const { crowd } = this.backend;
    this.bystanders = crowd.recent(this.now);
    if (this.bystanders) return [...this.bystanders.hosts.keys()].map((id) => this.host(id));
    const present = await this.loadHosts(hostIsPresent, CROWD_SIZE);
    const owners = present.map((host) => this.owner(host.ownerId));
    if (present.length === CROWD_SIZE) crowd.keep(present, owners, this.now);
    return present;
  }

  loadWindow({ bag, queue, limit }: Window): Promise<Task[]> {
    this.lastBagId = bag.id;
    if (queue === 'untried') return this.#loadUntried(bag, limit);
    if (queue === 'running') return this.#loadRunning(bag, limit);
    if (queue === 'returned') return this.#loadReturned(bag, limit);
    return this.loadTasks({ where: tasksOf(bag.id, 'blocked'), orderBy: queueOrder, limit });
  }

  #noteHidden(bag: Bag, missing: number): void {
    if (missing <= 0 || this.isAlone || this.#lockedBags.has(bag.id)) return;
    this.hiddenOffers.set(bag.id, (this.hiddenOffers.get(bag.id) ?? 0) + missing);
  }

  async #loadUntried(bag: Bag, limit: number): Promise<Task[]> {
    // Only a lease changes an untried task, so the other changes are written behind this query.
    const loading = this.ask<Stored>(lockOffers(bag.id, limit));
    this.flushTasks();
    const found = (await this.tasks.adopt(await loading)).filter(isUntried);
    if (!returnsUntried(bag))
      this.#noteHidden(bag, Math.min(limit, untriedTasks(bag)) - found.length);
    return found.sort(inQueueOrder);
  }

  async #loadReturned(bag: Bag, limit: number): Promise<Task[]> {
    const where = and(tasksOf(bag.id, 'waiting'), taskIsReturned);
    const found = await this.loadTasks({ where, orderBy: queueOrder, limit, lock: SKIP_LOCKED });
    this.#noteHidden(bag, Math.min(limit, waitingTasks(bag) - untriedTasks(bag)) - found.length);
    return found;
  }

  async #loadRunning(bag: Bag, limit: number): Promise<Task[]> {
    const isDueLast = sql`${tasks.index} = any(array(
      select ${attempts.taskIndex} from ${attempts}
      where ${attemptIsLeased} and ${attempts.bagId} = ${bag.id}
      group by 1 order by min(${attempts.dueAt}) desc limit ${limit}))`;
    const where = and(tasksOf(bag.id, 'running'), isDueLast);
    const stored = await this.loadTasks({ where, lock: SKIP_LOCKED });
    const all = [...stored, ...(await this.#loadQueued(bag, limit))];
    return sort(all, (task) => -firstDueAt(task))
      .slice(0, limit)
      .sort(inQueueOrder);
  }

  /** The tasks of whole queues: those that end last, and those that the transaction already has. */
  async #loadQueued(bag: Bag, wanted: number): Promise<LoadedTask[]> {
    const rows = await this.ask<QueueRow>(lockLastQueues(bag.id, wanted));
    await this.withSurroundings(this.tasks.adoptQueues(rows));
    return this.#queuedTasks(({ bagId }) => bagId === bag.id);
  }

  loadBagsRestingOn(owner: Owner): Promise<Bag[]> {
    if (!this.isAlone) throw new MustRunAlone();
    this.flushTasks();
    const resting = this.tx
      .select({ id: attempts.id })
      .from(attempts)
      .where(and(eq(attempts.bagId, bags.id), isBackedBy(owner)));
    return this.loadBags(and(bagIsReady, exists(resting)));
  }

  async loadPage(bag: Bag, selection: Selection, limit: number): Promise<Task[]> {
    // News stays within a workflow, whose lock the transaction holds.
    if (!this.isAlone && selection.which !== 'listed') throw new MustRunAlone();
    const found = await this.loadTasks(queryOf(bag.id, selection, limit));
    if (selection.which !== 'running' || found.length === limit) return found;
    // The rows of the queues that this transaction has emptied would fill the next page again.
    this.writes.send(...this.tasks.queues.saving());
    return [...found, ...(await this.#loadQueued(bag, limit - found.length))];
  }

  addJob(bag: Bag, job: Job): void {
    this.jobs.add(bag.id, job);
  }

  async loadJobs(bag: Bag, limit: number): Promise<Job[]> {
    const found = await this.jobs.load(this.tx, bag.id, limit);
    for (const job of found) if ('ownerId' in job) await this.loadOwner(job.ownerId);
    return found;
  }

  removeJob(job: Job): void {
    this.jobs.remove(job);
  }
}
