// Transactions on the ledger are of two kinds. Those for hosts share one lock, and run side by side.
// They lock in this order: their hosts, those hosts' queues, serial bags, tasks, and at the very end
// owners, bags and projects. All other transactions hold that one lock alone, and each is short.
import type { Bag } from '@tabgrid/core';
import { policyNamed } from '@tabgrid/scheduler';
import type { Query } from 'drizzle-orm';
import { listOf } from '../platform/database/bulk.ts';
import { statement } from '../platform/database/driver.ts';

const LEDGER_LOCK = 0x7461_6201;
const BAG_LOCKS = 0x7461_6220;
const NETWORK_LOCKS = 0x7461_6221;

/**
 * The queues' indexes fill with dead rows as a bag drains. An index scan marks those and skips them
 * from then on, where a bitmap scan would visit them all again each time.
 */
const SETTINGS = `set_config('enable_bitmapscan', 'off', true),
  set_config('idle_in_transaction_session_timeout',
    coalesce(current_setting('tabgrid.silence', true), '0'), true)`;

export const LOCK_ALONE = statement(`select pg_advisory_xact_lock(${LEDGER_LOCK}), ${SETTINGS}`);

/**
 * A sync finds every row by a key, however the tables looked when they were last analysed. Only a
 * nested loop locks the rows that it updates in the order that they were given.
 */
export const LOCK_SHARED = statement(
  `select pg_advisory_xact_lock_shared(${LEDGER_LOCK}), ${SETTINGS},
  set_config('enable_seqscan', 'off', true), set_config('enable_hashjoin', 'off', true),
  set_config('enable_mergejoin', 'off', true)`,
);

/** A budget, a graph or a plan is one whole, so the syncs that touch such a bag take turns. */
export function isSerial(bag: Pick<Bag, 'policy' | 'isWorkflow' | 'budgetNanos'>): boolean {
  const { plannedOnly, backups } = policyNamed(bag.policy);
  return bag.isWorkflow || bag.budgetNanos !== null || Boolean(plannedOnly || backups);
}

export const lockBags = (ids: readonly number[]): Query =>
  statement(
    `select pg_advisory_xact_lock(${BAG_LOCKS}, id) from unnest($1::text::int[]) as id`,
    listOf(ids.toSorted((a, b) => a - b)),
  );

/** For a transaction that already holds tasks, and so must not wait. Returns the ids that it got. */
export const tryLockBags = (ids: readonly number[]): Query =>
  statement(
    `select id from unnest($1::text::int[]) as id where pg_try_advisory_xact_lock(${BAG_LOCKS}, id)`,
    listOf(ids),
  );

/** The hosts of one network share a limit on their uploads, so they take turns to claim a part of it. */
export const lockNetwork = (network: string): Query =>
  statement(`select pg_advisory_xact_lock(${NETWORK_LOCKS}, hashtext($1::text))`, network);

/** Thrown by a transaction beside others, when it finds that it has to run again alone. */
export class MustRunAlone extends Error {}
