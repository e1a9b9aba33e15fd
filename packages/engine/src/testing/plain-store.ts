// A store that scans plain arrays and answers with promises, as the server's does.
import {
  type Bag,
  type Claim,
  defaultRules,
  type Host,
  type News,
  newBag,
  newHost,
  newMemory,
  newOwner,
  newProject,
  newTask,
  type Owner,
  type PolicyMemory,
  type Project,
  type SyncRequest,
  type Task,
} from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import type { Job } from '../jobs/job.ts';
import type { Selection, Store } from '../store.ts';
import type { Inbox } from '../sync/inbox.ts';
import { Rests } from '../sync/rests.ts';
import { type Answer, syncHosts } from '../sync/sync.ts';
import { run } from '../work.ts';

export const ACCEPTING: Inbox = {
  prepare: async () => {},
  admit: ({ report }) =>
    report.outcome === 'result' ? { as: 'result', answer: 0 } : { as: 'error' },
  keep: () => {},
  close: async () => [],
};

export class PlainStore implements Store {
  now = 1_000_000;
  readonly rules = { ...defaultRules };
  readonly recalled = new Set<Owner>();
  readonly news: News[] = [];
  readonly tasks: Task[] = [];
  readonly jobs: { bag: Bag; job: Job }[] = [];
  /** The ids of the bags that transactions have to leave alone. */
  readonly withheld = new Set<number>();
  readonly rests = new Rests();
  tasksRead = 0;
  readonly #bags: Bag[] = [];
  readonly #memories: PolicyMemory[] = [];
  readonly #hosts: Host[] = [];
  readonly #owners: Owner[] = [];
  readonly #project = newProject(1);
  #ids = 0;

  addBag(total: number, settings: Partial<Bag> = {}): Bag {
    const id = this.#bags.length + 1;
    const plain = { policy: 'wq', verify: 'none', errorTarget: 0.01, timeoutMs: 600_000 };
    this.#bags.push(newBag({ id, total, totalCost: total, ...plain, ...settings }));
    this.#memories.push(newMemory());
    for (let index = 0; index < total; index++) this.tasks.push(newTask(id, index, 1));
    return this.bag(id);
  }

  addHost(): Host {
    const id = this.#hosts.length + 1;
    this.#owners.push(newOwner(id));
    this.#hosts.push(newHost(id, id));
    return this.host(id);
  }

  async sync(host: Host, said: Partial<SyncRequest> = {}, inbox = ACCEPTING): Promise<Answer> {
    const request = { cores: 1, benchmark: 1, holding: [], reports: [], wait: false, ...said };
    const call = {
      hostId: host.id,
      request,
      network: host.network || String(host.id),
      trusted: host.vouched,
    };
    const [answer] = await run(syncHosts(this, [call], { inbox, rests: this.rests }));
    return answer as Answer;
  }

  project = (): Project => this.#project;
  bag = (id: number): Bag => this.#bags[id - 1] as Bag;
  memory = ({ id }: Bag): PolicyMemory => this.#memories[id - 1] as PolicyMemory;
  host = (id: number): Host => this.#hosts[id - 1] as Host;
  owner = (id: number): Owner => this.#owners[id - 1] as Owner;
  newId = (): string => String(this.#ids++).padStart(6, '0');
  random = (): number => 0.5;
  recall = (owner: Owner): void => void this.recalled.add(owner);
  announce = (news: News): void => void this.news.push(news);
  touch(): void {}
  expectRunning(): void {}

  #claims(withheld: boolean): Claim[] {
    return this.tasks
      .filter(({ bagId }) => this.withheld.has(bagId) === withheld)
      .flatMap((task) => task.attempts.map((attempt) => ({ task, attempt })))
      .sort((a, b) => a.attempt.id.localeCompare(b.attempt.id));
  }

  async loadClaims(hosts: readonly Host[], named: readonly string[]): Promise<Claim[]> {
    return this.#claims(false).filter(
      ({ attempt: { id, hostId, state } }) =>
        hosts.includes(this.host(hostId)) && (state === 'leased' || named.includes(id)),
    );
  }

  withholds(attemptId: string): boolean {
    return this.#claims(true).some(({ attempt }) => attempt.id === attemptId);
  }

  withholdsAny({ id }: Host): boolean {
    return this.#claims(true).some(({ attempt }) => attempt.hostId === id);
  }

  async loadRunningBags(): Promise<Bag[]> {
    return this.#bags.filter(({ state }) => state === 'running');
  }

  async openBags(bags: readonly Bag[]): Promise<Bag[]> {
    return bags.filter(({ id }) => !this.withheld.has(id));
  }

  async loadPresentHosts(): Promise<Host[]> {
    return this.#hosts.filter(({ leaseUntil }) => leaseUntil !== null);
  }

  async loadWindow({ bag, queue, limit }: Window): Promise<Task[]> {
    const queueOf = ({ state, attempts }: Task): string => {
      if (state !== 'waiting') return state;
      return attempts.length > 0 ? 'returned' : 'untried';
    };
    const tasks = this.tasks.filter((task) => task.bagId === bag.id && queueOf(task) === queue);
    this.tasksRead += Math.min(limit, tasks.length);
    return tasks.slice(0, limit);
  }

  async loadBagsRestingOn(): Promise<Bag[]> {
    return this.#bags.filter((bag) => this.tasks.some((t) => t.bagId === bag.id && t.unchecked));
  }

  /** The simulator's tests cover the other selections. */
  async loadPage(bag: Bag, selection: Selection, limit: number): Promise<Task[]> {
    if (selection.which === 'running') return this.loadWindow({ bag, queue: 'running', limit });
    if (selection.which !== 'listed') throw new Error(`Cannot select ${selection.which} tasks`);
    return this.tasks.filter((t) => t.bagId === bag.id && selection.indexes.includes(t.index));
  }

  addJob(bag: Bag, job: Job): void {
    this.jobs.push({ bag, job });
  }

  async loadJobs(bag: Bag, limit: number): Promise<Job[]> {
    return this.jobs.flatMap((each) => (each.bag === bag ? [each.job] : [])).slice(0, limit);
  }

  removeJob(job: Job): void {
    this.jobs.splice(
      this.jobs.findIndex((each) => each.job === job),
      1,
    );
  }
}
