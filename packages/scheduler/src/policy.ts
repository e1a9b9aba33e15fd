import type { Bag, Claim, Host, Ledger, Race, Task } from '@tabgrid/core';

/** All that a policy may know. It reads these records and never changes them. */
export interface Situation {
  readonly ledger: Ledger;
  readonly bag: Bag;
  /** A bounded sample of the hosts that may be given work, which includes those that are asking. */
  readonly crowd: readonly Host[];
}

export interface Placement {
  readonly task: Task;
  readonly host: Host;
  /** How long from now the host is expected to start the task. */
  readonly startMs: number;
}

/** A policy proposes; `dispatch` checks each proposal with core before it becomes a lease. */
export interface Policy {
  readonly name: string;
  /** When to use it, in a line. */
  readonly summary: string;
  /** A task's place in the queue, fixed at submit: lowest first, then in input order. */
  rank?(cost: number): number;
  /** Whether hosts get only the tasks planned for them. Otherwise an unplanned task is anyone's. */
  readonly plannedOnly?: boolean;
  /** Reserves offers for hosts in place of the last plan, or keeps that plan by returning nothing. */
  plan?(offers: readonly Task[], asking: readonly Host[], at: Situation): Placement[] | undefined;
  /** The races that an idle host should join with a speed copy, most wanted first. */
  copies?(races: readonly Race[], host: Host, at: Situation): Race[];
  /** Whether to take an attempt from a host that still holds it. */
  givesUp?(claim: Claim, ledger: Ledger): boolean;
}
