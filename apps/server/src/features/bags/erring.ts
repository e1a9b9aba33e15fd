// What a scientist is told while errors are too few, or too doubtful, to fail their tasks.
import type { BagStatus } from '@tabgrid/core';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { taskIsReturned, tasksOf } from '../../store/conditions.ts';
import { attempts, reports, tasks } from '../../store/schema/schema.ts';

const SAMPLED_TASKS = 16;
const MESSAGE_LENGTH = 300;

export async function erringNotice(db: Db, bagId: number): Promise<BagStatus['notices']> {
  // Tasks that keep erring are ranked last.
  const last = db
    .select({ index: tasks.index })
    .from(tasks)
    .where(and(tasksOf(bagId, 'waiting'), taskIsReturned))
    .orderBy(desc(tasks.rank), desc(tasks.turn))
    .limit(SAMPLED_TASKS);
  const errors = await db
    .select({ id: attempts.id, index: attempts.taskIndex, ownerId: attempts.ownerId })
    .from(attempts)
    .where(
      and(
        eq(attempts.bagId, bagId),
        inArray(attempts.taskIndex, last),
        eq(attempts.state, 'error'),
        eq(attempts.annulled, false),
      ),
    )
    .orderBy(attempts.taskIndex, desc(attempts.id));
  const [shown] = errors;
  if (!shown) return [];
  const [report] = await db
    .select({ error: reports.error })
    .from(reports)
    .where(eq(reports.attemptId, shown.id));
  const owners = new Set(errors.filter((e) => e.index === shown.index).map((e) => e.ownerId)).size;
  const others = errors.some(({ index }) => index !== shown.index);
  const message = [
    `Task ${shown.index} waits after an error from ${owners === 1 ? 'one volunteer' : `${owners} volunteers`}:`,
    `"${report?.error?.message.slice(0, MESSAGE_LENGTH) ?? ''}".`,
    others && 'Other tasks wait after errors too.',
    'The fault may be the app\'s or the host\'s. More volunteers settle which, and so does a trusted host: your signed-in browser, or "tabgrid host" with your token.',
  ];
  return [{ kind: 'erring', message: message.filter(Boolean).join(' ') }];
}
