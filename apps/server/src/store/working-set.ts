import type { Claim, Ledger, Rules, Task } from '@tabgrid/core';
import type { SQL } from 'drizzle-orm';
import { sql } from 'drizzle-orm';
import { v7 as uuidv7 } from 'uuid';
import { isAnyOf, updateRows } from '../database/bulk.ts';
import type { Db } from '../database/database.ts';
import { attempts, bags, hosts, tasks } from '../database/schema.ts';
import type { Wakeups } from '../leases/parking.ts';
import { type LoadedTask, type TaskQuery, TaskSet } from './task-set.ts';
import { Tracked } from './tracked.ts';

export type BagRow = typeof bags.$inferSelect;
export type HostRow = typeof hosts.$inferSelect;

const BAG_CHANGES = [
  'state',
  'running',
  'done',
  'failed',
  'finishedCost',
  'finishedAt',
  'unitMs',
  'timedResults',
  'timedCost',
  'round',
] as const;
const HOST_CHANGES = [
  'cores',
  'leaseUntil',
  'leaving',
  'seenAt',
  'held',
  'freeAt',
  'benchmark',
  'slowness',
  'results',
  'failures',
  'delayTasks',
  'failedTasks',
] as const;

/** The ledger of one transaction. Loading a task loads every record that core can reach from it. */
export class WorkingSet implements Ledger {
  readonly tx: Db;
  readonly now: number;
  readonly rules: Rules;
  readonly wakeups: Wakeups = { hostIds: new Set(), offers: 0 };
  readonly #bags = new Tracked<BagRow>('bag');
  readonly #hosts = new Tracked<HostRow>('host');
  readonly #tasks: TaskSet;

  constructor(tx: Db, now: number, rules: Rules) {
    this.tx = tx;
    this.now = now;
    this.rules = rules;
    this.#tasks = new TaskSet(tx);
  }

  bag(id: number): BagRow {
    return this.#bags.get(id);
  }

  host(id: number): HostRow {
    return this.#hosts.get(id);
  }

  newAttemptId(): string {
    return uuidv7();
  }

  touch(task: Task): void {
    this.#tasks.touch(task);
  }

  async loadBags(where: SQL | undefined): Promise<BagRow[]> {
    const rows = await this.tx.select().from(bags).where(where).orderBy(bags.id);
    return rows.map((row) => this.#bags.adopt(row));
  }

  /** Those heard from most recently come first. */
  async loadHosts(where: SQL | undefined, limit?: number): Promise<HostRow[]> {
    const query = this.tx.select().from(hosts).where(where).$dynamic();
    if (limit) query.orderBy(sql`${hosts.leaseUntil} desc`).limit(limit);
    return (await query).map((row) => this.#hosts.adopt(row));
  }

  async loadTasks(query: TaskQuery): Promise<LoadedTask[]> {
    await this.#tasks.flush(this.wakeups);
    const found = await this.#tasks.load(query);
    const bagIds = this.#bags.missing(found.map((task) => task.bagId));
    if (bagIds.length > 0) await this.loadBags(isAnyOf(bags.id, bagIds));
    const hostIds = this.#hosts.missing(found.flatMap((t) => t.attempts.map((a) => a.hostId)));
    if (hostIds.length > 0) await this.loadHosts(isAnyOf(hosts.id, hostIds));
    return found;
  }

  /** Every attempt of every task that has an attempt matching `where`, in the order leased. */
  async loadClaims(where: SQL | undefined): Promise<Claim[]> {
    const found = await this.loadTasks({
      where: sql`(${tasks.bagId}, ${tasks.index}) in
        (select ${attempts.bagId}, ${attempts.taskIndex} from ${attempts} where ${where})`,
    });
    return found
      .flatMap((task) => task.attempts.map((attempt) => ({ task, attempt })))
      .sort((a, b) => (a.attempt.id < b.attempt.id ? -1 : 1));
  }

  async save(): Promise<void> {
    await this.#tasks.flush(this.wakeups);
    await updateRows(this.tx, hosts, this.#hosts.changed(), { by: ['id'], set: HOST_CHANGES });
    await updateRows(this.tx, bags, this.#bags.changed(), { by: ['id'], set: BAG_CHANGES });
  }
}
