import { MAX_HELD, type Report, type SyncReply } from '@tabgrid/core';
import type { Assignment } from '../running/assignment.ts';

/** A sync as the machine sees it. The session adds the benchmark and how far each run has got. */
export interface SyncPlan {
  cores: number;
  holding: string[];
  reports: Report[];
  wait: boolean;
  draining?: true;
}

export type HostEvent =
  /** 0 is Stop. */
  | { type: 'cores'; cores: number }
  /**
   * `cores` is the new budget, when the attempt's core must rest before it takes another.
   * `next` is the queued attempt that it should take.
   */
  | { type: 'ended'; report: Report; cores?: number; next?: string }
  /** The files of a result have been uploaded after its attempt lost its core. */
  | { type: 'delivered'; report: Report }
  /** Whether to finish the running attempts and start no more. */
  | { type: 'draining'; draining: boolean }
  | { type: 'replied'; reply: SyncReply }
  /** `jitter` is from 0 to 1. `disowned`: the server no longer knows this host, or has banned it. */
  | {
      type: 'failed';
      jitter: number;
      disowned: boolean;
      /** The server's reason, when it would never accept the request as it was. */
      rejection?: string;
      retryAfterMs?: number;
    }
  | { type: 'woke' };

export type Instruction =
  /** Store the lease, and start it. */
  | { type: 'run'; assignment: Assignment }
  | { type: 'halt'; attemptId: string }
  /** The attempt is being given back: its newest checkpoint must go before the next sync. */
  | { type: 'hand-over'; attemptId: string }
  /** Store a report in place of its lease. */
  | { type: 'post'; report: Report }
  /** Delete an attempt's report if it was posted, and otherwise its lease. */
  | { type: 'forget'; attemptId: string; posted: boolean }
  /** Send this, after aborting the sync in flight, whose reply must then be ignored. */
  | { type: 'sync'; plan: SyncPlan }
  /** Send `woke` at this time, unless another event comes first. */
  | { type: 'wake'; atMs: number };

/** A report that the server has not acknowledged. */
export interface Posted {
  report: Report;
  sinceMs: number;
  /** The report is an error in place of one that the server rejected. */
  standsIn?: boolean;
  /** The server has answered this many syncs without acknowledging the report that they carried. */
  deferred?: { times: number; untilMs: number };
}

export interface HostState {
  cores: number;
  draining?: true;
  queue: Assignment[];
  /** Attempts' ids, in the order they started. */
  running: Set<string>;
  /** By attempt id, in the order of sending. */
  outbox: Map<string, Posted>;
  /** The most reports for one sync: fewer than usual while a rejected one is being sought. */
  batch: number;
  /** The report that was alone in a rejected sync. */
  accused?: { attemptId: string; reason: string };
  /** With this few attempts queued, results are reported at once so as to get more. */
  lowWater: number;
  /**
   * Having just reported, a host with no idle core makes its next sync no sooner than this, unless
   * its queue runs low.
   */
  busyUntilMs: number;
  /** `replaced`: the attempts that have a newer report than the one that it carries. */
  flight?: {
    cores: number;
    wait: boolean;
    sentAtMs: number;
    reported: string[];
    replaced?: string[];
  };
  /** The budget in the last sync that was answered; undefined when the server may not know it. */
  toldCores?: number;
  failures: number;
  quietUntilMs: number;
  /** A waiting sync sent before this time is repeated then. */
  confirmAtMs: number;
}

/**
 * The last page's "I am leaving" can reach the server after this page's first sync, and would cut
 * the lease short while a waiting sync is parked. One early extra sync undoes that.
 */
const CONFIRM_MS = 1500;

/** A stopped host that holds what an earlier page left. */
export function initialState(held: Assignment[], outbox: Report[], nowMs: number): HostState {
  return {
    cores: 0,
    queue: [...held],
    running: new Set(),
    outbox: new Map(outbox.map((report) => [report.attemptId, { report, sinceMs: -Infinity }])),
    batch: MAX_HELD,
    lowWater: 0,
    busyUntilMs: 0,
    toldCores: held.length + outbox.length > 0 ? undefined : 0,
    failures: 0,
    quietUntilMs: 0,
    confirmAtMs: held.length > 0 ? nowMs + CONFIRM_MS : 0,
  };
}
