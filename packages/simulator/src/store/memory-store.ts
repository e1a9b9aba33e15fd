import {
  type Bag,
  bagViolations,
  type Claim,
  type Host,
  isFinal,
  type News,
  newHost,
  newMemory,
  newOwner,
  newProject,
  type Owner,
  ownerViolations,
  type PolicyMemory,
  type Project,
  parentViolations,
  type Rules,
  type Task,
  taskViolations,
} from '@tabgrid/core';
import type { Job, Selection, Store } from '@tabgrid/engine';
import type { Window } from '@tabgrid/scheduler';
import type { Agenda } from '../agenda.ts';
import type { Random } from '../distribution.ts';
import type { Rival } from '../rival.ts';
import { Archive } from './archive.ts';
import { Changes, type Commit } from './changes.ts';
import { Claims } from './claims.ts';
import { pageOf } from './pages.ts';
import { Presence } from './presence.ts';
import type { Queues } from './queues.ts';

/** Ids that count up from here all have the same length, so they sort in the order made. */
const FIRST_ID = 1e9;

function insist(violations: readonly string[]): void {
  if (violations.length > 0) throw new Error(`An invariant is broken: ${violations.join('; ')}`);
}

/**
 * The engine's store for one bag and its rivals, with every record in memory. A transaction is all
 * that happens between two calls of `commit`.
 */
export class MemoryStore implements Store {
  readonly rules: Rules;
  readonly queues: Queues;
  readonly random: Random;
  /** By their bags' ids. */
  readonly rivals = new Map<number, Rival>();
  readonly hosts: Host[] = [];
  readonly claims = new Claims();
  readonly presence = new Presence();
  readonly recalled = new Set<Owner>();
  readonly news: News[] = [];
  /** Whether a task that is done and checked must be kept, since a job may yet change it. */
  keepsTasks: boolean;
  readonly #agenda: Agenda;
  readonly #bag: Bag;
  readonly #project: Project;
  readonly #owners: Owner[] = [];
  readonly #memories = new Map<number, PolicyMemory>();
  /** The simulated bag's. Rivals have none. */
  readonly #jobs: Job[] = [];
  readonly #changes: Changes;
  readonly #archive = new Archive();
  readonly #touched: Task[] = [];
  /** How many of the touched tasks are in their right queues. */
  #filed = 0;
  /** A workflow's changed tasks, which need not agree with their parents until all news is told. */
  readonly #unconfirmed = new Set<Task>();
  #ids = FIRST_ID;

  constructor(agenda: Agenda, rules: Rules, bag: Bag, queues: Queues, random: Random) {
    this.#agenda = agenda;
    this.rules = rules;
    this.#bag = bag;
    this.#project = { ...newProject(bag.projectId), tickets: bag.tickets };
    this.queues = queues;
    this.random = random;
    this.keepsTasks = bag.isWorkflow;
    this.#changes = new Changes(this.claims, queues.children);
  }

  get now(): number {
    return this.#agenda.now;
  }

  get bags(): Bag[] {
    return [this.#bag, ...Array.from(this.rivals.values(), ({ bag }) => bag)];
  }

  project(id: number): Project {
    return this.rivals.get(id)?.project ?? this.#project;
  }

  bag(id = this.#bag.id): Bag {
    return id === this.#bag.id ? this.#bag : (this.rivals.get(id) as Rival).bag;
  }

  memory({ id }: Bag): PolicyMemory {
    if (!this.#memories.has(id)) this.#memories.set(id, newMemory());
    return this.#memories.get(id) as PolicyMemory;
  }

  host(id: number): Host {
    return this.hosts[id - 1] as Host;
  }

  owner(id: number): Owner {
    return this.#owners[id - 1] as Owner;
  }

  newId(): string {
    return String(this.#ids++);
  }

  recall(owner: Owner): void {
    this.recalled.add(owner);
  }

  announce(news: News): void {
    this.news.push(news);
  }

  touch(task: Task): void {
    const touched = this.#touched;
    if (touched.length === this.#filed || touched.at(-1) !== task) touched.push(task);
  }

  /** With no owner given, the host has a new one. */
  register(ownerId?: number, guest = false): Host {
    const id = this.hosts.length + 1;
    this.#owners.push(newOwner(id));
    this.hosts.push({ ...newHost(id, ownerId ?? id), guest });
    return this.host(id);
  }

  loadClaims(hosts: readonly Host[], named: readonly string[]): Claim[] {
    return this.claims.load(hosts, named);
  }

  // Transactions take turns here, so none has to leave a bag to another.
  withholds(): boolean {
    return false;
  }

  withholdsAny(): boolean {
    return false;
  }

  openBags(bags: readonly Bag[]): Bag[] {
    return [...bags];
  }

  expectRunning(): void {}

  loadRunningBags(): Bag[] {
    return this.bags.filter(({ state }) => state === 'running');
  }

  loadPresentHosts(): Iterable<Host> {
    return this.presence.sample();
  }

  loadWindow(window: Window): Task[] {
    this.#fileTouched();
    return (this.rivals.get(window.bag.id) ?? this.queues).window(window, this.now);
  }

  /** Rivals are not verified, so nothing of theirs rests on an owner. */
  loadBagsRestingOn(owner: Owner): Bag[] {
    return owner.credit > 0 ? [this.#bag] : [];
  }

  loadPage(_bag: Bag, selection: Selection, limit: number): Task[] {
    this.#fileTouched();
    return pageOf(this.queues, selection, limit);
  }

  addJob(_bag: Bag, job: Job): void {
    this.#jobs.push(job);
  }

  loadJobs(_bag: Bag, limit: number): Job[] {
    return this.#jobs.slice(0, limit);
  }

  removeJob(job: Job): void {
    this.#jobs.splice(this.#jobs.indexOf(job), 1);
  }

  #fileTouched(): void {
    for (; this.#filed < this.#touched.length; this.#filed++) {
      const task = this.#touched[this.#filed] as Task;
      (task.bagId === this.#bag.id ? this.queues : this.rivals.get(task.bagId))?.file(task);
    }
  }

  /** Ends a transaction, and checks the invariants of each task that it changed. */
  commit(): Commit {
    this.#fileTouched();
    const commit = this.#changes.save(this.#touched);
    this.#touched.length = 0;
    this.#filed = 0;
    const { workflow } = this.queues;
    for (const task of commit.changed) {
      insist(taskViolations(this, task));
      if (workflow && task.bagId === this.#bag.id) this.#unconfirmed.add(task);
      this.#archiveIfSettled(task);
    }
    if (workflow && this.#bag.openJobs === 0) {
      for (const task of this.#unconfirmed)
        insist(parentViolations(task, workflow.parentsOf(task)));
      this.#unconfirmed.clear();
    }
    return commit;
  }

  #archiveIfSettled(task: Task): void {
    if (task.bagId !== this.#bag.id) {
      if (!isFinal(task)) return;
      this.#archive.addCredit(task);
    } else {
      if (this.keepsTasks || task.state !== 'done' || task.unchecked) return;
      this.#archive.add(task);
      this.queues.forget(task);
    }
    this.#changes.forget(task);
  }

  /** Checks the invariants that span the whole bag. Returns the tasks that are not archived. */
  check(): Task[] {
    const { queues } = this;
    const tasks = queues.tasks.flatMap((_, index) => queues.taskAt(index) ?? []);
    const owners = this.#owners.map((owner) => this.#archive.restOfOwner(owner));
    insist([
      ...bagViolations(this.#archive.restOfBag(this.#bag), tasks),
      ...ownerViolations(owners, tasks),
      ...(this.#bag.openJobs === this.#jobs.length ? [] : ['the bag counts its jobs']),
    ]);
    return tasks;
  }

  /** Ends the run, and returns the sums over all of the bag's tasks. */
  close(): Archive {
    for (const task of this.check()) this.#archive.add(task);
    return this.#archive;
  }
}
