// A scenario whose tasks come after others.
import { newTask, placeTasks, startOf, type Task } from '@tabgrid/core';
import type { WorkflowTask } from '@tabgrid/scheduler';
import { max } from 'd3-array';
import type { Scenario } from './scenario.ts';

type Parents = readonly (readonly number[])[];

const nameOf = (index: number): string => `task ${index}`;

/** A workflow's records are all made at the start and kept, since any may have to run again. */
export class Workflow {
  readonly tasks: Task[];
  readonly blocked: number;
  /** The true work along the longest path, at speed 1. */
  readonly chainMs: number;
  readonly #parents: Parents;

  constructor(after: Parents, costs: Float64Array, workMs: Float64Array) {
    const parents = after.map((own) => [...new Set(own)]);
    this.#parents = parents;
    this.tasks = placeTasks(parents, costs, nameOf).map(({ node }, index) => ({
      ...newTask(1, index, costs[index] ?? 1),
      ...startOf(node, parents[index] ?? []),
    }));
    this.blocked = parents.filter((own) => own.length > 0).length;
    this.chainMs = max(placeTasks(parents, workMs, nameOf), ({ node }) => node.pathCost) ?? 0;
  }

  taskAt(index: number): Task {
    return this.tasks[index] as Task;
  }

  hasParents({ index }: Task): boolean {
    return Boolean(this.#parents[index]?.length);
  }

  parentsOf({ index }: Task): Task[] {
    return this.#parents[index]?.map((parent) => this.taskAt(parent)) ?? [];
  }
}

/** The scenario's hosts, with a WfFormat file's tasks in place of its own. */
export function withWorkflow(scenario: Scenario, tasks: readonly WorkflowTask[]): Scenario {
  return {
    ...scenario,
    tasks: {
      ...scenario.tasks,
      count: tasks.length,
      seconds: { values: tasks.map(({ seconds }) => seconds) },
      after: tasks.map(({ parents }) => parents.map(({ task }) => task)),
    },
  };
}
