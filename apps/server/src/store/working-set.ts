import { randomInt } from 'node:crypto';
import {
  type Bag,
  followJoins,
  type Ledger,
  type News,
  newMemory,
  type Owner,
  type PolicyMemory,
  type Rules,
  type Task,
} from '@tabgrid/core';
import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../platform/database/database.ts';
import type { Query } from '../platform/database/records.ts';
import { type LoadedTask, taskReader } from './loaded-task.ts';
import { OrderedIds } from './ordered-ids.ts';
import { bags, hosts, owners, projects } from './schema/schema.ts';
import { TaskSet } from './task-set.ts';
import { Tracked } from './tracked.ts';

export type ProjectRow = typeof projects.$inferSelect;
export type BagRow = typeof bags.$inferSelect;
export type HostRow = typeof hosts.$inferSelect;

/** Hosts and their owners that may be read, but not changed. */
export interface Bystanders {
  readonly hosts: ReadonlyMap<number, HostRow>;
  readonly owners: ReadonlyMap<number, Owner>;
}

/**
 * Records from the database, as a ledger. Loading a task loads every record that core can reach from
 * it. By itself it only reads: a `Transaction` also saves what core changed.
 */
export class WorkingSet implements Ledger {
  readonly tx: Db;
  readonly rules: Rules;
  now: number;
  /** Caught in this transaction, with accepted work to run again. */
  readonly recalled = new Set<Owner>();
  /** What parents have still to tell their children. */
  readonly news: News[] = [];
  /** The bag that was last worked on, and so the first suspect if the work throws. */
  lastBagId: number | undefined;

  protected readonly projects: Tracked<typeof projects>;
  protected readonly bags: Tracked<typeof bags>;
  protected readonly hosts: Tracked<typeof hosts>;
  protected readonly owners: Tracked<typeof owners>;
  protected readonly tasks: TaskSet;
  protected readonly memories = new Map<number, PolicyMemory>();
  protected bystanders: Bystanders | undefined;
  /** The owner that each former one was joined to. */
  readonly #joined = new Map<number, number>();
  readonly #ids = new OrderedIds();

  constructor(tx: Db, now: number, rules: Rules) {
    this.tx = tx;
    this.now = now;
    this.rules = rules;
    this.projects = new Tracked(tx, projects);
    this.bags = new Tracked(tx, bags);
    this.hosts = new Tracked(tx, hosts);
    this.owners = new Tracked(tx, owners);
    this.tasks = new TaskSet(tx);
  }

  project(id: number): ProjectRow {
    return this.projects.get(id);
  }

  bag(id: number): BagRow {
    this.lastBagId = id;
    return this.bags.get(id);
  }

  memory({ id }: Bag): PolicyMemory {
    if (!this.memories.has(id)) {
      const text = this.bags.storedOf(id)?.memory;
      this.memories.set(id, typeof text === 'string' ? JSON.parse(text) : newMemory());
    }
    return this.memories.get(id) as PolicyMemory;
  }

  host(id: number): HostRow {
    return this.hosts.find(id) ?? this.bystanders?.hosts.get(id) ?? this.hosts.get(id);
  }

  owner(anyId: number): Owner {
    const id = this.#joined.get(anyId) ?? anyId;
    return this.owners.find(id) ?? this.bystanders?.owners.get(id) ?? this.owners.get(id);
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
    this.tasks.touch(task);
  }

  async loadProjects(ids: readonly number[]): Promise<void> {
    await this.projects.loadMissing(ids);
  }

  async loadBags(where: SQL | undefined): Promise<BagRow[]> {
    const found = await this.bags.load({ where, orderBy: sql`${bags.id}` });
    await this.loadProjects(found.map((bag) => bag.projectId));
    return found;
  }

  /** With a limit, those heard from most recently. */
  async loadHosts(where: SQL | undefined, limit?: number): Promise<HostRow[]> {
    const orderBy = limit ? sql`${hosts.leaseUntil} desc` : undefined;
    return this.withOwners(await this.hosts.load({ where, orderBy, limit }));
  }

  /** The id may be a former one, of an owner that has since been joined to another. */
  protected async loadOwner(id: number): Promise<void> {
    await this.owners.loadMissing([id]);
    const where = sql`${owners.formerIds} <> '[]' and ${owners.formerIds}::jsonb @> to_jsonb(${id}::int)`;
    const [owner] = this.owners.find(id)
      ? [this.owners.get(id)]
      : await this.owners.load({ where });
    if (owner) this.noteFormerIds(owner);
  }

  async loadTasks(query: Query): Promise<LoadedTask[]> {
    const rows = await taskReader.read(this.tx, query);
    await this.withSurroundings(await this.tasks.adoptQueuesOf(rows));
    return this.withSurroundings(await this.tasks.adopt(rows));
  }

  protected async withOwners(some: HostRow[]): Promise<HostRow[]> {
    const fresh = await this.owners.loadMissing(some.map((host) => host.ownerId));
    for (const owner of fresh) this.noteFormerIds(owner);
    return some;
  }

  /** Loads the bags, the hosts and the owners that these tasks name. */
  protected async withSurroundings(found: LoadedTask[]): Promise<LoadedTask[]> {
    const [bagIds, hostIds] = [new Set<number>(), new Set<number>()];
    for (const task of found) {
      bagIds.add(task.bagId);
      for (const { hostId } of task.attempts) hostIds.add(hostId);
    }
    const [newBags, newHosts] = await Promise.all([
      this.bags.loadMissing(bagIds),
      this.hosts.loadMissing(hostIds),
    ]);
    await Promise.all([
      this.loadProjects(newBags.map((bag) => bag.projectId)),
      this.withOwners(newHosts),
    ]);
    for (const task of found) {
      if (this.#joined.size > 0) followJoins(this, task);
      for (const { id } of task.attempts) this.#ids.follow(id);
    }
    return found;
  }
}
