// A bag summed up, in replies whose size and cost do not grow with the bag.
import { z } from 'zod';
import { Hash, KnownEquipment, SizedFile } from './common.ts';
import { AttemptRole, AttemptState, Verdict, Verification } from './scientist.ts';

/** Each cell is `tasksPerCell` neighbouring tasks. Those that it does not count are waiting. */
export const TaskMap = z.object({
  from: z.int(),
  to: z.int(),
  tasksPerCell: z.int(),
  done: z.array(z.int()),
  running: z.array(z.int()),
  failed: z.array(z.int()),
});
export type TaskMap = z.infer<typeof TaskMap>;

/** How many tasks ended in each interval of `stepSeconds`. Empty until a task has ended. */
export const Throughput = z.object({
  from: z.string(),
  stepSeconds: z.int(),
  done: z.array(z.int()),
  failed: z.array(z.int()),
});
export type Throughput = z.infer<typeof Throughput>;

/** Times are milliseconds since the epoch. */
export const Timeline = z.object({
  hosts: z.array(z.object({ id: z.int(), label: z.string(), cores: z.int() })),
  spans: z.array(
    z.object({
      index: z.int(),
      hostId: z.int(),
      start: z.number(),
      end: z.number(),
      state: AttemptState,
      verdict: Verdict.nullable(),
      role: AttemptRole,
      /** The host whose checkpoint it was handed, and when that host last had the task. */
      handedBy: z.object({ hostId: z.int(), at: z.number() }).nullable(),
    }),
  ),
  /** The `before` that gives the attempts before these, if there are any. */
  earlier: z.string().nullable(),
});
export type Timeline = z.infer<typeof Timeline>;

export const Cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type Cell = z.infer<typeof Cell>;

/** `index`, `input.n`, `output.stats.mean`, or `output` for one that is not an object. */
export const ColumnName = z.string().min(1).max(1000);

export const RowFilter = z.strictObject({
  column: ColumnName,
  is: z.enum(['=', '!=', '<', '<=', '>', '>=', 'contains']),
  value: z.string().max(1000),
});
export type RowFilter = z.infer<typeof RowFilter>;

/** Where a row stands in a sorted table. */
export const RowPlace = z.object({ key: Cell, index: z.int32().min(0) });
export type RowPlace = z.infer<typeof RowPlace>;

/** Long text is cut, and so is a wide row: `omitted` counts the cells left out. */
export const TableRow = RowPlace.extend({
  cells: z.record(z.string(), Cell),
  omitted: z.int(),
  /** How many files the task returned, if any. */
  files: z.int().optional(),
});
export type TableRow = z.infer<typeof TableRow>;

/** A request reads one stretch of the bag. Unless `next` is null, ask again with it as `from`. */
const stretch = { read: z.int(), next: z.int().nullable() };

export const TableStretch = z.object({ rows: z.array(TableRow), matched: z.int(), ...stretch });
export type TableStretch = z.infer<typeof TableStretch>;

export const Points = z.object({
  /** Each is a task's index, and then its cells in the columns asked for. */
  points: z.array(z.array(Cell)),
  /** How many results the points were drawn from, and how many pass the filters. */
  read: z.int(),
  of: z.int(),
});
export type Points = z.infer<typeof Points>;

/** Failed tasks whose messages are the same but for their numbers. */
export const FailureGroup = z.object({
  key: z.string(),
  /** `parent`: they never ran, and run again only with the task that they come after. */
  cause: z.enum(['error', 'disagreement', 'parent', 'withdrawn']),
  /** The message of the group's first task. */
  message: z.string(),
  count: z.int(),
  /** The indexes of the group's first few tasks. */
  indexes: z.array(z.int()),
});
export type FailureGroup = z.infer<typeof FailureGroup>;

export const FailureStretch = z.object({ groups: z.array(FailureGroup), ...stretch });
export type FailureStretch = z.infer<typeof FailureStretch>;

export const RetryChoice = z.union(
  [z.strictObject({ key: z.string().max(64) }), z.strictObject({ index: z.int32().min(0) })],
  'expected a group of failures as {"key"}, or one task as {"index"}',
);
export type RetryChoice = z.infer<typeof RetryChoice>;

const settings = {
  bag: z.int(),
  /** The hash of the app as hosts ran it, bundled with its imports. */
  appHash: Hash,
  /** Each package that the tasks had, with its version. */
  packages: z.array(z.string()),
  seed: z.int(),
  policy: z.string(),
  verify: z.string(),
  tolerance: z.number(),
  errorTarget: z.number(),
  timeoutSeconds: z.number(),
};

const origin = {
  /** The SHA-256 of the app's main file, as the scientist has it. Null where that was not kept. */
  sourceHash: Hash.nullable(),
  /** The release of Tabgrid that built the app. */
  version: z.string().nullable(),
};

export const BagProvenance = z.object({
  ...settings,
  ...origin,
  name: z.string(),
  reduceHash: Hash.nullable(),
  comparatorHash: Hash.nullable(),
  ignore: z.array(z.string()),
  /** The first reading of the first task's clock. */
  clock: z.string(),
  files: z.array(SizedFile),
  requires: KnownEquipment,
  /** The time on cores, and the referee's part of it. */
  computeSeconds: z.number(),
  refereeSeconds: z.number(),
  createdAt: z.string(),
});
export type BagProvenance = z.infer<typeof BagProvenance>;

export const RowProvenance = z.object({
  ...settings,
  /** A hash of the names and hashes of the files that the task could read. */
  dataHash: Hash.nullable(),
  /** Null for a failed task. */
  verifiedBy: Verification.shape.by.nullable(),
  votes: z.int(),
  dissents: z.int(),
  /** The voters whose results agreed, starting with that of the accepted result. */
  hosts: z.array(z.int()),
  finishedAt: z.string(),
  /** The first reading of the task's clock. */
  clock: z.string(),
  /** The parts of the output that were not compared. */
  ignore: z.array(z.string()),
  ...origin,
});
export type RowProvenance = z.infer<typeof RowProvenance>;
