// Another bag on the same hosts, which never runs out of tasks.
import { type Bag, newBag, newProject, newTask, type Project, type Task } from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import type { Scenario } from './scenario.ts';

const ENDLESS = 2 ** 30;

export class Rival {
  readonly bag: Bag;
  /** Its own, if it is not in the simulated bag's. */
  readonly project?: Project;
  readonly taskMs: number;
  readonly #waiting = new Set<Task>();
  #made = 0;

  constructor(id: number, { tickets, taskSeconds, otherProject }: Scenario['rivals'][number]) {
    this.project = otherProject ? { ...newProject(id), tickets } : undefined;
    this.taskMs = 1000 * taskSeconds;
    this.bag = newBag({
      id,
      projectId: this.project?.id ?? 1,
      tickets,
      policy: 'wq',
      verify: 'none',
      errorTarget: 0,
      timeoutMs: Number.POSITIVE_INFINITY,
      total: ENDLESS,
      totalCost: ENDLESS,
    });
  }

  file(task: Task): void {
    if (task.state === 'waiting') this.#waiting.add(task);
    else this.#waiting.delete(task);
  }

  /** Its tasks are all alike, so one queue serves. */
  window({ queue, limit }: Window): Task[] {
    if (queue !== 'untried') return [];
    while (this.#waiting.size < limit) this.file(newTask(this.bag.id, this.#made++, 1));
    return [...this.#waiting].slice(0, limit);
  }
}
