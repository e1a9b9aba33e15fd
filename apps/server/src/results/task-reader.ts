import { TraceMap } from '@jridgewell/trace-mapping';
import type { TaskError, TaskState } from '@tabgrid/core';
import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { mapStack } from '../apps/stack.ts';
import { reports, tasks } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import type { BagRow } from '../store/working-set.ts';
import { disagreement, likelyCause } from '../verification/disagreement.ts';
import type { ResultRow } from './formats.ts';

export type StoredTask = ResultRow & { state: TaskState };

const PAGE_ROWS = 2_000;
const PAGE_BYTES = 8 * 1024 * 1024;

/** Reads one bag's tasks, in input order, each with the report that decided it. */
export class TaskReader {
  readonly #grid: Grid;
  readonly #bag: BagRow;
  #cause?: Promise<string>;
  #sourceMap?: Promise<TraceMap>;

  constructor(grid: Grid, bag: BagRow) {
    this.#grid = grid;
    this.#bag = bag;
  }

  /** At most `limit` rows, and fewer where they are large. */
  async page(where: SQL | undefined, from: number, limit = PAGE_ROWS): Promise<StoredTask[]> {
    const { db } = this.#grid;
    const size = sql`octet_length(${tasks.input}) + coalesce(octet_length(${reports.output}), 0)
      + coalesce(octet_length(${reports.files}), 0)`;
    const head = db
      .select({
        index: tasks.index,
        state: tasks.state,
        input: tasks.input,
        output: reports.output,
        files: reports.files,
        error: reports.error,
        bytesBefore: sql`sum(${size}) over (order by ${tasks.index}) - (${size})`.as(
          'bytes_before',
        ),
      })
      .from(tasks)
      .leftJoin(reports, eq(reports.attemptId, tasks.decidedBy))
      .where(and(eq(tasks.bagId, this.#bag.id), gte(tasks.index, from), where))
      .orderBy(tasks.index)
      .limit(limit)
      .as('head');
    const { index, state, input, output, files, error } = head;
    const rows = await db
      .select({ index, state, input, output, files, error })
      .from(head)
      .where(sql`${head.bytesBefore} < ${PAGE_BYTES}`)
      .orderBy(index);
    for (const row of rows) {
      if (row.error) row.error = await this.explain(row.error);
      else if (row.state === 'failed') {
        this.#cause ??= likelyCause(this.#grid, this.#bag);
        row.error = await disagreement(db, this.#bag.id, row.index, await this.#cause);
        row.output = null;
        row.files = null;
      }
    }
    return rows;
  }

  async *pages(where: SQL | undefined, from: number): AsyncGenerator<StoredTask[]> {
    for (let next = from; ; ) {
      const page = await this.page(where, next);
      const last = page.at(-1);
      if (!last) return;
      yield page;
      next = last.index + 1;
    }
  }

  /** Points an error's stack at the scientist's own files. */
  async explain(error: TaskError): Promise<TaskError> {
    const { sourceMapHash } = this.#bag;
    if (!error.stack || !sourceMapHash) return error;
    const { files } = this.#grid;
    this.#sourceMap ??= files.readText(sourceMapHash).then((text) => new TraceMap(text));
    return { ...error, stack: mapStack(error.stack, await this.#sourceMap) };
  }
}
