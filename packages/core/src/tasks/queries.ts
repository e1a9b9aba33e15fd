import type { Attempt, Segment, Task } from '../ledger/records.ts';

export function isFinal(task: Pick<Task, 'state'>): boolean {
  return task.state === 'done' || task.state === 'failed';
}

export function hasReported(attempt: Attempt): boolean {
  return attempt.state === 'finished' || attempt.state === 'error';
}

export function leasedAttempts(task: Task): Attempt[] {
  return task.attempts.filter((attempt) => attempt.state === 'leased');
}

/** The one segment of a task that is not divided. */
export const WHOLE_TASK: Segment = { fromState: null, toStep: null };

/** The results that count as votes on one segment of the task. */
export function resultsOf(task: Task, { fromState, toStep }: Segment = WHOLE_TASK): Attempt[] {
  return task.attempts.filter(
    (attempt) =>
      attempt.state === 'finished' &&
      !attempt.annulled &&
      attempt.fromState === fromState &&
      attempt.toStep === toStep,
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
