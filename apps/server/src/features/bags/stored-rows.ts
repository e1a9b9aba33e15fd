import { Refusal } from '@tabgrid/core';
import type { TaskInput } from '@tabgrid/ingest';
import { and, between, sql } from 'drizzle-orm';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

const PAGE_ROWS = 5_000;
const PAGE_BYTES = 8 * 1024 * 1024;

/** The rows that the bag had when it was read, without its reduce. */
export async function* rowsOfBag({ db }: Backend, bag: BagRow): AsyncGenerator<TaskInput[]> {
  const end = reduceIndexOf(bag) ?? bag.total;
  const size = sql`octet_length(${tasks.input})`;
  for (let from = 0; from < end; ) {
    const head = db
      .select({
        index: tasks.index,
        json: tasks.input,
        cost: tasks.cost,
        files: tasks.files,
        bytesBefore: sql`sum(${size}) over (order by ${tasks.index}) - ${size}`.as('bytes_before'),
      })
      .from(tasks)
      .where(and(tasksOf(bag.id), between(tasks.index, from, Math.min(end, from + PAGE_ROWS) - 1)))
      .as('head');
    const { index, json, cost, files } = head;
    const page = await db
      .select({ index, json, cost, files })
      .from(head)
      .where(sql`${head.bytesBefore} < ${PAGE_BYTES}`)
      .orderBy(index);
    // Tasks are deleted from the first one up.
    if (page[0]?.index !== from)
      throw new Refusal(`Bag ${bag.id} was deleted while its rows were being read.`, 'conflict');
    yield page;
    from += page.length;
  }
}
