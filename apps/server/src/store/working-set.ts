import { randomInt } from 'node:crypto';
import {
  type Claim,
  followJoins,
  type Ledger,
  type News,
  type Owner,
  type Rules,
  type Task,
  type TaskState,
} from '@tabgrid/core';
import { policyNamed, rankOf } from '@tabgrid/scheduler';
import type { SQL } from 'drizzle-orm';
import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/database.ts';
import type { Query } from '../platform/database/records.ts';
import type { Wakeups } from '../platform/http/parking.ts';
import { OrderedIds } from './ordered-ids.ts';
import { attempts, bags, hosts, owners, projects, tasks } from './schema/schema.ts';
import { ageSecondsOf, TallyChanges } from './tallies.ts';
import { type LoadedTask, TaskSet } from './task-set.ts';
import { Tracked } from './tracked.ts';
import { Writes } from './writes.ts';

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
  /** What parents have still to tell their children. */
  readonly news: News[] = [];
  readonly writes: Writes;
  readonly #projects: Tracked<typeof projects>;
  readonly #bags: Tracked<typeof bags>;
  readonly #hosts: Tracked<typeof hosts>;
  readonly #owners: Tracked<typeof owners>;
  /** The owner that each former one was joined to. */
  readonly #joined = new Map<number, number>();
  readonly #tasks: TaskSet;
  readonly #ids = new OrderedIds();

  constructor(tx: Db, now: number, rules: Rules) {
    this.tx = tx;
    this.now = now;
    this.rules = rules;
    this.writes = new Writes(tx);
    this.#projects = new Tracked(tx, projects);
    this.#bags = new Tracked(tx, bags);
    this.#hosts = new Tracked(tx, hosts);
    this.#owners = new Tracked(tx, owners);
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
    return this.#owners.get(this.#joined.get(id) ?? id);
  }

  noteFormerIds(owner: Owner): void {
    for (const id of owner.formerIds) this.#joined.set(id, owner.id);
  }

  newId(): string {
    return this.#ids.next();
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
    await this.#projects.loadMissing(ids);
  }

  async loadBags(where: SQL | undefined): Promise<BagRow[]> {
    const found = await this.#bags.load({ where, orderBy: sql`${bags.id}` });
    await this.loadProjects(found.map((bag) => bag.projectId));
    return found;
  }

  /** With a limit, those heard from most recently. */
  async loadHosts(where: SQL | undefined, limit?: number): Promise<HostRow[]> {
    const orderBy = limit ? sql`${hosts.leaseUntil} desc` : undefined;
    const found = await this.#hosts.load({ where, orderBy, limit });
    await this.#loadOwnersOf(found);
    return found;
  }

  async #loadOwnersOf(some: readonly HostRow[]): Promise<void> {
    const fresh = await this.#owners.loadMissing(some.map((host) => host.ownerId));
    for (const owner of fresh) this.noteFormerIds(owner);
  }

  /** The query sees all that the step has changed so far. */
  async loadTasks(query: Query): Promise<LoadedTask[]> {
    this.#writeTasks();
    await this.writes.finish();
    return this.#loadAround(await this.#tasks.load(query));
  }

  /** For tasks that the step cannot have changed. Its changes to others are written meanwhile. */
  async loadOtherTasks(query: Query): Promise<LoadedTask[]> {
    const loading = this.#tasks.load(query);
    this.#writeTasks();
    return this.#loadAround(await loading);
  }

  async #loadAround(found: LoadedTask[]): Promise<LoadedTask[]> {
    const newBags = await this.#bags.loadMissing(found.map((task) => task.bagId));
    await this.loadProjects(newBags.map((bag) => bag.projectId));
    const hostIds = found.flatMap((task) => task.attempts.map((attempt) => attempt.hostId));
    const newHosts = await this.#hosts.loadMissing(hostIds);
    await this.#loadOwnersOf(newHosts);
    for (const task of found) {
      followJoins(this, task);
      for (const { id } of task.attempts) this.#ids.follow(id);
    }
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

  #writeTasks(): void {
    const rank = (task: Task): number => rankOf(policyNamed(this.bag(task.bagId).policy), task);
    const tallies = new TallyChanges();
    const moved = (task: Task, from: TaskState): void =>
      tallies.note(task, from, ageSecondsOf(this.bag(task.bagId), this.now));
    this.writes.add(...this.#tasks.saving(this.wakeups, rank, moved), tallies.saving());
    this.writes.send();
  }

  /** Once, at the end of the step. */
  async save(): Promise<void> {
    this.#writeTasks();
    const tables = [this.#hosts, this.#owners, this.#bags, this.#projects];
    this.writes.add(...tables.map((records) => records.saving()));
    this.writes.send();
    await this.writes.finish();
  }
}
