import type { Claim, Report } from '@tabgrid/core';
import type { Soon } from '../work.ts';

/** A result or an error, with the attempt that it ends. */
export interface Delivery {
  readonly claim: Claim;
  readonly report: Exclude<Report, { outcome: 'released' }>;
}

export type Admission =
  /** `answer` is that of an earlier result which this one agrees with, or a new number. */
  | { readonly as: 'result'; readonly answer: number }
  | { readonly as: 'error' }
  /** Something that it needs is lost through no fault of the task, so the attempt is released. */
  | { readonly as: 'unusable' }
  /** It has to be compared outside the transaction. It is not acknowledged, and so comes again. */
  | { readonly as: 'undecided' };

/** Where the contents of reports go. The engine never reads an output. */
export interface Inbox {
  /** Reads what `admit` will need. */
  prepare(deliveries: readonly Delivery[]): Soon<void>;
  admit(delivery: Delivery): Admission;
  /** Core has heard the report, so it is stored. */
  keep(delivery: Delivery): void;
  /** After the last report. Returns the ids of the bags that can take no more, which are paused. */
  close(): Soon<Iterable<number>>;
}
