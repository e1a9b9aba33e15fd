import type { Bag, Claim, Host, Ledger, News, Owner, Task } from '@tabgrid/core';
import type { Window } from '@tabgrid/scheduler';
import type { Job } from './jobs/job.ts';
import type { Soon } from './work.ts';

/** Which of a bag's tasks a job asks for. */
export type Selection =
  /** With accepted work that rests on an attempt of this owner, which was leased by `until`. */
  | { readonly which: 'backed'; readonly owner: Owner; readonly until: number }
  | { readonly which: 'running' }
  /** Those with these indexes, and with `descendants` as many of theirs as the limit leaves room for. */
  | { readonly which: 'listed'; readonly indexes: readonly number[]; readonly descendants: boolean }
  /** Those that pass the test, of the indexes from `from` to just before `to`, in that order. */
  | { readonly which: 'range'; readonly from: number; readonly to: number; readonly test: Test };

export type Test =
  /** Waiting or running, with an attempt by this owner. */
  | { readonly is: 'tried'; readonly owner: Owner }
  /** With an attempt whose verdict is `wrong` or `outvoted`. */
  | { readonly is: 'blamed' }
  /** Done, with more than one result. */
  | { readonly is: 'compared' }
  /** Failed by itself, and not for a parent's sake. */
  | { readonly is: 'failed' }
  /** With an attempt that was resumed, is on a chain or holds a checkpoint. */
  | { readonly is: 'saved' }
  /** Waiting, running or failed, and no longer as it was submitted. */
  | { readonly is: 'begun' }
  /** Waiting or running. */
  | { readonly is: 'open' };

/**
 * One transaction. Loading a task loads every record that core can reach from it, and every load sees
 * what the transaction has changed so far.
 */
export interface Store extends Ledger {
  /** What `Ledger.recall` and `Ledger.announce` have gathered. The engine empties both. */
  readonly recalled: Set<Owner>;
  readonly news: News[];

  /** The attempts that these hosts hold, and their own that they name, in the order leased. */
  loadClaims(hosts: readonly Host[], named: readonly string[]): Soon<Claim[]>;
  /** Whether the attempt is in a bag that this transaction has to leave alone. */
  withholds(attemptId: string): boolean;
  withholdsAny(host: Host): boolean;
  /** These attempts have a core. A store may keep those that wait behind them in a cheaper form. */
  expectRunning(claims: readonly Claim[]): void;

  loadRunningBags(): Soon<Bag[]>;
  /** Those of the bags whose tasks this transaction may hand out now. */
  openBags(bags: readonly Bag[]): Soon<Bag[]>;
  /** At most `CROWD_SIZE` of the hosts present. */
  loadPresentHosts(): Soon<Iterable<Host>>;
  loadWindow(window: Window): Soon<Task[]>;

  /** The bags in which accepted work rests on this owner. */
  loadBagsRestingOn(owner: Owner): Soon<Bag[]>;
  /** It may return more than `limit`, where tasks are stored together. */
  loadPage(bag: Bag, selection: Selection, limit: number): Soon<Task[]>;
  addJob(bag: Bag, job: Job): void;
  /** The bag's stored jobs, oldest first. The owners that they name are loaded with them. */
  loadJobs(bag: Bag, limit: number): Soon<Job[]>;
  /** Removes a job that `loadJobs` returned. */
  removeJob(job: Job): void;
}
