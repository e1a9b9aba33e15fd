import type { Attempt, Segment, Task } from '../ledger/records.ts';

export function isFinal(task: Pick<Task, 'state'>): boolean {
  return task.state === 'done' || task.state === 'failed';
}

export function hasReported(attempt: Attempt): boolean {
  return attempt.state === 'finished' || attempt.state === 'error' || attempt.state === 'checked';
}

export function leasedAttempts(task: Task): Attempt[] {
  return task.attempts.filter((attempt) => attempt.state === 'leased');
}

/** The one segment of a task that is not divided. */
export const WHOLE_TASK: Segment = { fromState: null, toStep: null };

export function resultsOf(task: Task): Attempt[] {
  return task.attempts.filter((attempt) => attempt.state === 'finished' && !attempt.annulled);
}

/** The results that a new one is compared with. A recalled one is among them even if it is annulled. */
export function comparedResults(task: Task): Attempt[] {
  return task.attempts.filter(
    ({ id, state, annulled }) => state === 'finished' && (!annulled || id === task.doubted),
  );
}

export function errorsOf(task: Task): Attempt[] {
  return task.attempts.filter((attempt) => attempt.state === 'error' && !attempt.annulled);
}

/** The leased attempts that race to cast one vote. */
export interface Race {
  readonly task: Task;
  readonly ballot: number;
  readonly attempts: [Attempt, ...Attempt[]];
}

export function racesOf(task: Task): Race[] {
  const races: Race[] = [];
  for (const attempt of leasedAttempts(task)) {
    const race = races.find(({ ballot }) => ballot === attempt.ballot);
    if (race) race.attempts.push(attempt);
    else races.push({ task, ballot: attempt.ballot, attempts: [attempt] });
  }
  return races;
}
