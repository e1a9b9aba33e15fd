import {
  type Bag,
  bagViolations,
  type Host,
  hearParent,
  type Ledger,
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
  recallTask,
  type Task,
  taskViolations,
} from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import type { Agenda } from './agenda.ts';
import { Archive } from './archive.ts';
import type { Random } from './distribution.ts';
import type { Queues } from './queues.ts';
import type { Rival } from './rival.ts';

function insist(violations: readonly string[]): void {
  if (violations.length > 0) throw new Error(`An invariant is broken: ${violations.join('; ')}`);
}

/** The simulator's ledger: one bag and its rivals, with every record in memory. */
export class MemoryStore implements Ledger {
  readonly rules: Rules;
  readonly queues: Queues;
  readonly random: Random;
  /** By their bags' ids. */
  readonly rivals = new Map<number, Rival>();
  readonly #agenda: Agenda;
  readonly #bag: Bag;
  readonly #project: Project;
  readonly #hosts: Host[] = [];
  readonly #owners: Owner[] = [];
  readonly #touched: Task[] = [];
  readonly #caught = new Set<Owner>();
  readonly #news: News[] = [];
  readonly #archive = new Archive();
  readonly #credited = new WeakSet<Task>();
  readonly #memories = new Map<number, PolicyMemory>();
  #ids = 0;

  constructor(agenda: Agenda, rules: Rules, bag: Bag, queues: Queues, random: Random) {
    this.#agenda = agenda;
    this.rules = rules;
    this.#bag = bag;
    this.#project = { ...newProject(bag.projectId), tickets: bag.tickets };
    this.queues = queues;
    this.random = random;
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

  window(window: Window): Task[] {
    return (this.rivals.get(window.bag.id) ?? this.queues).window(window, this.now);
  }

  host(id: number): Host {
    return this.#hosts[id - 1] as Host;
  }

  owner(id: number): Owner {
    return this.#owners[id - 1] as Owner;
  }

  newId(): string {
    return (this.#ids++).toString(36);
  }

  recall(owner: Owner): void {
    this.#caught.add(owner);
  }

  announce(news: News): void {
    this.#news.push(news);
  }

  touch(task: Task): void {
    if (task.bagId !== this.#bag.id) this.#fileRival(task);
    else if (this.#touched.at(-1) !== task) this.#touched.push(task);
  }

  #fileRival(task: Task): void {
    this.rivals.get(task.bagId)?.file(task);
    if (task.state !== 'done' || this.#credited.has(task)) return;
    this.#credited.add(task);
    this.#archive.addCredit(task);
  }

  /** Given an owner, the host is a peer's guest. */
  register(ownerId?: number): Host {
    const id = this.#hosts.length + 1;
    this.#owners.push(newOwner(id));
    this.#hosts.push({ ...newHost(id, ownerId ?? id), guest: ownerId !== undefined });
    return this.host(id);
  }

  tellChildren(): void {
    const { workflow } = this.queues;
    if (!workflow) return;
    for (const news of this.#news)
      for (const index of news.parent.node?.children ?? [])
        hearParent(this, workflow.taskAt(index), news);
    this.#news.length = 0;
  }

  /** Ends a step as the server's commit does, and passes on each task that changed. */
  commit(onChange: (task: Task) => void): void {
    for (const owner of this.#caught) {
      for (const task of this.queues.tasks) if (task?.unchecked) recallTask(this, task, owner);
    }
    this.#caught.clear();
    this.tellChildren();
    const { workflow } = this.queues;
    // A listener may change a task again, which lengthens the list.
    for (const task of this.#touched) {
      if (!this.queues.file(task)) continue;
      insist(taskViolations(this, task));
      if (workflow) insist(parentViolations(task, workflow.parentsOf(task)));
      onChange(task);
      if (workflow) this.tellChildren();
      else if (task.state === 'done' && !task.unchecked && this.queues.forget(task))
        this.#archive.add(task);
    }
    this.#touched.length = 0;
  }

  /** Checks the invariants that span the whole bag, and returns the sums over all of its tasks. */
  close(): Archive {
    const archive = this.#archive;
    const tasks = this.queues.tasks.filter((task): task is Task => Boolean(task));
    const owners = this.#owners.map((owner) => archive.restOfOwner(owner));
    insist([
      ...bagViolations(archive.restOfBag(this.#bag), tasks),
      ...ownerViolations(owners, tasks),
    ]);
    for (const task of tasks) archive.add(task);
    return archive;
  }
}
