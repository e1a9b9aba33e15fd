import { type Attempt, newMemory, type Task, type TaskState } from '@tabgrid/core';
import { noWakeups, type Wakeups } from '@tabgrid/engine';
import { policyNamed, rankOf } from '@tabgrid/scheduler';
import { type Query as Statement, sql } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import type { Db } from '../platform/database/database.ts';
import { runPrepared, statement } from '../platform/database/driver.ts';
import type { Query } from '../platform/database/records.ts';
import type { Backend } from './backend.ts';
import { savingHistory } from './history.ts';
import { JobWrites } from './job-writes.ts';
import type { LoadedTask } from './loaded-task.ts';
import { isSerial } from './locks.ts';
import { mergingBags, mergingHosts, mergingOwners, mergingProjects } from './merging.ts';
import { hosts } from './schema/schema.ts';
import { saveMemories } from './sql/bags.ts';
import { ageSecondsOf, TallyChanges } from './tallies.ts';
import { type HostRow, WorkingSet } from './working-set.ts';
import { Writes } from './writes.ts';

const COMMIT = statement('commit');
const NO_MEMORY = JSON.stringify(newMemory());

/** A working set that saves what core changes in it. `locks.ts` says how transactions keep apart. */
export class Transaction extends WorkingSet {
  readonly wakeups: Wakeups = noWakeups();
  readonly writes: Writes;
  readonly jobs = new JobWrites();
  /** Whether no other transaction on the ledger runs beside this one. */
  readonly isAlone: boolean;

  protected readonly backend: Backend;
  /** The hosts all of whose queues are loaded, and which may therefore be given more. */
  protected readonly hostsWithQueues = new Set<number>();
  readonly #lockedHosts = new Set<number>();
  readonly #tallies = new TallyChanges();

  constructor(backend: Backend, tx: Db, isAlone: boolean) {
    super(tx, backend.now(), backend.rules);
    this.backend = backend;
    this.isAlone = isAlone;
    this.writes = new Writes(tx);
  }

  /** After a wait for a lock, so that nothing is dated before what the lock's last holder did. */
  protected catchUp(): void {
    this.now = Math.max(this.now, this.backend.now());
  }

  /** Beside others, a transaction may change only the hosts that it has locked. */
  async lockHosts(ids: readonly number[]): Promise<HostRow[]> {
    const where = isAnyOf(hosts.id, ids);
    const found = await this.hosts.load({ where, orderBy: sql`id`, lock: 'for no key update' });
    for (const { id } of found) this.#lockedHosts.add(id);
    this.catchUp();
    return this.withOwners(found);
  }

  /** The query sees all that the transaction has changed so far. */
  override async loadTasks(query: Query): Promise<LoadedTask[]> {
    this.flushTasks();
    return super.loadTasks(this.isAlone ? query : { lock: 'for no key update', ...query });
  }

  protected ask<Row>(query: Statement): Promise<Row[]> {
    return runPrepared(this.tx, query);
  }

  /** Sends the changes to tasks and attempts. Postgres carries them out before any later query. */
  flushTasks(): void {
    const serial = new Map<number, boolean>();
    const isSerialBag = (id: number): boolean =>
      serial.get(id) ?? (serial.set(id, isSerial(this.bag(id))).get(id) as boolean);
    const statements = this.tasks.saving({
      wakeups: this.wakeups,
      rankOf: (task: Task) => rankOf(policyNamed(this.bag(task.bagId).policy), task),
      mayQueue: ({ hostId, bagId }: Attempt) =>
        this.hostsWithQueues.has(hostId) && !isSerialBag(bagId),
      moved: (task: Task, from: TaskState) =>
        this.#tallies.note(task, from, ageSecondsOf(this.bag(task.bagId), this.now)),
    });
    this.writes.send(...statements);
  }

  #savingMemories(): Statement | undefined {
    const rows = [...this.memories]
      .map(([bagId, memory]) => ({ bagId, memory: JSON.stringify(memory) }))
      .filter(({ bagId, memory }) => memory !== (this.bags.storedOf(bagId)?.memory ?? NO_MEMORY));
    return saveMemories(rows.sort((a, b) => a.bagId - b.bagId));
  }

  #savingRecords(): (Statement | undefined)[] {
    const changes = {
      hosts: this.hosts.changes(),
      owners: this.owners.changes(),
      bags: this.bags.changes(),
      projects: this.projects.changes(),
    };
    const history = savingHistory(changes, this.now);
    if (this.isAlone) {
      return [
        history,
        this.hosts.overwriting(changes.hosts),
        this.owners.overwriting(changes.owners),
        this.bags.overwriting(changes.bags),
        this.projects.overwriting(changes.projects),
      ];
    }
    return [
      history,
      mergingHosts(changes.hosts, this.#lockedHosts),
      mergingOwners(changes.owners),
      mergingBags(changes.bags, this.now),
      mergingProjects(changes.projects),
    ];
  }

  /**
   * The rows that all syncs add to come last, and the commit follows them without a round trip. So
   * they are locked for no longer than Postgres takes to commit.
   */
  async commit(): Promise<void> {
    const records = this.#savingRecords();
    this.flushTasks();
    this.writes.send(
      ...this.tasks.queues.saving(),
      ...this.jobs.saving(),
      ...records,
      this.#savingMemories(),
      this.#tallies.saving(),
      COMMIT,
    );
    await this.writes.finish();
  }
}
