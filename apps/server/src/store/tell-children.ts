import { mayCascade, type News, spreadNews, type Task } from '@tabgrid/core';
import { group } from 'd3-array';
import { and, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import { tasksOf } from './conditions.ts';
import { tasks } from './schema/schema.ts';
import { keyOf } from './task-set.ts';
import type { WorkingSet } from './working-set.ts';

/** Descendants come in one query, or a long chain would take a round trip for each link. */
function reachedBy(bagId: number, news: readonly News[]): SQL {
  const children = new Set(news.flatMap(({ parent }) => parent.node?.children ?? []));
  if (!news.some(mayCascade)) return isAnyOf(tasks.index, children);
  // The subquery keeps to the primary key even where the table has never been analysed.
  return sql`${tasks.index} = any(array(
    with recursive below(index) as (
      select unnest(${sql.param([...children])}::integer[])
      union
      select child::integer from below, json_array_elements_text((
        select parent.node::json -> 'children' from ${tasks} parent
        where parent.bag_id = ${bagId} and parent.index = below.index)) child)
    select index from below))`;
}

/** Frees, fails, revives or restarts the descendants of the tasks whose fate has changed. */
export async function tellChildren(set: WorkingSet): Promise<void> {
  if (set.news.length === 0) return;
  const reached = new Map<string, Task>();
  for (const [bagId, news] of group(set.news, ({ parent }) => parent.bagId)) {
    const found = await set.loadTasks({ where: and(tasksOf(bagId), reachedBy(bagId, news)) });
    for (const task of found) reached.set(keyOf(bagId, task.index), task);
  }
  spreadNews(set, set.news, (bagId, index) => reached.get(keyOf(bagId, index)) as Task);
}
