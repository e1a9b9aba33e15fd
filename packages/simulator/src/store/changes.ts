import type { Attempt, Claim, Task } from '@tabgrid/core';
import { noteAttemptChange, noteTaskChange, noWakeups, type Wakeups } from '@tabgrid/engine';
import type { Claims } from './claims.ts';

/** What one transaction did. */
export interface Commit {
  readonly wakeups: Wakeups;
  /** The tasks that did more than make progress. */
  readonly changed: Task[];
  /** The new attempts. */
  readonly leased: Claim[];
}

interface Saved extends Pick<Task, 'state' | 'reservedFor'> {
  readonly attempts: Attempt['state'][];
}

/** Records change in place, so this remembers their states as of the last commit. */
export class Changes {
  readonly #claims: Claims;
  readonly #saved = new Map<Task, Saved>();

  /** Any task that is not `blocked` starts out waiting. */
  constructor(claims: Claims, blocked: readonly Task[]) {
    this.#claims = claims;
    for (const task of blocked)
      this.#saved.set(task, { state: 'blocked', reservedFor: null, attempts: [] });
  }

  save(touched: readonly Task[]): Commit {
    const commit: Commit = { wakeups: noWakeups(), changed: [], leased: [] };
    for (const task of touched) if (this.#saveTask(task, commit)) commit.changed.push(task);
    return commit;
  }

  forget(task: Task): void {
    this.#saved.delete(task);
    this.#claims.forget(task);
  }

  /** Returns whether the task had changed. */
  #saveTask(task: Task, { wakeups, leased }: Commit): boolean {
    let saved = this.#saved.get(task);
    if (!saved) {
      saved = { state: 'waiting', reservedFor: null, attempts: [] };
      this.#saved.set(task, saved);
    }
    let changed = task.state !== saved.state || task.reservedFor !== saved.reservedFor;
    noteTaskChange(wakeups, task, saved);
    saved.state = task.state;
    saved.reservedFor = task.reservedFor;
    for (let at = 0; at < task.attempts.length; at++) {
      const attempt = task.attempts[at] as Attempt;
      const before = saved.attempts[at];
      if (attempt.state === before) continue;
      changed = true;
      saved.attempts[at] = attempt.state;
      const claim = { task, attempt };
      this.#claims.file(claim);
      if (before) noteAttemptChange(wakeups, attempt, before);
      else leased.push(claim);
    }
    return changed;
  }
}
