// Times are milliseconds since the epoch, as in core. After a change here, run
// `pnpm -F @tabgrid/server exec drizzle-kit generate`; a released migration is never edited.
import type { AttemptState, BagState, FileRef, Round, TaskError, TaskState } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';

/** JSON kept as text: jsonb and plain text both refuse NUL and lone surrogates, which users send. */
const jsonText = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored),
});

export const bags = pgTable('bags', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  name: text().notNull(),
  appHash: text().notNull(),
  sourceMapHash: text().notNull(),
  files: jsonText().$type<FileRef[]>().notNull(),
  policy: text().notNull(),
  verify: text().notNull(),
  tolerance: doublePrecision().notNull(),
  seed: integer().notNull(),
  createdAt: doublePrecision().notNull(),
  /** While its tasks are being inserted, when the last ones were. Nobody sees such a bag. */
  loadingAt: doublePrecision(),
  state: text().$type<BagState>().notNull(),
  total: integer().notNull(),
  totalCost: doublePrecision().notNull(),
  running: integer().notNull(),
  done: integer().notNull(),
  failed: integer().notNull(),
  finishedCost: doublePrecision().notNull(),
  finishedAt: doublePrecision(),
  unitMs: doublePrecision(),
  timedResults: integer().notNull(),
  timedCost: doublePrecision().notNull(),
  round: jsonText().$type<Round>(),
});

export const tasks = pgTable(
  'tasks',
  {
    bagId: integer().notNull(),
    index: integer().notNull(),
    /** JSON text. */
    input: text().notNull(),
    cost: doublePrecision().notNull(),
    rank: doublePrecision().notNull(),
    state: text().$type<TaskState>().notNull().default('waiting'),
    stateSince: doublePrecision().notNull().default(0),
    decidedBy: uuid(),
    reservedFor: integer(),
    reservedUntil: doublePrecision(),
  },
  (task) => [
    primaryKey({ columns: [task.bagId, task.index] }),
    // The queue. No other index gives this order, so the planner keeps to it as the bag drains.
    index('tasks_waiting').on(task.bagId, task.rank, task.index).where(sql`state = 'waiting'`),
    index('tasks_running').on(task.bagId, task.rank, task.index).where(sql`state = 'running'`),
    index('tasks_failed').on(task.bagId, task.index).where(sql`state = 'failed'`),
  ],
);

export const attempts = pgTable(
  'attempts',
  {
    /** A UUIDv7, so ids sort in the order leased. */
    id: uuid().primaryKey(),
    bagId: integer().notNull(),
    taskIndex: integer().notNull(),
    hostId: integer().notNull(),
    ownerId: integer().notNull(),
    leasedAt: doublePrecision().notNull(),
    expectedMs: doublePrecision().notNull(),
    state: text().$type<AttemptState>().notNull(),
    startedAt: doublePrecision(),
    advancedAt: doublePrecision(),
    endedAt: doublePrecision(),
    computeMs: doublePrecision().notNull(),
    step: doublePrecision().notNull(),
    progress: doublePrecision(),
    annulled: boolean().notNull(),
  },
  (attempt) => [
    index('attempts_of_task').on(attempt.bagId, attempt.taskIndex),
    index('attempts_leased').on(attempt.hostId).where(sql`state = 'leased'`),
  ],
);

/** What hosts sent, apart from the attempts so that dispatch never reads or rewrites it. */
export const reports = pgTable('reports', {
  attemptId: uuid().primaryKey(),
  /** JSON text. */
  output: text(),
  error: jsonText().$type<TaskError>(),
  log: jsonText().$type<string>(),
});

export const owners = pgTable('owners', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  createdAt: doublePrecision().notNull(),
});

export const hosts = pgTable(
  'hosts',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    ownerId: integer()
      .notNull()
      .references(() => owners.id),
    tokenHash: text().notNull().unique(),
    label: text().notNull(),
    cores: integer().notNull(),
    leaseUntil: doublePrecision(),
    leaving: boolean().notNull(),
    seenAt: doublePrecision().notNull(),
    held: integer().notNull(),
    freeAt: jsonText().$type<number[]>().notNull(),
    benchmark: doublePrecision().notNull(),
    slowness: doublePrecision().notNull(),
    results: integer().notNull(),
    failures: integer().notNull(),
    delayTasks: doublePrecision().notNull(),
    failedTasks: doublePrecision().notNull(),
  },
  (host) => [index('hosts_present').on(host.leaseUntil).where(sql`lease_until is not null`)],
);

/** Sign-in codes and browser sessions, by hash. */
export const passes = pgTable('passes', {
  hash: text().primaryKey(),
  kind: text().$type<'sign-in' | 'session'>().notNull(),
  expiresAt: doublePrecision().notNull(),
});
