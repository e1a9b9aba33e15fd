import type { Report, TaskError } from '@tabgrid/core';
import type { Job, Picture, SavedFile } from '../../../sandbox/messages.ts';
import { type Assignment, merged } from '../assignment.ts';
import { AttemptLog } from '../attempt-log.ts';
import { Conduct } from '../conduct.ts';
import { Duty } from '../duty.ts';
import type { HeadStart } from '../head-start.ts';
import type { Contents, Delivery } from '../result-files.ts';
import type { SandboxWorker } from '../sandbox.ts';
import type { SavedRun, Standing } from '../saved-run.ts';
import { Stopwatch } from '../stopwatch.ts';

export interface Start extends Pick<Job, 'eagerSaves'> {
  saved?: SavedRun;
}

export type AttemptEvent =
  // An attempt begins with one of these three.
  | ({ type: 'start' } & Start)
  /** A worker has already begun the task. */
  | { type: 'adopt'; headStart: HeadStart }
  /** The task has a result, whose files are not yet with the server. Also answers `seal`. */
  | { type: 'sealed'; delivery: Delivery }
  // These answer instructions.
  /** `checkpoint` is absent if the server no longer has it. `parents` is JSON text. */
  | { type: 'gathered'; checkpoint?: Uint8Array; parents?: string }
  | { type: 'got-app'; app: Blob }
  | { type: 'got-worker'; worker: SandboxWorker }
  | { type: 'loaded' }
  | { type: 'sent-ahead'; headStart: HeadStart }
  | { type: 'got-file'; name: string; file: Blob }
  | { type: 'throttled' }
  | { type: 'output'; output: unknown }
  | { type: 'delivered'; report: Report }
  /** Anything that the worker sent. `ageMs` is the attempt's age by the wall clock. */
  | { type: 'message'; data: unknown; ageMs: number }
  /** `responsive` is false while there is a doubt whether the sandbox is alive. */
  | { type: 'tick'; responsive: boolean }
  // These may come at any time.
  | { type: 'share'; share: number }
  | { type: 'fail'; error: TaskError }
  | { type: 'release'; trouble?: unknown }
  | { type: 'halt' };

export interface Ended {
  type: 'ended';
  report: Report;
  /** Why the attempt was released. */
  trouble?: unknown;
  busyMs: number;
  /** How long the attempt's core should now rest. */
  owedMs: number;
  /** The run that the worker has gone on to. The listener must have it adopted, or terminate it. */
  headStart?: HeadStart;
  /** The bytes of the files that the report names. */
  contents?: Contents;
}

/** What an attempt tells its listener. The last news is `ended`, unless the attempt is halted. */
export type News =
  /**
   * `saved` is there when the app has a state to keep. `deaf`: the app has not let a new share in,
   * and must be resumed from this save to have it.
   */
  { type: 'advanced'; saved?: SavedRun; deaf: boolean } | { type: 'picture' } | Ended;

export type Instruction =
  /** Fetch whichever of these is wanted, and send `gathered`. */
  | { type: 'gather'; checkpoint: boolean; parents: boolean }
  /** Send `got-worker` if an idle worker has the app. Otherwise download it, and send `got-app`. */
  | { type: 'find-app' }
  | { type: 'spawn' }
  /** Tell the worker its share, and from now on send `message` and `tick`. */
  | { type: 'attend'; worker: SandboxWorker; share: number }
  | { type: 'load'; worker: SandboxWorker; app: Blob }
  | { type: 'run'; worker: SandboxWorker; job: Job }
  | { type: 'await-output'; output: HeadStart['output'] }
  /** If a queued task may follow this one, send it to the worker, and send `sent-ahead`. */
  | { type: 'send-ahead'; worker: SandboxWorker }
  | { type: 'download'; name: string; hash: string }
  | { type: 'supply'; worker: SandboxWorker; name: string; file: Blob }
  | { type: 'throttle'; worker: SandboxWorker; share: number }
  | { type: 'terminate'; worker: SandboxWorker }
  /** The worker lives on: in the pool, or with the head start that `ended` carries. */
  | { type: 'park' | 'pass-on'; worker: SandboxWorker; quick: boolean }
  | { type: 'seal'; report: Delivery['report']; files: SavedFile[] }
  | { type: 'upload'; delivery: Delivery }
  /** Stop the ticks and any upload. */
  | { type: 'stop' }
  /** Only an attempt's end may follow this in a transition, so the listener may send the attempt an event. */
  | { type: 'tell'; news: News };

/** The worker that an attempt holds, and what the attempt has heard from it. */
export interface Tenure {
  worker: SandboxWorker;
  files: SavedFile[];
  /** The worker has said that it will run no other task. */
  spent?: true;
  /** Saves since the worker was told a share that it has not yet taken. */
  deafSaves?: number;
}

export type Phase =
  | { name: 'new' }
  | { name: 'gathering'; job: Job }
  | { name: 'finding-app'; job: Job }
  | { name: 'spawning'; job: Job; app: Blob }
  | { name: 'loading'; tenure: Tenure; job: Job }
  /** `headStart` is the run that the worker begins next. */
  | { name: 'running'; tenure: Tenure; headStart?: HeadStart }
  | { name: 'sealing' }
  /** The attempt keeps its core while it uploads. */
  | { name: 'uploading'; contents: Contents }
  | { name: 'over' };

export interface AttemptState {
  readonly assignment: Assignment;
  phase: Phase;
  readonly log: AttemptLog;
  readonly conduct: Conduct;
  /** The time in the worker. It stands still during downloads. */
  readonly busy: Stopwatch;
  /** How much of `busy` went on loading the app, once the app has loaded. */
  loadMs?: number;
  /** Its `computeMs` is that of earlier page loads. */
  standing: Standing;
  duty: Duty;
  resumed: boolean;
  picture?: Picture;
}

export function initialState(given: Assignment): AttemptState {
  const assignment = merged(given);
  return {
    assignment,
    phase: { name: 'new' },
    log: new AttemptLog(assignment.bag.limits.logBytes),
    conduct: new Conduct(assignment.bag),
    busy: new Stopwatch(),
    standing: { computeMs: 0, step: 0, ...(assignment.lease.marks && { reached: [] }) },
    duty: new Duty(1, 0),
    resumed: false,
  };
}

export function tenureOf({ phase }: AttemptState): Tenure | undefined {
  return phase.name === 'loading' || phase.name === 'running' ? phase.tenure : undefined;
}

export function standingOf({ standing, busy, loadMs }: AttemptState, nowMs: number): Standing {
  const ranMs = loadMs === undefined ? 0 : busy.elapsedMs(nowMs) - loadMs;
  return { ...standing, computeMs: standing.computeMs + ranMs };
}
