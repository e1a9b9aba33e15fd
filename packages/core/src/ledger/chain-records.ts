// The records of a task that is checked by segments. docs/internals/voting.md explains the method.

/** A saved state on a task's chain. Its bytes are kept under its id, like any checkpoint's. */
export interface SavedState {
  readonly id: string;
  readonly step: number;
  readonly progress: number | null;
  readonly hash: string;
  /** The computing that went into it, on all hosts. */
  readonly totalMs?: number;
}

/** One owner's word on the state at a segment's end. */
export interface SegmentVote {
  readonly attemptId: string;
  readonly hostId: number;
  readonly ownerId: number;
  readonly network: string;
  readonly trusted: boolean;
  /** Its owner's strikes when it was cast. A later strike makes the vote void. */
  readonly strikes: number;
  /** Or `ENDED` or `OVERRAN`, from a run that never got to the step. */
  hash: string;
  resumedAt: number;
  /** The time that the segment took. */
  ms: number;
  /** Whether it has earned its owner a pass, and credit. */
  hasPassed?: true;
  isPaid?: true;
}

/** A segment: the work from the state before it in the chain to `state`. */
export interface Link {
  state: SavedState;
  /** Its maker's is the first. */
  votes: SegmentVote[];
  /** Until then its maker's later uploads replace `state`, and nobody checks it. */
  isClosed: boolean;
  /** Under `adaptive`, it needs a second vote however credible the first. */
  readonly audited: boolean;
  /** When it last got a vote. */
  votedAt: number;
  /** When it was drawn for the referee to rerun. */
  sampledAt?: number;
  /** Its weight in the task's credit, once it has been agreed. */
  weightMs?: number;
}

export interface Chain {
  /** The end of the last segment that was agreed and then dropped. Null is the task's beginning. */
  base: SavedState | null;
  dropped: number;
  readonly links: Link[];
  /** The weight of all segments that have been agreed, and the share of the task's credit paid for them. */
  weightMs: number;
  paidShare: number;
  /** Some segment was dropped on one stranger's word. */
  restsOnWord: boolean;
}

/** An attempt's way along its task's chain. It is replaced, never changed. */
export interface Course {
  /** The steps at which it is to report its state's hash. */
  readonly marks: readonly number[];
  /** After its marks it goes on towards the task's end. */
  readonly leads: boolean;
  /** The last state of the chain that it started from, made or passed, and its time on a core by then. */
  readonly step: number;
  readonly computeMs: number;
  /** Its share of the chain's `weightMs`. */
  readonly weightMs: number;
  /** It has cast a trusted vote. */
  readonly trusted?: true;
  /** Its state is not the chain's, so nothing more that it sends counts. */
  readonly isOff?: true;
  /** The step to which the task was rolled back, which undid this attempt's later work. */
  readonly undoneFrom?: number;
}
