// What a host and the server say to each other. A sync states all that the host holds, and the
// reply is the difference from what the server has leased to it. Repeating or losing either one
// therefore changes nothing.
import { z } from 'zod';
import { CACHE_KEY_LENGTH, MAX_CACHE_KEYS } from '../hosts/cache.ts';
import { MAX_CORES, MAX_HELD, MAX_MARKS, MAX_RESULT_FILES } from './bounds.ts';
import {
  ClockRun,
  Equipment,
  FileRef,
  Hash,
  KnownEquipment,
  longList,
  RuntimeList,
  SizedFile,
  TaskError,
} from './common.ts';

export const AttemptId = z.uuid();
const Milliseconds = z.number().min(0).max(1e12);

export const Registration = z.object({ hostId: z.int(), token: z.string() });
export type Registration = z.infer<typeof Registration>;

/** The hash of the state at one of a lease's marks. It is absent if the app gave no state there. */
export const Reached = z.object({
  step: z.int().min(1),
  hash: Hash.optional(),
  computeMs: Milliseconds,
});
export type Reached = z.infer<typeof Reached>;

const passage = {
  /** The marks passed so far. Present whenever the lease has marks. */
  reached: z.array(Reached).max(MAX_MARKS).optional(),
  /** The step of the checkpoint from which the app was last resumed, if it was. */
  resumedAt: z.int().min(0).optional(),
};

export const Holding = z.object({
  attemptId: AttemptId,
  /** Absent while the attempt waits in the host's queue. */
  running: z
    .object({
      /** Time on a core so far, over all page loads of this attempt. */
      computeMs: Milliseconds,
      /** Calls of `task.checkpoint` so far, counting those before a restore. */
      step: z.int().min(0),
      progress: z.number().min(0).max(1).optional(),
      ...passage,
    })
    .optional(),
});
export type Holding = z.infer<typeof Holding>;

const ResultFiles = longList(SizedFile, MAX_RESULT_FILES);

const ran = {
  attemptId: AttemptId,
  computeMs: Milliseconds,
  log: z.string().optional(),
  ...passage,
};

export const Report = z.discriminatedUnion('outcome', [
  /** `output` is JSON text. `files` must have been uploaded to the attempt's route. */
  z.object({
    ...ran,
    outcome: z.literal('result'),
    output: z.string(),
    files: ResultFiles.optional(),
  }),
  z.object({ ...ran, outcome: z.literal('error'), error: TaskError }),
  /** Given back with no fault of the task: at the lease's `toStep`, on Stop, after a lost download. */
  z.object({ attemptId: AttemptId, outcome: z.literal('released'), ...passage }),
]);
export type Report = z.infer<typeof Report>;

export const FileAnnouncement = z.object({ files: ResultFiles });

export const CacheNews = z.object({
  /** The first 8 digits of the hashes of the largest files in the host's cache, run together. */
  keys: z
    .string()
    .max(MAX_CACHE_KEYS * CACHE_KEY_LENGTH)
    .regex(/^[0-9a-f]*$/),
  /** The host's bandwidth, as measured on large downloads. */
  bytesPerSecond: z.number().min(1).max(1e12).optional(),
});
export type CacheNews = z.infer<typeof CacheNews>;

export const SyncRequest = z.object({
  /** The volunteer's core budget. 0 says that the host has stopped, and frees all it held. */
  cores: z.int().min(0).max(MAX_CORES),
  /** One core's measured speed, where 1 is a typical laptop's. */
  benchmark: z.number().positive(),
  /** What the device has and its volunteer allows. Absent, the host lends neither. */
  abilities: Equipment.optional(),
  /** The runtimes that the host cannot run. Absent, the server keeps the last list that it was sent. */
  cannotRun: RuntimeList.optional(),
  /** Absent, the server keeps the last value that it was sent. */
  cache: CacheNews.optional(),
  /** Every unfinished attempt, and every finished one whose report is not in this request. */
  holding: z.array(Holding).max(MAX_HELD),
  reports: z.array(Report).max(MAX_HELD),
  /** With nothing to say, the server holds the reply for up to one heartbeat. */
  wait: z.boolean(),
  /** Whether the volunteer lets peers' tasks run when there are no others. Absent if never asked. */
  helpsPeers: z.boolean().optional(),
  /** The host will finish what it holds, and wants no more. */
  draining: z.boolean().optional(),
  /** The most attempts that it wants to hold. Absent, the server decides by how long tasks take. */
  holdsAtMost: z.int().min(1).optional(),
});
export type SyncRequest = z.infer<typeof SyncRequest>;

export const Lease = z.object({
  attemptId: AttemptId,
  bagId: z.int(),
  index: z.int(),
  /** JSON text. */
  input: z.string(),
  /** The files that the task's row names, beside its bag's. */
  files: z.array(FileRef).optional(),
  /** Whether the task has parents, whose outputs are to be fetched from the attempt's route. */
  hasParents: z.boolean().optional(),
  /** Present when the attempt starts from a checkpoint, to be fetched from the attempt's route. */
  checkpoint: z
    .object({
      step: z.int(),
      progress: z.number().optional(),
      /** The task's clocks cannot have run for longer. Their readings are not part of a state's hash. */
      ageMs: z.number().optional(),
      /** The computing that went into it, on all hosts. */
      totalMs: z.number().optional(),
    })
    .optional(),
  /** The steps at which to save, and to report the state's hash. */
  marks: z.array(z.int()).max(MAX_MARKS).optional(),
  /** The last mark, if the attempt is to be released there. */
  toStep: z.int().optional(),
});
export type Lease = z.infer<typeof Lease>;

/** What a host needs in order to run a bag's tasks. */
export const BagBrief = z.object({
  id: z.int(),
  name: z.string(),
  /** The name of the bag's project. */
  project: z.string().optional(),
  /** The peer whose bag it is, if it is not this server's. */
  peer: z.string().optional(),
  /** The app is one ES module with no imports, whatever language it was written in. */
  app: z.object({ runtime: z.literal('js'), hash: Hash }),
  files: z.array(FileRef),
  /** Whether the app may use the graphics processor. */
  webgpu: z.boolean().optional(),
  /** Resuming changes the app's results, so it is never saved. */
  straight: z.boolean().optional(),
  /** With a task's index, seeds all that the task draws. */
  seed: z.int(),
  /** When each task's clock starts. */
  clock: z.array(ClockRun).optional(),
  /** An app that runs this long with neither a checkpoint nor a result has hung, and fails. */
  timeoutMs: z.number(),
  /** A task fails once it has computed this long, with the time that went into its checkpoint. */
  mostComputeMs: z.number().optional(),
  limits: z.object({
    outputBytes: z.int(),
    resultFiles: z.int(),
    resultBytes: z.int(),
    nestingDepth: z.int(),
    checkpointBytes: z.int(),
    logBytes: z.int(),
  }),
});
export type BagBrief = z.infer<typeof BagBrief>;

export const SyncReply = z.object({
  /** Reports that are durable or can never count. Either way they leave the outbox. */
  acknowledged: z.array(AttemptId),
  /** Held attempts that the server has no more use for. */
  revoked: z.array(AttemptId),
  /** Attempts leased to this host that the request did not name, in the order to run them. */
  leases: z.array(Lease),
  /** The bags of those leases. */
  bags: z.array(BagBrief),
  /** The next sync is due within this long. */
  heartbeatMs: z.int(),
  /** Names the build of the server's pages. A page of another build reloads. */
  release: z.string().max(64).optional(),
});
export type SyncReply = z.infer<typeof SyncReply>;

/** The query of a checkpoint's upload. The body is its bytes, which only hosts can read. */
export const CheckpointQuery = z.object({
  step: z.coerce.number().pipe(z.int().min(1)),
  progress: z.coerce.number().min(0).max(1).optional(),
  computeMs: z.coerce.number().pipe(Milliseconds).optional(),
  resumedAt: z.coerce.number().pipe(z.int().min(0)).optional(),
});
export type CheckpointQuery = z.infer<typeof CheckpointQuery>;

export const ChangesQuery = CheckpointQuery.extend({
  /** The step of the attempt's checkpoint that the changes are from. */
  since: z.coerce.number().pipe(z.int().min(1)),
});

/** What the volunteer page may show to anyone. */
export const ProjectSummary = z.object({
  slug: z.string(),
  name: z.string(),
  description: z.string(),
  findings: z.string(),
  runBy: z.string(),
  /** Counted over all of the project's bags, deleted ones too. */
  tasksDone: z.int(),
  computeMs: z.number(),
  /** Hosts serve all of a server's projects. */
  otherProjects: z.int(),
  /** Each different need of memory or graphics among the running bags of all projects. */
  needs: z.array(KnownEquipment),
  /** The sites that may frame its embed, and whether any project here lists one. */
  embedSites: z.array(z.string()).max(20),
  hasEmbeds: z.boolean(),
  hosts: z.int(),
  cores: z.int(),
  /** Running bags; when there is none, the one that finished last. `finished` includes `failed`. */
  bags: z.array(z.object({ name: z.string(), total: z.int(), finished: z.int(), failed: z.int() })),
});
export type ProjectSummary = z.infer<typeof ProjectSummary>;
