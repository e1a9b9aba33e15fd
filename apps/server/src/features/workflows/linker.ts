// Turns the rows of a bag that is still loading into a graph.
import { type Limits, placeTasks, Refusal, startOf } from '@tabgrid/core';
import { cellOf, hasAfter, Ids, type InputSource, quote, readInputs } from '@tabgrid/ingest';
import type { Policy } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import { updateRows } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { tasks } from '../../store/schema/schema.ts';

export const REDUCE_ID = 'reduce';
const ROWS_PER_COMMIT = 5_000;

interface Rows {
  readonly names: string[];
  readonly parents: number[][];
  readonly costs: number[];
}

/** Watches a bag's rows go by, keeping nothing of them, to learn whether they are a workflow. */
export class Linker {
  readonly #limits: Limits;
  readonly #reduces: boolean;
  #hasIds = false;
  #hasAfter = false;

  constructor(limits: Limits, reduces: boolean) {
    this.#limits = limits;
    this.#reduces = reduces;
  }

  get isWorkflow(): boolean {
    return this.#reduces || (this.#hasIds && this.#hasAfter);
  }

  see(input: unknown, index: number): void {
    this.#hasIds ||= (cellOf(input, 'id') ?? null) !== null;
    this.#hasAfter ||= hasAfter(input);
    const { workflowTasks } = this.#limits;
    if (index >= workflowTasks && this.isWorkflow)
      throw Refusal.overLimit("The number of a workflow's tasks", 'workflowTasks', workflowTasks);
  }

  /** Gives the stored tasks their places, and returns how many are blocked. */
  async link(
    { db }: Backend,
    bagId: number,
    source: InputSource,
    { policy, reduceCost }: { policy: Policy; reduceCost: number },
  ): Promise<number> {
    const { names, parents, costs } = await this.#read(source);
    if (this.#reduces) {
      parents.push(range(names.length));
      names.push(REDUCE_ID);
      costs.push(reduceCost);
    }
    const places = placeTasks(parents, costs, (index) => quote(names[index] ?? ''));
    const rows = places.map(({ node, ...place }, index) => {
      const own = parents[index] ?? [];
      const rank = policy.rank?.(costs[index] ?? 1, node.pathCost) ?? 0;
      const links = { name: names[index], parents: own.length > 0 ? own : null };
      return { bagId, index, rank, ...links, ...place, ...startOf(node, own) };
    });
    for (const from of range(0, rows.length, ROWS_PER_COMMIT)) {
      await updateRows(db, tasks, rows.slice(from, from + ROWS_PER_COMMIT), {
        by: ['bagId', 'index'],
        set: ['rank', 'name', 'parents', 'stage', 'critical', 'node', 'state', 'unmetParents'],
      });
    }
    return rows.filter((row) => row.parents).length;
  }

  /** Rows with no ids at all go by their indexes. */
  async #read(source: InputSource): Promise<Rows> {
    const ids = new Ids();
    const afters: unknown[] = [];
    const costs: number[] = [];
    for await (const batch of readInputs(source, this.#limits)) {
      for (const { json, cost } of batch) {
        const input: unknown = JSON.parse(json);
        ids.add(this.#hasIds ? cellOf(input, 'id') : costs.length);
        afters.push(this.#hasIds ? cellOf(input, 'after') : null);
        costs.push(cost);
      }
    }
    const { workflowLinks } = this.#limits;
    let links = 0;
    const parents = afters.map((after, index) => {
      const own = ids.parentsIn(after, index);
      links += own.length;
      if (links <= workflowLinks) return own;
      throw Refusal.overLimit("The number of a workflow's links", 'workflowLinks', workflowLinks);
    });
    return { names: ids.names, parents, costs };
  }
}
