// What the CLI, the dashboard and scripts exchange with the server. Times are ISO 8601.
import { z } from 'zod';
import { MAX_BATCH_FILES, MAX_QUERY_HASHES } from './bounds.ts';
import { Spending } from './budgets.ts';
import { Hash, KnownEquipment, SizedFile, TaskError } from './common.ts';
import { Feasibility } from './deadlines.ts';

export const StoredFile = z.object({ hash: Hash, sizeBytes: z.int() });
export type StoredFile = z.infer<typeof StoredFile>;

/** Each file's bytes, in base64. */
export const FileBatch = z.object({ files: z.array(z.base64()).min(1).max(MAX_BATCH_FILES) });
export const FileQuery = z.object({ hashes: z.array(Hash).max(MAX_QUERY_HASHES) });

/** A bag is `done` when no task waits or runs, even if some failed. */
export const BagState = z.enum(['running', 'paused', 'done', 'cancelled']);
export type BagState = z.infer<typeof BagState>;

export const BagAction = z.enum(['pause', 'resume', 'cancel', 'retry']);
export type BagAction = z.infer<typeof BagAction>;

export const BagStatus = z
  .object({
    id: z.int(),
    name: z.string(),
    project: z.string(),
    tickets: z.number(),
    /** Time on cores, copies and checks included. */
    computeSeconds: z.number(),
    /** The referee's part of that. */
    refereeSeconds: z.number(),
    state: BagState,
    policy: z.string(),
    verify: z.string(),
    seed: z.int(),
    requires: KnownEquipment,
    atHome: z.boolean(),
    tasks: z.object({
      total: z.int(),
      waiting: z.int(),
      running: z.int(),
      done: z.int(),
      failed: z.int(),
    }),
    /** How many of the waiting tasks are in a host's queue, leased but with no core yet. */
    queued: z.int(),
    /** Only for a workflow: how many of the waiting tasks are blocked, and which task reduces. */
    workflow: z.object({ blocked: z.int(), reduceIndex: z.int().nullable() }).optional(),
    /** In a search: the row that set the field. If other rows were left, the bag is `cancelled`. */
    hit: z.int().optional(),
    /** The bag runs an archive again, and its results can be compared with the archive's. */
    reproduces: z.boolean().optional(),
    /** Tasks run again because an owner was caught, and those whose result then changed. */
    recalled: z.int(),
    changed: z.int(),
    /** The share of the work that is finished, from 0 to 1, weighed by cost. */
    progress: z.number(),
    /** It counts the votes still needed, other bags and the budget. Null until a task has been timed, and while the hosts present cannot finish the bag. */
    etaSeconds: z.number().nullable(),
    /** A range around `etaSeconds` that allows for the recent pace. It assumes that the hosts stay. */
    etaRange: z.object({ lowSeconds: z.number(), highSeconds: z.number() }).nullable(),
    deadline: z.string().nullable(),
    feasibility: Feasibility.nullable(),
    spending: Spending,
    /** What finishing on the hosts present would still cost, which may be more than the budget has left. Null while that is unknown. */
    costLeft: z.number().nullable(),
    /** Hosts present on the server. */
    hosts: z.int(),
    /** Sentences for the scientist: why the bag is waiting and what to do, what changed. */
    notices: z.array(z.object({ kind: z.string(), message: z.string() })),
    /** Only in the reply that made or extended the bag: sentences on how its app and inputs were read. */
    reading: z.array(z.string()).optional(),
    createdAt: z.string(),
    finishedAt: z.string().nullable(),
  })
  .meta({ id: 'BagStatus' });
export type BagStatus = z.infer<typeof BagStatus>;

/** Only a workflow has `blocked` tasks, which wait for a parent. */
export const TaskState = z.enum(['blocked', 'waiting', 'running', 'done', 'failed']);
export type TaskState = z.infer<typeof TaskState>;

/** `checked`: it has checked its segments. `lost`: its lease ran out. `released`: given back. `cancelled`: no longer needed. */
export const AttemptState = z.enum([
  'leased',
  'finished',
  'checked',
  'error',
  'lost',
  'released',
  'cancelled',
]);
export type AttemptState = z.infer<typeof AttemptState>;

/** `unchecked`: accepted with no second vote. `outvoted`: wrong, but with nobody to blame. */
export const Verdict = z.enum(['valid', 'unchecked', 'wrong', 'outvoted']);
export type Verdict = z.infer<typeof Verdict>;

/** A `copy` races an earlier attempt, a `check` casts another vote, `again` follows one that ended. */
export const AttemptRole = z.enum(['first', 'copy', 'check', 'again']);
export type AttemptRole = z.infer<typeof AttemptRole>;

export const Verification = z.object({
  /** `reputation`: on a proven owner's word alone. */
  by: z.enum(['agreement', 'trusted-host', 'reputation', 'none']),
  /** One for each independent vote, the accepted result's first. */
  hosts: z.array(z.int()),
  /** Results that differed. */
  dissents: z.int(),
});
export type Verification = z.infer<typeof Verification>;

export const TaskRow = z.object({
  index: z.int(),
  state: TaskState,
  input: z.unknown().nonoptional(),
  output: z.unknown().optional(),
  /** The files that the task returned, if any. */
  files: z.array(SizedFile).optional(),
  error: TaskError.optional(),
  /** The output was accepted once and has been recalled. It stands in until another is accepted. */
  doubtful: z.boolean().optional(),
});
export type TaskRow = z.infer<typeof TaskRow>;

export const TaskStory = TaskRow.extend({
  /** Absent until the task is done. */
  verification: Verification.optional(),
  attempts: z.array(
    z.object({
      hostId: z.int(),
      state: AttemptState,
      /** The attempt is leased, and has no core yet. */
      queued: z.boolean(),
      leasedAt: z.string(),
      endedAt: z.string().nullable(),
      computeMs: z.number(),
      progress: z.number().nullable(),
      /** The step of the checkpoint that the attempt started from. */
      resumedAtStep: z.int().nullable(),
      /** The host that made that checkpoint. */
      handedBy: z.int().nullable(),
      /** `step` is the last that the host reported. `keptStep` is that of the server's checkpoint. */
      step: z.number(),
      keptStep: z.number().nullable(),
      role: AttemptRole,
      /** Present if the task was checked by segments. Each is a step. */
      segments: z
        .object({
          /** It checked others' work up to `checkedTo`, and made new states from there up to `to`. */
          from: z.number(),
          checkedTo: z.number(),
          to: z.number(),
          /** The task was rolled back to this step, which undid its work after that. */
          undoneFrom: z.number().nullable(),
        })
        .optional(),
      /** Results that agree have the same answer. */
      answer: z.int().nullable(),
      /** The attempt came before a retry, so its result no longer counts. */
      annulled: z.boolean(),
      /** The owners whose work is in the attempt. */
      lineage: z.array(z.int()),
      trusted: z.boolean(),
      verdict: Verdict.nullable(),
      output: z.unknown().optional(),
      files: z.array(SizedFile).optional(),
      error: TaskError.optional(),
      log: z.string(),
    }),
  ),
});
export type TaskStory = z.infer<typeof TaskStory>;

export const PolicyInfo = z.object({ name: z.string(), summary: z.string() });
export type PolicyInfo = z.infer<typeof PolicyInfo>;

export const ResultFormat = z.enum(['csv', 'jsonl', 'xlsx', 'parquet']);
export type ResultFormat = z.infer<typeof ResultFormat>;
