// Turns the rows of a bag that is still loading into a graph.
import { type Limits, placeTasks, Refusal, readValue, startOf } from '@tabgrid/core';
import { cellOf, Ids, type InputSurvey, quote, readInputs } from '@tabgrid/ingest';
import type { Policy } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import { updateRows } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { tasks } from '../../store/schema/schema.ts';

export const REDUCE_ID = 'reduce';
const ROWS_PER_COMMIT = 5_000;

interface Rows {
  readonly names: string[];
  readonly parents: number[][];
  readonly costs: number[];
}

const PLACE_COLUMNS = [
  'rank',
  'name',
  'parents',
  'stage',
  'critical',
  'node',
  'state',
  'unmetParents',
] as const;

type PlacedTask = Pick<typeof tasks.$inferSelect, 'index' | (typeof PLACE_COLUMNS)[number]>;

export async function savePlaces(
  db: Db,
  bagId: number,
  placed: readonly PlacedTask[],
): Promise<void> {
  for (const from of range(0, placed.length, ROWS_PER_COMMIT)) {
    const rows = placed.slice(from, from + ROWS_PER_COMMIT).map((row) => ({ ...row, bagId }));
    await updateRows(db, tasks, rows, { by: ['bagId', 'index'], set: [...PLACE_COLUMNS] });
  }
}

/** Links the rows that a survey has seen go by, if they are a workflow. */
export class Linker {
  readonly #survey: InputSurvey;
  readonly #limits: Limits;
  readonly #reduces: boolean;

  constructor(survey: InputSurvey, limits: Limits, reduces: boolean) {
    this.#survey = survey;
    this.#limits = limits;
    this.#reduces = reduces;
  }

  get isWorkflow(): boolean {
    return this.#reduces || this.#survey.isLinked;
  }

  checkCount(rows: number): void {
    const { workflowTasks } = this.#limits;
    if (rows > workflowTasks && this.isWorkflow)
      throw Refusal.overLimit("The number of a workflow's tasks", 'workflowTasks', workflowTasks);
  }

  /** Throws a refusal for a graph that cannot run. It names the flag for columns that are not one. */
  async plan(reduceCost: number): Promise<Rows & { places: ReturnType<typeof placeTasks> }> {
    try {
      const { names, parents, costs } = await this.#read();
      if (this.#reduces) {
        parents.push(range(names.length));
        names.push(REDUCE_ID);
        costs.push(reduceCost);
      }
      const places = placeTasks(parents, costs, (index) => quote(names[index] ?? ''));
      return { names, parents, costs, places };
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'invalid') throw error;
      throw new Refusal(`${error.message} If id and after are plain data, give --no-workflow.`);
    }
  }

  /** The columns of each task that say where it stands in the graph. */
  async places(policy: Policy, reduceCost: number): Promise<PlacedTask[]> {
    const { names, parents, costs, places } = await this.plan(reduceCost);
    return places.map(({ node, ...place }, index) => {
      const own = parents[index] ?? [];
      const rank = policy.rank?.(costs[index] ?? 1, node.pathCost) ?? 0;
      const links = { name: names[index] ?? '', parents: own.length > 0 ? own : null };
      return { index, rank, ...links, ...place, ...startOf(node, own) };
    });
  }

  /** Gives the stored tasks their places, and returns how many are blocked. */
  async link(
    { db }: Backend,
    bagId: number,
    { policy, reduceCost }: { policy: Policy; reduceCost: number },
  ): Promise<number> {
    const rows = await this.places(policy, reduceCost);
    await savePlaces(db, bagId, rows);
    return rows.filter((row) => row.parents).length;
  }

  /** Rows with no ids at all go by their indexes. */
  async #read(): Promise<Rows> {
    const { source, hasIds, isLinked } = this.#survey;
    const ids = new Ids();
    const afters: unknown[] = [];
    const costs: number[] = [];
    for await (const batch of readInputs(source, this.#limits)) {
      for (const { json, cost } of batch) {
        const input = readValue(json);
        ids.add(hasIds ? cellOf(input, 'id') : costs.length);
        afters.push(isLinked ? cellOf(input, 'after') : null);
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
