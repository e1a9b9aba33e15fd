// How the attempts of one task stand to each other.
import {
  type Attempt,
  type AttemptRole,
  isVerified,
  lineageOf,
  overlap,
  type TaskStory,
  type Verification,
} from '@tabgrid/core';
import { group } from 'd3-array';
import { and, eq } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { attempts } from '../../store/schema/schema.ts';

/** The attempts of each of these tasks, oldest first. */
export async function attemptsOf(
  db: Db,
  bagId: number,
  indexes: Iterable<number>,
): Promise<Map<number, Attempt[]>> {
  const rows = await db
    .select()
    .from(attempts)
    .where(and(eq(attempts.bagId, bagId), isAnyOf(attempts.taskIndex, indexes)));
  return group(
    rows.sort((a, b) => (a.id < b.id ? -1 : 1)),
    (attempt) => attempt.taskIndex,
  );
}

const earlierThan = (attempt: Attempt, all: readonly Attempt[]): Attempt[] =>
  all.filter((other) => other.id < attempt.id);

export function roleOf(attempt: Attempt, all: readonly Attempt[]): AttemptRole {
  if (attempt.course?.marks.length) return 'check';
  const earlier = earlierThan(attempt, all);
  if (attempt.course && attempt.start) {
    return earlier.some(({ state, annulled }) => state === 'finished' && !annulled)
      ? 'check'
      : 'again';
  }
  const alive = earlier.filter(({ endedAt }) => endedAt === null || endedAt > attempt.leasedAt);
  if (alive.some(({ ballot }) => ballot === attempt.ballot)) return 'copy';
  const voted = earlier.some((a) => a.state === 'finished' && a.annulled === attempt.annulled);
  if (voted || alive.length > 0) return 'check';
  return earlier.length > 0 ? 'again' : 'first';
}

export function segmentsOf({
  course,
  start,
  state,
  step,
}: Attempt): TaskStory['attempts'][number]['segments'] {
  if (!course) return undefined;
  const from = start?.step ?? 0;
  const checkedTo = Math.min(course.step, course.marks.at(-1) ?? from);
  // A result carries no step, so the last segment is drawn as far as its host was last heard.
  const to = state === 'finished' ? Math.max(step, course.step + 1) : course.step;
  return { from, checkedTo, to, undoneFrom: course.undoneFrom ?? null };
}

/** The attempt whose checkpoint this one was leased with. */
export function predecessorOf(attempt: Attempt, all: readonly Attempt[]): Attempt | undefined {
  const { start } = attempt;
  if (!start) return undefined;
  if (attempt.course) {
    return earlierThan(attempt, all).findLast((other) => {
      const made = segmentsOf(other);
      return made && made.checkedTo < start.step && start.step <= (made.undoneFrom ?? made.to);
    });
  }
  // An attempt that started from the same checkpoint is not the one that saved it.
  return earlierThan(attempt, all).findLast(
    (other) => other.start?.id !== start.id && lineageOf(other).join() === start.lineage.join(),
  );
}

/** How a done task's result came to be accepted. */
export function verificationOf(
  bag: { verify: string },
  decidedBy: string | null,
  all: readonly Attempt[],
): Verification | undefined {
  const accepted = all.find(({ id }) => id === decidedBy);
  if (!accepted) return undefined;
  const results = all.filter(({ state, annulled }) => state === 'finished' && !annulled);
  const votes = [accepted];
  for (const result of results) {
    const apart = votes.every((vote) => !overlap(lineageOf(vote), lineageOf(result)));
    if (result.answer === accepted.answer && apart && result.backing !== 'withdrawn')
      votes.push(result);
  }
  const alone = isVerified(bag) ? 'reputation' : 'none';
  return {
    by: accepted.trusted ? 'trusted-host' : votes.length > 1 ? 'agreement' : alone,
    hosts: votes.map(({ hostId }) => hostId),
    dissents: results.filter(({ answer }) => answer !== accepted.answer).length,
  };
}
