// Times are milliseconds since the epoch, as in core. After a change here, run
// `pnpm -F @tabgrid/server exec drizzle-kit generate`; a released migration is never edited.
import type {
  Abilities,
  Attempt,
  AttemptState,
  Bag,
  BagState,
  Bill,
  CacheNews,
  Chain,
  Checkpoint,
  ClockRun,
  Course,
  Equipment,
  Forecast,
  GraphNode,
  KeptApp,
  PeerPolicy,
  PolicyMemory,
  Recipe,
  Report,
  Role,
  SizedFile,
  Task,
  TaskError,
  TaskState,
  Verdict,
} from '@tabgrid/core';
import type { Job } from '@tabgrid/engine';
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
import { users } from './account-schema.ts';

export * from './account-schema.ts';

/** JSON kept as text: jsonb and plain text both refuse NUL and lone surrogates, which users send. */
const jsonText = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored),
});

/** A count that only grows would outgrow 32 bits. Both drivers read this as a number, exact to 2^53. */
const counter = doublePrecision;

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export interface AppHashes {
  appHash: string;
  sourceMapHash: string | null;
  comparatorHash: string | null;
}

/** Where two results of a task differed. */
export interface Conflict {
  index: number;
  text: string;
  path?: string;
}

/** What a bag was made from, where that is more than its rows and its app. */
export interface Origin {
  /** The axes that gave all of its rows. */
  grid?: string[];
  /** It runs an archive again. The hash is that of the archive's results. */
  expected?: { hash: string; version: string; mendedRows: number };
}

export const projects = pgTable('projects', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  description: text().notNull().default(''),
  findings: text().notNull().default(''),
  runBy: text().notNull().default(''),
  /** The origins that may frame its embed. */
  embedSites: jsonText().$type<string[]>().notNull().default(sql`'[]'`),
  tickets: doublePrecision().notNull(),
  leadMs: doublePrecision().notNull(),
  createdAt: doublePrecision().notNull(),
});

/** What volunteers did for a project's bags that have been cleared away. */
export const clearedWork = pgTable('cleared_work', {
  projectId: integer()
    .primaryKey()
    .references(() => projects.id, { onDelete: 'cascade' }),
  tasksDone: doublePrecision().notNull(),
  computeMs: doublePrecision().notNull(),
});

export const bags = pgTable(
  'bags',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    tickets: doublePrecision().notNull(),
    leadMs: doublePrecision().notNull(),
    computeMs: doublePrecision().notNull(),
    name: text().notNull(),
    appHash: text().notNull(),
    sourceMapHash: text(),
    comparatorHash: text(),
    /** The app of its last task, where that reduces the outputs of all the others. */
    reducer: jsonText().$type<AppHashes>(),
    files: jsonText().$type<readonly SizedFile[]>().notNull(),
    /** What more rows, or a clone's new app, would be read and built with. */
    recipe: jsonText().$type<Recipe>().notNull(),
    hasTaskFiles: boolean().notNull(),
    isWorkflow: boolean().notNull(),
    requires: jsonText().$type<Equipment>().notNull(),
    atHome: boolean().notNull(),
    policy: text().notNull(),
    verify: text().notNull(),
    tolerance: doublePrecision().notNull(),
    errorTarget: doublePrecision().notNull(),
    timeoutMs: doublePrecision().notNull(),
    mostComputeMs: doublePrecision(),
    deadlineAt: doublePrecision(),
    ignore: jsonText().$type<readonly string[]>().notNull().default(sql`'[]'`),
    seed: integer().notNull(),
    clock: jsonText().$type<readonly ClockRun[]>().notNull().default(sql`'[]'`),
    /** How many rows its clock has seconds for. */
    clockRows: integer().notNull().default(0),
    createdAt: doublePrecision().notNull(),
    /** Nobody sees a bag while its tasks are being inserted, or once they are being cleared away. */
    phase: text().$type<'loading' | 'ready' | 'clearing'>().notNull().default('ready'),
    /** While it is loading, when its loader last showed life. */
    loadingAt: doublePrecision(),
    /** Set for the week in which a deleted bag can be brought back. Nothing else of it changes. */
    deletedAt: doublePrecision(),
    state: text().$type<BagState>().notNull(),
    total: integer().notNull(),
    totalCost: doublePrecision().notNull(),
    /** What the limits `bagInputBytes` and `bagResultBytes` count. */
    inputBytes: doublePrecision().notNull().default(0),
    returnedBytes: doublePrecision().notNull().default(0),
    tried: integer().notNull(),
    blocked: integer().notNull(),
    running: integer().notNull(),
    done: integer().notNull(),
    failed: integer().notNull(),
    recalled: counter().notNull(),
    changed: integer().notNull(),
    repeatable: boolean().notNull(),
    hasLongTasks: boolean().notNull().default(false),
    hasWithdrawn: boolean().notNull().default(false),
    /** `history` covers all of its life. Earlier releases kept none. */
    hasHistory: boolean().notNull().default(false),
    mendedAt: doublePrecision(),
    hit: integer(),
    origin: jsonText().$type<Origin>().notNull().default(sql`'{}'`),
    segments: text().$type<NonNullable<Bag['segments']>>(),
    resuming: text().$type<NonNullable<Bag['resuming']>>(),
    recallCause: text().$type<NonNullable<Bag['recallCause']>>(),
    refereeMs: doublePrecision().notNull().default(0),
    repeatsOwed: integer().notNull().default(0),
    unrepeatable: text().$type<NonNullable<Bag['unrepeatable']>>(),
    openJobs: integer().notNull().default(0),
    /** The latest, or the one that showed the app to be unrepeatable. */
    conflict: jsonText().$type<Conflict>(),
    budgetNanos: doublePrecision(),
    spentNanos: doublePrecision().notNull(),
    reservedNanos: doublePrecision().notNull(),
    finishedCost: doublePrecision().notNull(),
    finishedAt: doublePrecision(),
    unitMs: doublePrecision(),
    timedResults: counter().notNull(),
    timedCost: doublePrecision().notNull(),
    unitErrorMs: doublePrecision(),
    forecast: jsonText().$type<Forecast>(),
    finishedCosts: jsonText().$type<number[]>().notNull().default(sql`'[]'`),
  },
  (bag) => [index('bags_running').on(bag.id).where(sql`state = 'running'`)],
);

/** Each app that a bag has had, with its source. A bag's own row has the hashes of the latest. */
export const bagApps = pgTable(
  'bag_apps',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    bagId: integer()
      .notNull()
      .references(() => bags.id, { onDelete: 'cascade' }),
    role: text().$type<'app' | 'reduce'>().notNull(),
    /** It ran the attempts that were leased after this time. */
    since: doublePrecision().notNull(),
    app: jsonText().$type<KeptApp>().notNull(),
  },
  (app) => [index('bag_apps_of_bag').on(app.bagId)],
);

export const webhooks = pgTable('webhooks', {
  projectId: integer()
    .primaryKey()
    .references(() => projects.id, { onDelete: 'cascade' }),
  url: text().notNull(),
  stallMinutes: doublePrecision().notNull(),
  /** The administrator set it, so it may lead to a private address. */
  mayBePrivate: boolean().notNull(),
  /** No process sends before this time. A process that sends moves it on first. */
  dueAt: doublePrecision().notNull(),
  failures: integer().notNull(),
  fault: text(),
});

/** What a project's webhook has been told of a bag. */
export const bagAlerts = pgTable('bag_alerts', {
  bagId: integer()
    .primaryKey()
    .references(() => bags.id, { onDelete: 'cascade' }),
  finishedAt: doublePrecision(),
  recalled: counter().notNull(),
  /** A sum that grows with any progress, and when it was first seen at this value. */
  mark: doublePrecision().notNull(),
  markedAt: doublePrecision().notNull(),
  stalled: boolean().notNull(),
});

export const policyMemories = pgTable('policy_memories', {
  bagId: integer()
    .primaryKey()
    .references(() => bags.id, { onDelete: 'cascade' }),
  memory: jsonText().$type<PolicyMemory>().notNull(),
});

/** What is left of the work that was too long for one transaction. A bag's jobs run oldest first. */
export const jobs = pgTable(
  'jobs',
  {
    bagId: integer()
      .notNull()
      .references(() => bags.id, { onDelete: 'cascade' }),
    place: counter().notNull(),
    job: jsonText().$type<Job>().notNull(),
  },
  (job) => [primaryKey({ columns: [job.bagId, job.place] })],
);

export const tasks = pgTable(
  'tasks',
  {
    bagId: integer().notNull(),
    index: integer().notNull(),
    /** JSON text. */
    input: text().notNull(),
    cost: doublePrecision().notNull(),
    traits: integer().notNull().default(0),
    files: jsonText().$type<readonly SizedFile[]>(),
    /** In a workflow: its id, its parents by index, and the most ancestors that it has in a line. */
    name: jsonText().$type<string>(),
    parents: jsonText().$type<readonly number[]>(),
    stage: integer(),
    critical: boolean(),
    node: jsonText().$type<GraphNode>(),
    unmetParents: integer().notNull().default(0),
    failedParents: integer().notNull().default(0),
    /** Its place in the queue: by the policy's rank, then by turn. */
    rank: doublePrecision().notNull(),
    turn: integer().notNull(),
    state: text().$type<TaskState>().notNull().default('waiting'),
    /** 0 until its state is first written. Until then it is blocked, in `offers` or in `queues`. */
    stateSince: doublePrecision().notNull().default(0),
    decidedBy: uuid(),
    audited: boolean().notNull().default(false),
    sampled: boolean().notNull().default(false),
    chain: jsonText().$type<Chain>(),
    doubted: uuid(),
    /** Set to its accepted result's owner while it is done, wholly or in part, on one owner's word. */
    uncheckedBy: integer(),
    revision: text().$type<NonNullable<Task['revision']>>(),
    reservedFor: integer(),
    reservedUntil: doublePrecision(),
  },
  (task) => [
    primaryKey({ columns: [task.bagId, task.index] }),
    // No other index gives this order, so the planner keeps to this one as a bag drains.
    index('tasks_returned')
      .on(task.bagId, task.rank, task.turn)
      .where(sql`state = 'waiting' and state_since > 0`),
    index('tasks_running').on(task.bagId, task.rank, task.turn).where(sql`state = 'running'`),
    index('tasks_blocked').on(task.bagId, task.rank, task.turn).where(sql`state = 'blocked'`),
    index('tasks_changed').on(task.bagId, task.index).where(sql`revision = 'changed'`),
    index('tasks_failed').on(task.bagId, task.index).where(sql`state = 'failed'`),
    index('tasks_done').on(task.bagId, task.index).where(sql`state = 'done'`),
  ],
);

/**
 * The waiting tasks that have never been leased, in the order that they go out. A lease deletes its
 * row here, which costs far less than changing the task's. They are apart from the returned tasks so
 * that those which wait for another volunteer never hide them.
 */
export const offers = pgTable(
  'offers',
  {
    bagId: integer().notNull(),
    turn: integer().notNull(),
    rank: doublePrecision().notNull(),
    index: integer().notNull(),
  },
  (offer) => [primaryKey({ columns: [offer.bagId, offer.rank, offer.turn, offer.index] })],
);

/**
 * The first attempts of tasks that wait behind a host's cores. Such an attempt has no row of its own,
 * and its task's row still says `waiting`, until something is heard of it. See `store/queues.ts`.
 */
export const queues = pgTable(
  'queues',
  {
    hostId: integer().notNull(),
    bagId: integer().notNull(),
    indexes: integer().array().notNull(),
    /** When the last of them is expected to end. */
    dueAt: doublePrecision().notNull(),
    /** JSON text. */
    entries: text().notNull(),
  },
  (queue) => [
    primaryKey({ columns: [queue.hostId, queue.bagId] }),
    index('queues_of_bag').on(queue.bagId),
  ],
);

/** The seconds at which some task's clock starts. They outlive their bags, whose results may too. */
export const clockSpans = pgTable('clock_spans', {
  start: doublePrecision().primaryKey(),
  end: doublePrecision().notNull(),
});

/** Rows that are promised to a bag, and are still moving to it from a hidden one. */
export const extensions = pgTable('extensions', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  bagId: integer().notNull(),
  stageId: integer()
    .notNull()
    .references(() => bags.id, { onDelete: 'cascade' }),
  rows: integer().notNull(),
  moved: integer().notNull(),
});

export const attempts = pgTable(
  'attempts',
  {
    /** A UUIDv7. The ids of one task, and those that one host holds, sort in the order leased. */
    id: uuid().primaryKey(),
    bagId: integer().notNull(),
    taskIndex: integer().notNull(),
    /** The stretch of work that it was leased. Both are null for a whole task. */
    fromState: text(),
    toStep: doublePrecision(),
    hostId: integer().notNull(),
    ownerId: integer().notNull(),
    network: text().notNull(),
    ballot: integer().notNull(),
    start: jsonText().$type<Checkpoint>(),
    resumedAt: doublePrecision().notNull().default(0),
    course: jsonText().$type<Course>(),
    backing: text().$type<NonNullable<Attempt['backing']>>(),
    witness: boolean().notNull().default(false),
    leasedAt: doublePrecision().notNull(),
    expectedMs: doublePrecision().notNull(),
    dueAt: doublePrecision().notNull(),
    state: text().$type<AttemptState>().notNull(),
    startedAt: doublePrecision(),
    advancedAt: doublePrecision(),
    endedAt: doublePrecision(),
    computeMs: doublePrecision().notNull(),
    bill: jsonText().$type<Bill>(),
    step: doublePrecision().notNull(),
    progress: doublePrecision(),
    checkpoint: jsonText().$type<Checkpoint>(),
    answer: integer(),
    trusted: boolean().notNull(),
    incomparable: boolean().notNull(),
    isHit: boolean().notNull().default(false),
    verdict: text().$type<Verdict>(),
    forfeit: counter().notNull().default(0),
    credit: doublePrecision().notNull(),
    annulled: boolean().notNull(),
  },
  (attempt) => [
    index('attempts_of_task').on(attempt.bagId, attempt.taskIndex),
    index('attempts_leased').on(attempt.hostId).where(sql`state = 'leased'`),
    index('attempts_leased_in_bag').on(attempt.bagId).where(sql`state = 'leased'`),
    index('attempts_backing')
      .on(attempt.ownerId, attempt.bagId, attempt.taskIndex)
      .where(sql`backing = 'live'`),
    index('attempts_wrong').on(attempt.hostId).where(sql`verdict in ('wrong', 'outvoted')`),
    // For the timeline. Being partial, it is written once an attempt, and no sync's query can use it.
    index('attempts_ended')
      .on(attempt.bagId, attempt.endedAt, attempt.id)
      .where(sql`ended_at is not null`),
  ],
);

/** Ended tasks: in each block of indexes now, and in each step of time since the bag was made. */
export const tallies = pgTable(
  'tallies',
  {
    bagId: integer()
      .notNull()
      .references(() => bags.id, { onDelete: 'cascade' }),
    axis: text().$type<'index' | 'time'>().notNull(),
    /** An index, or seconds. */
    start: integer().notNull(),
    done: integer().notNull(),
    failed: integer().notNull(),
    cost: doublePrecision().notNull(),
  },
  (tally) => [primaryKey({ columns: [tally.bagId, tally.axis, tally.start] })],
);

/** What hosts sent, apart from the attempts so that dispatch never reads or rewrites it. */
export const reports = pgTable('reports', {
  attemptId: uuid().primaryKey(),
  /** JSON text. */
  output: text(),
  /** In the order of their names. */
  files: jsonText().$type<SizedFile[]>(),
  error: jsonText().$type<TaskError>(),
  log: jsonText().$type<string>(),
});

/** The file of each checkpoint that an attempt or a task's chain holds. */
export const checkpoints = pgTable(
  'checkpoint_files',
  { id: uuid().primaryKey(), hash: text().notNull() },
  (checkpoint) => [index('checkpoint_files_by_hash').on(checkpoint.hash)],
);

/** Where version 1 kept checkpoints. A server moves them to the file store when it starts. */
export const unmovedCheckpoints = pgTable('checkpoints', {
  id: uuid().primaryKey(),
  bytes: bytea().notNull(),
});

/** Every file whose bytes are in the storage, or may be. */
export const files = pgTable(
  'files',
  {
    hash: text().primaryKey(),
    sizeBytes: doublePrecision().notNull(),
    /** False while it is being written, and once the collector has struck it off. */
    stored: boolean().notNull(),
    touchedAt: doublePrecision().notNull(),
    /** It has only ever been a checkpoint, so it goes as soon as no attempt holds it. */
    transient: boolean().notNull().default(false),
    /** The storage was found not to have it, or not all of it. */
    lost: boolean().notNull().default(false),
  },
  (file) => [
    index('files_transient').on(file.hash).where(sql`transient`),
    index('files_lost').on(file.hash).where(sql`lost`),
  ],
);

/** The creating requests that came with an `Idempotency-Key`, and have been carried out. */
export const requestKeys = pgTable('request_keys', {
  /** A hash of the caller and the key. */
  id: text().primaryKey(),
  /** The request's hash and its outcome, encrypted with the key. */
  sealed: text().notNull(),
  createdAt: doublePrecision().notNull(),
});

/** A file is kept while a bag has it as its app, as data or as a result. */
export const fileUses = pgTable(
  'file_uses',
  {
    hash: text().notNull(),
    bagId: integer()
      .notNull()
      .references(() => bags.id, { onDelete: 'cascade' }),
  },
  (use) => [primaryKey({ columns: [use.hash, use.bagId] })],
);

/** The result files that attempts have announced, until their reports come. */
export const uploads = pgTable(
  'uploads',
  {
    attemptId: uuid().notNull(),
    hash: text().notNull(),
    sizeBytes: doublePrecision().notNull(),
    arrived: boolean().notNull(),
    announcedAt: doublePrecision().notNull(),
    hostId: integer().notNull().default(0),
    network: text().notNull().default(''),
  },
  (upload) => [
    primaryKey({ columns: [upload.attemptId, upload.hash] }),
    index('uploads_of_host').on(upload.hostId),
    index('uploads_of_network').on(upload.network),
  ],
);

/** The largest checkpoint that a stranger has sent for each attempt, unless that was a small one. */
export const checkpointSizes = pgTable(
  'checkpoint_sizes',
  {
    attemptId: uuid().primaryKey(),
    hostId: integer().notNull(),
    network: text().notNull(),
    sizeBytes: doublePrecision().notNull(),
  },
  (size) => [
    index('checkpoint_sizes_of_host').on(size.hostId),
    index('checkpoint_sizes_of_network').on(size.network),
  ],
);

/** rate-limiter-flexible reads and writes this table, and expects these columns in this order. */
export const rateCounts = pgTable('rate_counts', {
  key: text().primaryKey(),
  points: doublePrecision().notNull(),
  expire: doublePrecision(),
});

/** The pools other than the visitors'. */
export const pools = pgTable('pools', {
  name: text().primaryKey(),
  price: doublePrecision().notNull(),
});

export const owners = pgTable('owners', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  createdAt: doublePrecision().notNull(),
  passes: counter().notNull(),
  strikes: counter().notNull(),
  checksOwed: integer().notNull(),
  tied: boolean().notNull().default(false),
  unchecked: counter().notNull(),
  credit: doublePrecision().notNull(),
  pastCredit: doublePrecision().notNull(),
  acceptedMs: doublePrecision().notNull(),
  recentCredit: doublePrecision().notNull(),
  recentAt: doublePrecision().notNull(),
  banned: boolean().notNull(),
  formerIds: jsonText().$type<readonly number[]>().notNull(),
});

/** What an owner has chosen, apart from the owners so that dispatch never reads it. */
export const profiles = pgTable(
  'profiles',
  {
    ownerId: integer()
      .primaryKey()
      .references(() => owners.id, { onDelete: 'cascade' }),
    name: text(),
    /** A team is the owners that share a key, and lasts as long as any does. */
    team: text(),
    teamKey: text(),
    devices: integer().notNull().default(1),
    linkCodeHash: text().unique(),
    linkCodeUntil: doublePrecision(),
  },
  (profile) => [index('profiles_of_team').on(profile.teamKey)],
);

export const hosts = pgTable(
  'hosts',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    ownerId: integer()
      .notNull()
      .references(() => owners.id),
    guest: boolean().notNull(),
    referee: boolean().notNull().default(false),
    tokenHash: text().notNull().unique(),
    /** Its browser cannot keep the token, and so could never ask to be forgotten. */
    transient: boolean().notNull().default(false),
    label: text().notNull(),
    cores: integer().notNull(),
    abilities: jsonText().$type<Abilities>().notNull(),
    pool: text().notNull(),
    price: doublePrecision().notNull(),
    network: text().notNull(),
    trusted: boolean().notNull(),
    trustedIn: jsonText().$type<readonly number[]>().notNull(),
    vouched: boolean().notNull(),
    vouchedIn: jsonText().$type<readonly number[]>().notNull(),
    leaseUntil: doublePrecision(),
    leaving: boolean().notNull(),
    seenAt: doublePrecision().notNull(),
    held: integer().notNull(),
    freeAt: jsonText().$type<number[]>().notNull(),
    maxHeld: integer().notNull(),
    cache: jsonText().$type<CacheNews>(),
    errorsInRow: integer().notNull(),
    backoffUntil: doublePrecision().notNull(),
    giveBacks: integer().notNull().default(0),
    benchmark: doublePrecision().notNull(),
    slowness: doublePrecision().notNull(),
    results: counter().notNull(),
    failures: counter().notNull(),
    delayTasks: doublePrecision().notNull(),
    failedTasks: doublePrecision().notNull(),
  },
  (host) => [
    index('hosts_of_owner').on(host.ownerId),
    index('hosts_present').on(host.leaseUntil).where(sql`lease_until is not null`),
  ],
);

/** What held of a host, an owner, a bag or a project until it changed. See `store/history.ts`. */
export const history = pgTable(
  'history',
  {
    subject: text().$type<'host' | 'owner' | 'bag' | 'project'>().notNull(),
    subjectId: integer().notNull(),
    until: doublePrecision().notNull(),
    facts: jsonText(),
  },
  (row) => [primaryKey({ columns: [row.subject, row.subjectId, row.until] })],
);

export const peers = pgTable('peers', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  name: text().notNull().unique(),
  url: text().notNull().unique(),
  /** Of the key that it shows here. */
  keyHash: text().notNull().unique(),
  /** The key that this server shows there, which has to be kept as it is. */
  key: text(),
  /** The one owner of all the hosts that it lends. */
  ownerId: integer()
    .notNull()
    .references(() => owners.id),
  policy: text().$type<PeerPolicy>().notNull(),
  trialMs: doublePrecision().notNull(),
  receivedMs: doublePrecision().notNull(),
  givenMs: doublePrecision().notNull(),
  balanceMs: doublePrecision().notNull(),
  deliveredMs: doublePrecision().notNull().default(0),
});

/** Peers' attempts that this server's hosts hold, or have reported and the peer has yet to hear. */
export const loans = pgTable(
  'loans',
  {
    hostId: integer().notNull(),
    attemptId: uuid().notNull(),
    peerId: integer()
      .notNull()
      .references(() => peers.id, { onDelete: 'cascade' }),
    /** The files that the attempt reads. */
    hashes: jsonText().$type<string[]>().notNull(),
    report: jsonText().$type<Report>(),
    /** When it was leased, and then when it was reported. */
    changedAt: doublePrecision().notNull(),
  },
  (loan) => [primaryKey({ columns: [loan.hostId, loan.attemptId] })],
);

/** The administrator's sign-in codes and browser sessions, by hash. */
export const passes = pgTable('passes', {
  hash: text().primaryKey(),
  kind: text().$type<'sign-in' | 'session'>().notNull(),
  expiresAt: doublePrecision().notNull(),
});

export const memberships = pgTable(
  'memberships',
  {
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    role: text().$type<Role>().notNull(),
    joinedAt: doublePrecision().notNull(),
  },
  (membership) => [primaryKey({ columns: [membership.userId, membership.projectId] })],
);

/** Who granted each entry of a host's `vouchedIn`. The first release kept no such record. */
export const vouches = pgTable(
  'vouches',
  {
    hostId: integer()
      .notNull()
      .references(() => hosts.id),
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    /** Null for the administrator. */
    grantedBy: text().references(() => users.id, { onDelete: 'cascade' }),
  },
  (vouch) => [primaryKey({ columns: [vouch.projectId, vouch.hostId] })],
);

/** Links that work once: invitations and, with no project, resets of a password. */
export const accountLinks = pgTable('account_links', {
  hash: text().primaryKey(),
  email: text().notNull(),
  projectId: integer().references(() => projects.id),
  role: text().$type<Role>(),
  /** Null for the administrator. */
  issuedBy: text().references(() => users.id, { onDelete: 'cascade' }),
  expiresAt: doublePrecision().notNull(),
});

/** Who has shown that they have a file's bytes, and not only its hash. */
export const fileSenders = pgTable(
  'file_senders',
  {
    hash: text()
      .notNull()
      .references(() => files.hash, { onDelete: 'cascade' }),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
  },
  (sender) => [primaryKey({ columns: [sender.hash, sender.userId] })],
);
