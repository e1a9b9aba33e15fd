import { randomInt } from 'node:crypto';
import type { Claim, Ledger, News, Owner, Rules, Task } from '@tabgrid/core';
import { policyNamed, rankOf } from '@tabgrid/scheduler';
import type { SQL } from 'drizzle-orm';
import { eq, sql } from 'drizzle-orm';
import { v7 as uuidv7 } from 'uuid';
import { isAnyOf } from '../database/bulk.ts';
import type { Db } from '../database/database.ts';
import { attempts, bags, hosts, owners, projects, tasks } from '../database/schema.ts';
import type { Wakeups } from '../leases/parking.ts';
import { type LoadedTask, type TaskQuery, TaskSet } from './task-set.ts';
import { Tracked } from './tracked.ts';

export type ProjectRow = typeof projects.$inferSelect;
export type BagRow = typeof bags.$inferSelect;
export type HostRow = typeof hosts.$inferSelect;

/** The ledger of one transaction. Loading a task loads every record that core can reach from it. */
export class WorkingSet implements Ledger {
  readonly tx: Db;
  readonly now: number;
  readonly rules: Rules;
  readonly wakeups: Wakeups = { hostIds: new Set(), offers: 0 };
  /** Caught in this step, with unchecked results to run again. */
  readonly recalled = new Set<Owner>();
  readonly #projects = new Tracked(projects);
  /** What parents have still to tell their children. */
  readonly news: News[] = [];
  readonly #bags = new Tracked(bags);
  readonly #hosts = new Tracked(hosts);
  readonly #owners = new Tracked(owners);
  readonly #tasks: TaskSet;

  constructor(tx: Db, now: number, rules: Rules) {
    this.tx = tx;
    this.now = now;
    this.rules = rules;
    this.#tasks = new TaskSet(tx);
  }

  project(id: number): ProjectRow {
    return this.#projects.get(id);
  }

  bag(id: number): BagRow {
    return this.#bags.get(id);
  }

  host(id: number): HostRow {
    return this.#hosts.get(id);
  }

  owner(id: number): Owner {
    return this.#owners.get(id);
  }

  newId(): string {
    return uuidv7();
  }

  random(): number {
    return randomInt(2 ** 32) / 2 ** 32;
  }

  recall(owner: Owner): void {
    this.recalled.add(owner);
  }

  announce(news: News): void {
    this.news.push(news);
  }

  touch(task: Task): void {
    this.#tasks.touch(task);
  }

  async loadProjects(ids: readonly number[]): Promise<void> {
    const rows = await this.tx.select().from(projects).where(isAnyOf(projects.id, ids));
    for (const row of rows) this.#projects.adopt(row);
  }

  async loadBags(where: SQL | undefined): Promise<BagRow[]> {
    const rows = await this.tx
      .select({ bag: bags, project: projects })
      .from(bags)
      .innerJoin(projects, eq(projects.id, bags.projectId))
      .where(where)
      .orderBy(bags.id);
    return rows.map(({ bag, project }) => {
      this.#projects.adopt(project);
      return this.#bags.adopt(bag);
    });
  }

  /** Those heard from most recently come first. */
  async loadHosts(where: SQL | undefined, limit?: number): Promise<HostRow[]> {
    const query = this.tx
      .select({ host: hosts, owner: owners })
      .from(hosts)
      .innerJoin(owners, eq(owners.id, hosts.ownerId))
      .where(where)
      .$dynamic();
    if (limit) query.orderBy(sql`${hosts.leaseUntil} desc`).limit(limit);
    return (await query).map(({ host, owner }) => {
      this.#owners.adopt(owner);
      return this.#hosts.adopt(host);
    });
  }

  async loadTasks(query: TaskQuery): Promise<LoadedTask[]> {
    await this.#flushTasks();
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

  #flushTasks(): Promise<void> {
    return this.#tasks.flush(this.wakeups, (task) =>
      rankOf(policyNamed(this.bag(task.bagId).policy), task),
    );
  }

  async save(): Promise<void> {
    await this.#flushTasks();
    for (const records of [this.#hosts, this.#owners, this.#bags, this.#projects])
      await records.save(this.tx);
  }
}
