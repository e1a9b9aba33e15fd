import {
  type Bag,
  type Claim,
  costLeft,
  errorsOf,
  type Host,
  isPromising,
  type Ledger,
  type Race,
  type Task,
} from '@tabgrid/core';
import type { BackupOrder } from './deadlines/backup.ts';
import { pathCostLeft } from './estimates.ts';

/** All that a policy may know. It reads these records and never changes them. */
export interface Situation {
  readonly ledger: Ledger;
  readonly bag: Bag;
  /** A bounded sample of the hosts that may be given work, which includes those that are asking. */
  readonly crowd: readonly Host[];
  /**
   * The workflow's unfinished tasks, offers included. Only a policy that `seesGraph` is given them.
   * There are at most `GRAPH_WINDOW` running tasks, and as many blocked ones in the order of the
   * policy's rank. Edges are in `task.node`. A child that is not listed is beyond the window.
   */
  readonly graph?: readonly Task[];
  /** Set while several bags have waiting tasks: how far ahead any of them may fill a core. */
  readonly sharedHorizonMs?: number;
}

export interface Placement {
  readonly task: Task;
  readonly host: Host;
  /** How long from now the host is expected to start the task. */
  readonly startMs: number;
}

export interface Copy {
  readonly race: Race;
  readonly host: Host;
}

/** A policy proposes; `dispatch` checks each proposal with core before it becomes a lease. */
export interface Policy {
  readonly name: string;
  /** When to use it, in a line. */
  readonly summary: string;
  /** The policy that `name:text` stands for. It refuses text that it cannot use. */
  withParameters?(text: string): Policy;
  /**
   * A task's place in its queue: lowest first, then in input order. `cost` is what is left of the
   * task, and `pathCost` adds the costliest path through its descendants.
   */
  rank?(cost: number, pathCost: number): number;
  /** Whether `arrange`, `plan` and `pick` are given `Situation.graph`. */
  readonly seesGraph?: boolean;
  /** Reorders a window of offers, which otherwise has the returned tasks first. */
  arrange?(offers: readonly Task[], at: Situation): readonly Task[];
  /** Whether hosts get only the tasks planned for them. Otherwise an unplanned task is anyone's. */
  readonly plannedOnly?: boolean;
  /** Whether a task is planned again when its reservation lapses on a host that is merely late. */
  readonly replansLate?: boolean;
  /** Whether it wants a wide window of a bag whose tasks have files of their own, to choose by them. */
  readonly placesByFiles?: boolean;
  /** Reserves offers for hosts in place of the last plan, or keeps that plan by returning nothing. */
  plan?(offers: readonly Task[], asking: readonly Host[], at: Situation): Placement[] | undefined;
  /** The order in which a waiting host should be offered tasks. It may leave some out. */
  pick?(offers: ReadonlySet<Task>, host: Host, at: Situation): Iterable<Task>;
  /** Whether the host may take the task, for a first vote or a later one. Otherwise any host may. */
  admits?(task: Task, host: Host, at: Situation): boolean;
  /**
   * The part of each host's time that a policy which picks its hosts by price means to use. `share`
   * is the part of those hosts that other bags leave to this one.
   */
  hires?(at: Situation, share: number): ReadonlyMap<Host, number>;
  /** Speed copies for the idle hosts that are asking. Each is leased before the next is asked for. */
  copies?(races: readonly Race[], idle: readonly Host[], at: Situation): Iterable<Copy>;
  /** Whether a task's copies go out before the next task does. Otherwise they come after all. */
  readonly copiesFirst?: boolean;
  /**
   * Compares two places for a backup. A policy that has it leases a bag's last tasks by a
   * timetable.
   */
  readonly backups?: BackupOrder;
  /** Whether to stop an attempt, such as one that a copy has overtaken. Its host is not charged. */
  retires?(claim: Claim, ledger: Ledger): boolean;
  /** Whether to take an attempt from a host that still holds it, and charge that as a failure. */
  givesUp?(claim: Claim, ledger: Ledger): boolean;
}

/** Ranks are costs. This is larger than any cost, so errors outweigh the policy's order. */
const RANK_PER_ERROR = 1e12;

export function rankOf(policy: Policy, task: Task): number {
  if (isPromising(task)) return -Number.MAX_SAFE_INTEGER;
  const rank = policy.rank?.(costLeft(task), pathCostLeft(task)) ?? 0;
  // A task that keeps erring may wait long for a witness, and must not keep others out of the window.
  return rank + RANK_PER_ERROR * Math.max(0, errorsOf(task).length - 1);
}
