// The records that the state machine reads and changes. Times are milliseconds since the epoch.
import type { AttemptState, BagState, TaskState } from '../protocol/scientist.ts';

export interface Bag {
  readonly id: number;
  readonly policy: string;
  readonly total: number;
  readonly totalCost: number;
  state: BagState;
  running: number;
  done: number;
  failed: number;
  finishedCost: number;
  finishedAt: number | null;
  /** The time for one unit of cost on a host of speed 1, once anything is known of it. */
  unitMs: number | null;
  /** The results behind `unitMs`, and their cost, with older ones faded. */
  timedResults: number;
  timedCost: number;
  /** The last plan made, for policies that plan in rounds. */
  round: Round | null;
}

export interface Round {
  readonly madeAt: number;
  readonly size: number;
  readonly doneBefore: number;
}

export interface Task {
  readonly bagId: number;
  readonly index: number;
  readonly cost: number;
  /** Oldest first. */
  readonly attempts: Attempt[];
  /** A waiting task is on offer; a running one has a leased attempt. */
  state: TaskState;
  stateSince: number;
  /** The attempt whose result was accepted, or whose error failed the task. */
  decidedBy: string | null;
  reservedFor: number | null;
  reservedUntil: number | null;
}

export interface Attempt {
  readonly id: string;
  readonly bagId: number;
  readonly taskIndex: number;
  readonly hostId: number;
  readonly ownerId: number;
  readonly leasedAt: number;
  /** What the scheduler expected the attempt to take on its host. */
  readonly expectedMs: number;
  state: AttemptState;
  /** When the host first said that it runs, and last said that it got further. */
  startedAt: number | null;
  advancedAt: number | null;
  endedAt: number | null;
  computeMs: number;
  step: number;
  progress: number | null;
  /** Set by a retry: the attempt stays in the task's story, and counts for nothing. */
  annulled: boolean;
}

export interface Host {
  readonly id: number;
  readonly ownerId: number;
  cores: number;
  /** One lease covers all that a host holds. Null while the host is away. */
  leaseUntil: number | null;
  /** The page was closed or is reloading. */
  leaving: boolean;
  seenAt: number;
  /** Attempts held, and when each core is expected to be through with its share of them. */
  held: number;
  freeAt: number[];
  benchmark: number;
  /** Actual time over the time that the benchmark implies. */
  slowness: number;
  results: number;
  failures: number;
  /** PSM's `d` and `f`. The unit is a bag's mean task, so that they carry from bag to bag. */
  delayTasks: number;
  failedTasks: number;
}

/** An attempt together with its task. */
export interface Claim {
  readonly task: Task;
  readonly attempt: Attempt;
}
