// Questions about a task's chain of saved states. Nothing here changes a record, but `steer`.
import type { Chain, Course, Link, SavedState } from '../ledger/chain-records.ts';
import type { Attempt, Checkpoint, Task } from '../ledger/records.ts';
import { MAX_MARKS } from '../protocol/bounds.ts';

/** A task goes no further while this many of its segments lack votes. */
export const MOST_LACKING = 20;
export const MOST_LINKS = MAX_MARKS;

/** In place of a hash: the app ended, saved nothing or took far too long to get to the step. */
export const ENDED = 'ended';
export const OVERRAN = 'overran';

export type ChainedTask = Task & { readonly chain: Chain };
export type OnCourse = Attempt & { readonly course: Course };

export function isChained(task: Task): task is ChainedTask {
  return task.chain !== null;
}

export function isOnCourse(attempt: Attempt): attempt is OnCourse {
  return attempt.course !== null && !attempt.course.isOff && !attempt.annulled;
}

export function steer(attempt: Attempt, change: Partial<Course>): void {
  attempt.course &&= { ...attempt.course, ...change };
}

export function leasedOnCourse(task: Task): OnCourse[] {
  return task.attempts.filter(
    (each): each is OnCourse => each.state === 'leased' && isOnCourse(each),
  );
}

export function marksAhead({ marks, step }: Course): number[] {
  return marks.filter((mark) => mark > step);
}

export const stepOf = (state: SavedState | null): number => state?.step ?? 0;

export function headOf({ base, links }: Chain): SavedState | null {
  return links.at(-1)?.state ?? base;
}

export function stateBefore({ base, links }: Chain, link: Link): SavedState | null {
  return links[links.indexOf(link) - 1]?.state ?? base;
}

/** The states that can be started from, oldest first. Null is the task's beginning. */
export function statesOf({ base, links }: Chain): (SavedState | null)[] {
  return [base, ...links.map(({ state }) => state)];
}

/** Each state of a chain is checked by itself, so an attempt that starts from one has no lineage. */
export function asStart(state: SavedState | null, trusted: boolean): Checkpoint | null {
  return state && { ...state, lineage: [], trusted };
}

/** The ids of the checkpoints whose bytes the task needs. */
export function keptCheckpoints({
  attempts,
  chain,
}: {
  attempts: readonly Pick<Attempt, 'checkpoint'>[];
  chain: Chain | null;
}): string[] {
  const held = attempts.flatMap(({ checkpoint }) => checkpoint?.id ?? []);
  return chain ? [...held, ...statesOf(chain).flatMap((state) => state?.id ?? [])] : held;
}
