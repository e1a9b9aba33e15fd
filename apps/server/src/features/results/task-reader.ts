import { TraceMap } from '@jridgewell/trace-mapping';
import type { TaskError, TaskState } from '@tabgrid/core';
import { mapStack } from '@tabgrid/core/stack';
import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { disagreement } from '../../dispatch/verification/disagreement.ts';
import type { Backend } from '../../store/backend.ts';
import { taskState } from '../../store/conditions.ts';
import { unlessLost } from '../../store/files/lost.ts';
import { reports, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { appsOf, type BagApps } from '../bags/kept-apps.ts';
import { parentErrors } from '../workflows/failed-parents.ts';
import type { ResultRow } from './result-row.ts';

export type StoredTask = ResultRow & { state: TaskState; decidedBy: string | null };

const PAGE_ROWS = 2_000;
const PAGE_BYTES = 8 * 1024 * 1024;

/** Reads one bag's tasks, in input order, each with the report that decided it. */
export class TaskReader {
  readonly #backend: Backend;
  readonly #bag: BagRow;
  readonly #sourceMaps = new Map<string, Promise<TraceMap | undefined>>();
  #apps?: Promise<BagApps>;

  constructor(backend: Backend, bag: BagRow) {
    this.#backend = backend;
    this.#bag = bag;
  }

  /** At most `limit` rows, and fewer where they are large. */
  async page(where: SQL | undefined, from: number, limit = PAGE_ROWS): Promise<StoredTask[]> {
    const { db } = this.#backend;
    const size = sql`octet_length(${tasks.input}) + coalesce(octet_length(${reports.output}), 0)
      + coalesce(octet_length(${reports.files}), 0)`;
    const head = db
      .select({
        index: tasks.index,
        state: taskState.as('state'),
        decidedBy: tasks.decidedBy,
        doubtful: sql<boolean>`${tasks.doubted} is not null`.as('doubtful'),
        input: tasks.input,
        output: reports.output,
        files: reports.files,
        error: reports.error,
        bytesBefore: sql`sum(${size}) over (order by ${tasks.index}) - (${size})`.as(
          'bytes_before',
        ),
      })
      .from(tasks)
      .leftJoin(reports, eq(reports.attemptId, sql`coalesce(${tasks.decidedBy}, ${tasks.doubted})`))
      .where(and(eq(tasks.bagId, this.#bag.id), gte(tasks.index, from), where))
      .orderBy(tasks.index)
      .limit(limit)
      .as('head');
    const { index, state, decidedBy, doubtful, input, output, files, error } = head;
    const rows = await db
      .select({ index, state, decidedBy, doubtful, input, output, files, error })
      .from(head)
      .where(sql`${head.bytesBefore} < ${PAGE_BYTES}`)
      .orderBy(index);
    const unexplained = rows.filter((row) => row.state === 'failed' && !row.error);
    const inherited = await parentErrors(
      db,
      this.#bag.id,
      this.#bag.isWorkflow ? unexplained.map((row) => row.index) : [],
    );
    for (const row of rows) {
      if (row.error) row.error = await this.explain(row.error, row.index);
      else if (row.state === 'failed') {
        row.error = inherited.get(row.index) ?? (await disagreement(db, this.#bag, row.index));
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
  async explain(error: TaskError, index: number, leasedAt?: number): Promise<TaskError> {
    if (!error.stack) return error;
    this.#apps ??= appsOf(this.#backend.db, this.#bag);
    const { sourceMapHash } = (await this.#apps).at(index, leasedAt);
    if (!sourceMapHash) return error;
    const { files } = this.#backend;
    const sourceMap =
      this.#sourceMaps.get(sourceMapHash) ??
      unlessLost(files.readText(sourceMapHash).then((text) => new TraceMap(text)));
    this.#sourceMaps.set(sourceMapHash, sourceMap);
    const map = await sourceMap;
    return map ? { ...error, stack: mapStack(error.stack, map) } : error;
  }
}
