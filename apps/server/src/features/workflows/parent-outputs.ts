import { Refusal } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { attemptIsLeased, tasksOf } from '../../store/conditions.ts';
import { attempts, reports, tasks } from '../../store/schema/schema.ts';

/**
 * An attempt's `task.parents`, as a line of JSON. With `wantsInputs`, a second line lists the parents'
 * inputs, if they fit. One snapshot shows the attempt still leased and the
 * outputs, and any later change to a parent annuls the attempt.
 */
export function parentOutputs(
  backend: Backend,
  hostId: number,
  attemptId: string,
  wantsInputs: boolean,
): Promise<string> {
  const { parentsBytes } = backend.limits;
  return backend.db.transaction(
    async (tx) => {
      const [child] = await tx
        .select({ bagId: tasks.bagId, parents: tasks.parents })
        .from(attempts)
        .innerJoin(tasks, and(eq(tasks.bagId, attempts.bagId), eq(tasks.index, attempts.taskIndex)))
        .where(
          and(
            eq(attempts.id, attemptId),
            eq(attempts.hostId, hostId),
            eq(attempts.annulled, false),
            attemptIsLeased,
          ),
        );
      if (!child) throw new Refusal('This host has no such attempt any more.', 'not-found');

      const isParent = and(tasksOf(child.bagId), isAnyOf(tasks.index, child.parents ?? []));
      const accepted = eq(reports.attemptId, tasks.decidedBy);
      const bytes = sql`sum(octet_length(${tasks.name}) + octet_length(${reports.output}))`;
      const [size] = await tx
        .select({
          bytes: bytes.mapWith(Number),
          inputBytes: sql`sum(octet_length(${tasks.input}))`.mapWith(Number),
        })
        .from(tasks)
        .innerJoin(reports, accepted)
        .where(isParent);
      if (size && size.bytes > parentsBytes) {
        const what = `The size of the parents' outputs, ${size.bytes.toLocaleString('en-US')} bytes,`;
        throw Refusal.overLimit(what, 'parentsBytes', parentsBytes);
      }
      const hasInputs = wantsInputs && (size?.bytes ?? 0) + (size?.inputBytes ?? 0) <= parentsBytes;
      const members = await tx
        .select({
          text: sql<string>`${tasks.name} || ':' || ${reports.output}`,
          input: hasInputs ? tasks.input : sql<string>`''`,
        })
        .from(tasks)
        .innerJoin(reports, accepted)
        .where(isParent)
        .orderBy(tasks.index);
      const outputs = `{${members.map(({ text }) => text).join()}}`;
      return hasInputs ? `${outputs}\n[${members.map(({ input }) => input).join()}]` : outputs;
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
