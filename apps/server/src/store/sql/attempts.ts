import type { Attempt } from '@tabgrid/core';
import type { Query } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { statement } from '../../platform/database/driver.ts';
import { forRows } from '../../platform/database/given.ts';

export type AttemptKey = Pick<Attempt, 'id' | 'bagId'> & { readonly index: number };

export const findLeased = (hostIds: readonly number[]): Query =>
  statement(
    `select id, bag_id as "bagId", task_index as index from attempts
    where state = 'leased' and host_id = any($1::text::int[])`,
    listOf(hostIds),
  );

export const findNamed = (hostIds: readonly number[], ids: readonly string[]): Query =>
  statement(
    `select id, bag_id as "bagId", task_index as index from attempts
    where id = any($2::text::uuid[]) and host_id = any($1::text::int[])`,
    listOf(hostIds),
    listOf(ids),
  );

export const insertAttempts = forRows<Attempt>(
  (given) => `
  insert into attempts (
    id, bag_id, task_index, from_state, to_step, host_id, owner_id, network, ballot, start, witness,
    leased_at, expected_ms, due_at, state, started_at, advanced_at, ended_at, compute_ms, bill, step,
    progress, checkpoint, answer, trusted, incomparable, verdict, forfeit, credit, annulled,
    resumed_at, course, backing, is_hit)
  select * from ${given(`id uuid, bag_id int, task_index int, from_state text, to_step float8,
    host_id int, owner_id int, network text, ballot int, start json, witness bool, leased_at float8,
    expected_ms float8, due_at float8, state text, started_at float8, advanced_at float8,
    ended_at float8, compute_ms float8, bill json, step float8, progress float8, checkpoint json,
    answer int, trusted bool, incomparable bool, verdict text, forfeit float8, credit float8,
    annulled bool, resumed_at float8, course json, backing text, is_hit bool`)}`,
);

export const saveAttempts = forRows<Attempt>(
  (given) => `
  update attempts set
    owner_id = given.owner_id, start = given.start, due_at = given.due_at, state = given.state,
    started_at = given.started_at, advanced_at = given.advanced_at, ended_at = given.ended_at,
    compute_ms = given.compute_ms, bill = given.bill, step = given.step, progress = given.progress,
    checkpoint = given.checkpoint, answer = given.answer, trusted = given.trusted,
    incomparable = given.incomparable, verdict = given.verdict, forfeit = given.forfeit,
    credit = given.credit, annulled = given.annulled, resumed_at = given.resumed_at,
    course = given.course, backing = given.backing, is_hit = given.is_hit
  from ${given(`id uuid, owner_id int, start json, due_at float8, state text, started_at float8,
    advanced_at float8, ended_at float8, compute_ms float8, bill json, step float8, progress float8,
    checkpoint json, answer int, trusted bool, incomparable bool, verdict text, forfeit float8,
    credit float8, annulled bool, resumed_at float8, course json, backing text, is_hit bool`)}
  where attempts.id = given.id`,
);

export const removeCheckpoints = forRows<{ id: string }>(
  (given) =>
    `delete from checkpoint_files using ${given('id uuid')} where checkpoint_files.id = given.id`,
);
