import type { Equipment } from '../protocol/common.ts';
import type { TaskState } from '../protocol/scientist.ts';
import type { Bag, Host, Owner, PolicyMemory, Project, Task } from './records.ts';

export const defaultRules = {
  heartbeatMs: 2_000,
  leaseMs: 15_000,
  /** How long the lease of a closed page lasts, so that a reload keeps it. */
  graceMs: 4_000,
  /** The work that each core is given ahead. */
  batchMs: 3_000,
  /** Attempts that may race each other for one vote. */
  maxCopies: 3,
  failedAttempts: 3,
  /** The tasks that a long job takes in one transaction. */
  pageTasks: 200,
  /** A segment is ended by the first checkpoint after this much work. */
  segmentMs: 10_000,
  /** About the share of the referee's time that goes on rerunning work which has enough votes. */
  sampleShare: 0.15,
  /** Whether a verified bag accepts only work that is tied to a trusted run. Only a simulation may do without. */
  ties: true,
  /** What the server's referee lends. Null if it has none, or if that cannot start. */
  referee: null as Equipment | null,
};

export type Rules = typeof defaultRules;

/** A task with children has become final, or has ceased to be. */
export interface News {
  readonly parent: Task;
  readonly from: TaskState;
  readonly to: TaskState;
}

/**
 * The state machine's whole world during one transaction. The store fills it with the records that
 * the transaction can reach, and commits what changed.
 */
export interface Ledger {
  readonly now: number;
  readonly rules: Rules;
  project(id: number): Project;
  bag(id: number): Bag;
  memory(bag: Bag): PolicyMemory;
  host(id: number): Host;
  /** A former id gives the owner that it was joined to. */
  owner(id: number): Owner;
  /** Later ids sort after earlier ones. */
  newId(): string;
  /** From 0 to 1. Hosts must not be able to predict it. */
  random(): number;
  /** Starts a job that passes each task that this owner backs to `recallTask`. */
  recall(owner: Owner): void;
  /** Starts a job that passes each child of the parent to `hearParent`, after all earlier news. */
  announce(news: News): void;
  /** Called after any change to a task or to its attempts. */
  touch(task: Task): void;
}
