import type { Query } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { statement } from '../../platform/database/driver.ts';
import { forRows } from '../../platform/database/given.ts';
import type { reports } from '../schema/schema.ts';

/** An output of more than `mostBytes` comes as null. */
export const readSmallOutputs = (attemptIds: readonly string[], mostBytes: number): Query =>
  statement(
    `select attempt_id as id, files, case when octet_length(output) <= $2::int then output end as output
    from reports where attempt_id = any($1::text::uuid[])`,
    listOf(attemptIds),
    mostBytes,
  );

export const insertReports = forRows<typeof reports.$inferInsert>(
  (given) => `
  insert into reports (attempt_id, output, files, error, log)
  select * from ${given('attempt_id uuid, output text, files json, error json, log json')}`,
);
