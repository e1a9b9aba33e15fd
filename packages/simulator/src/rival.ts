// Another bag on the same hosts. Unless the scenario counts its tasks, it never runs out of them.
import {
  type Bag,
  newBag,
  newProject,
  newTask,
  type Project,
  type Task,
  toNanos,
} from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import type { BagChange, Scenario } from './scenario.ts';

const ENDLESS = 2 ** 30;
/** The simulated bag has the id 1, and so has its project. */
const FIRST_ID = 2;

type Settings = Scenario['rivals'][number];

export class Rival {
  readonly bag: Bag;
  /** Set if it is not in the simulated bag's project. */
  readonly project?: Project;
  readonly taskMs: number;
  readonly changes: readonly BagChange[];
  readonly #waiting = new Set<Task>();
  #made = 0;

  constructor(id: number, settings: Settings, project?: Project) {
    const { tickets, taskSeconds, tasks = ENDLESS, budget, arrives, changes = [] } = settings;
    this.project = project;
    this.taskMs = 1000 * taskSeconds;
    this.bag = newBag({
      id,
      projectId: project?.id ?? 1,
      tickets,
      policy: 'wq',
      verify: 'none',
      errorTarget: 0,
      timeoutMs: Number.POSITIVE_INFINITY,
      total: tasks,
      totalCost: tasks,
      budgetNanos: budget === undefined ? null : toNanos(budget),
    });
    this.changes = arrives ? [{ at: arrives, paused: false }, ...changes] : changes;
    if (arrives) this.bag.state = 'paused';
  }

  file(task: Task): void {
    if (task.state === 'waiting') this.#waiting.add(task);
    else this.#waiting.delete(task);
  }

  /** Its tasks are all alike, so one queue serves. Once all have been tried, that is the returned one. */
  window({ queue, limit }: Window): Task[] {
    const { id, total, tried } = this.bag;
    if (queue !== (tried < total ? 'untried' : 'returned')) return [];
    while (this.#waiting.size < limit && this.#made < total)
      this.file(newTask(id, this.#made++, 1));
    return [...this.#waiting].slice(0, limit);
  }
}

/** A project has the id of its first rival. */
export function rivalsOf({ rivals }: Scenario): Rival[] {
  const projects = new Map<string | number, Project>();
  return rivals.map((settings, at) => {
    const id = FIRST_ID + at;
    const { otherProject, tickets, projectTickets = tickets } = settings;
    if (otherProject === false) return new Rival(id, settings);
    const key = otherProject === true ? id : otherProject;
    if (!projects.has(key)) projects.set(key, { ...newProject(id), tickets: projectTickets });
    return new Rival(id, settings, projects.get(key));
  });
}
