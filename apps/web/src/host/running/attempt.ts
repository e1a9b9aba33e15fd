import {
  type BagBrief,
  type Holding,
  isAsset,
  type Lease,
  OWN_APP,
  type Report,
  type TaskError,
} from '@tabgrid/core';
import type { Job, Picture, SavedFile } from '../../sandbox/messages.ts';
import { UnreadableCheckpoint } from '../hand-over/packing.ts';
import { Refused } from '../sync/request.ts';
import { AttemptLog } from './attempt-log.ts';
import { onTick } from './awake-clock.ts';
import { Conduct } from './conduct.ts';
import { Duty } from './duty.ts';
import { type HeadStart, QUICK_TASK_MS, sendAhead } from './head-start.ts';
import { type Contents, type Delivery, sealFiles } from './result-files.ts';
import type { SandboxWorker } from './sandbox.ts';
import { Stopwatch } from './stopwatch.ts';
import { readError, readNotice, readOutput } from './untrusted.ts';
import type { WorkerPool } from './worker-pool.ts';

export interface Assignment {
  lease: Lease;
  bag: BagBrief;
}

export type Standing = NonNullable<Holding['running']>;

/** All that is needed to carry on with an attempt after a reload. */
export interface SavedRun extends Standing {
  bytes: Uint8Array;
  log: string;
}

export interface Surroundings extends Pick<Job, 'eagerSaves'> {
  pool: WorkerPool;
  file(hash: string): Promise<Blob>;
  /** The checkpoint that the lease names, if the server still has it. */
  handedOver?(): Promise<Uint8Array | undefined>;
  /** The outputs of the task's parents, as JSON text. */
  parents?(): Promise<string>;
  /** Uploads a result's files, and resolves to the report. The attempt keeps its core meanwhile. */
  deliver?(delivery: Delivery, signal: AbortSignal): Promise<Report>;
  /** A queued task that the same worker may go straight on to. */
  follower?(): Assignment | undefined;
  /** The app has made progress; `saved` is there when it has a state to keep. */
  onCheckpoint?(saved: SavedRun | undefined): void;
  /** The app has just saved, but has not let a new share in: it must be resumed to have it. */
  onDeaf?(): void;
  onPicture?(): void;
  /** Called once, unless the attempt is halted. `trouble` says why it was released. */
  onEnd(report: Report, trouble?: unknown): void;
}

/** From here on, a task's own files are like the bag's, and its own app replaces the bag's. */
function merged({ lease: { files = [], ...lease }, bag }: Assignment): Assignment {
  const app = files.find(({ name }) => name === OWN_APP);
  const shared = app ? bag.files.filter(({ name }) => !isAsset(name)) : bag.files;
  const hash = (app ?? bag.app).hash;
  return { lease, bag: { ...bag, app: { ...bag.app, hash }, files: [...shared, ...files] } };
}

/** Faults that another host would meet too, so that giving the task back would not help. */
function isTaskFault(trouble: unknown): trouble is Error {
  return trouble instanceof UnreadableCheckpoint || (trouble instanceof Refused && trouble.final);
}

/** An app that awaits its checkpoints hears the page within two saves. */
const DEAF_SAVES = 3;

/** One run of a task in a sandboxed worker. */
export class Attempt {
  readonly assignment: Assignment;
  readonly #around: Surroundings;
  readonly #log: AttemptLog;
  readonly #conduct: Conduct;
  /** The time in the worker. It stands still during downloads. */
  readonly #busy = new Stopwatch();
  readonly #bornAtMs = performance.now();
  #worker?: SandboxWorker;
  #unwatch?: () => void;
  #ended = false;
  #uploads?: AbortController;
  /** Its `computeMs` is that of earlier page loads. */
  #standing: Standing = { computeMs: 0, step: 0 };
  /** How much of `#busy` went on loading the app, once it has loaded. */
  #loadMs?: number;
  #saved: SavedFile[] = [];
  #duty = new Duty(1, 0);
  /** Saves since the worker was told a share that it has not yet taken. */
  #deafSaves?: number;
  picture?: Picture;
  resumed = false;
  /** The bytes of the files that its report names. */
  contents?: Contents;
  /** The run that its worker begins next. It outlives the attempt only after a plain result. */
  headStart?: HeadStart;

  constructor(assignment: Assignment, around: Surroundings) {
    this.assignment = merged(assignment);
    const { bag } = this.assignment;
    this.#around = around;
    this.#log = new AttemptLog(bag.limits.logBytes);
    this.#conduct = new Conduct(bag);
  }

  get busyMs(): number {
    return this.#busy.elapsedMs;
  }

  get standing(): Standing {
    const ranMs = this.#loadMs === undefined ? 0 : this.busyMs - this.#loadMs;
    return { ...this.#standing, computeMs: this.#standing.computeMs + ranMs };
  }

  /** How long its core should rest once it has ended. */
  get owedMs(): number {
    return this.#duty.owedMs(this.busyMs);
  }

  throttle(share: number): void {
    if (share === this.#duty.share) return;
    this.#duty = new Duty(share, this.busyMs);
    if (!this.#worker) return;
    this.#deafSaves ??= 0;
    const heard = (): void => {
      this.#deafSaves = undefined;
    };
    this.#worker.throttle(share).then(heard, () => {});
  }

  start(saved?: SavedRun): void {
    if (saved) {
      this.resumed = true;
      this.#standing = { computeMs: saved.computeMs, step: saved.step, progress: saved.progress };
      this.#log.append(saved.log);
    }
    this.#run(saved).catch((trouble) => {
      if (isTaskFault(trouble)) this.fail({ message: trouble.message });
      else this.release(trouble);
    });
  }

  /** In place of `start`, for a task that a worker has already begun. */
  adopt({ worker, output }: HeadStart): void {
    void this.#compute(worker, () => output);
  }

  /** Ends the attempt once its result's files are with the server. */
  async deliver(delivery: Delivery): Promise<void> {
    if (this.#ended) return;
    this.contents = delivery.contents;
    this.#uploads = new AbortController();
    try {
      this.#end((await this.#around.deliver?.(delivery, this.#uploads.signal)) ?? delivery.report);
    } catch (trouble) {
      this.release(trouble);
    }
  }

  halt(): void {
    this.#ended = true;
    this.#uploads?.abort();
    this.#unwatch?.();
    if (!this.#worker) return;
    this.#worker.terminate();
    this.headStart = undefined;
  }

  fail(error: TaskError): void {
    this.#end({ ...this.#ran(), outcome: 'error', error });
  }

  async #takeOver(): Promise<Pick<Job, 'checkpoint' | 'leasedStep'>> {
    const named = this.assignment.lease.checkpoint;
    const checkpoint = named && (await this.#around.handedOver?.());
    if (!named || !checkpoint) return {};
    this.resumed = true;
    this.#standing = { computeMs: 0, step: named.step, progress: named.progress };
    return { checkpoint, leasedStep: named.step };
  }

  /** Rejects for what goes wrong before the app runs. What goes wrong in the worker is the app's. */
  async #run(saved: SavedRun | undefined): Promise<void> {
    const { bag, lease } = this.assignment;
    const { pool, eagerSaves } = this.#around;
    const start = saved ? { checkpoint: saved.bytes } : await this.#takeOver();
    const parents = lease.hasParents ? await this.#around.parents?.() : undefined;
    if (this.#ended) return;
    const reused = pool.reuse(bag);
    if (!reused) pool.prepare();
    const app = reused ? undefined : await this.#around.file(bag.app.hash);
    if (this.#ended) return;
    const worker = reused ?? (await pool.spawn());
    if (this.#ended) return worker.terminate();
    const job = { bag, index: lease.index, input: lease.input, parents, eagerSaves, ...start };
    await this.#compute(worker, () => worker.api.run(job), app);
  }

  async #compute(worker: SandboxWorker, run: () => HeadStart['output'], app?: Blob): Promise<void> {
    const { bag } = this.assignment;
    this.#watch(worker);
    worker.throttle(this.#duty.share).catch(() => {});
    try {
      if (app) await worker.api.load(app, bag);
      this.#loadMs = this.busyMs;
      this.#conduct.advanced(this.#loadMs);
      const running = run();
      const next = worker.quick && this.#duty.share === 1 && this.#around.follower?.();
      if (next && !this.resumed) this.headStart = sendAhead(worker, next);
      const output = readOutput(await running, bag.limits);
      if (this.#ended) return;
      const result = { ...this.#ran(), outcome: 'result', output } as const;
      worker.quick = result.computeMs < QUICK_TASK_MS && this.#saved.length === 0;
      this.#letGo(worker);
      if (this.#saved.length === 0) this.#end(result);
      else await this.#endWithFiles(result).catch((why) => this.release(why));
    } catch (thrown) {
      this.fail({ message: readError(thrown).message });
    }
  }

  #letGo(worker: SandboxWorker): void {
    this.#worker = undefined;
    // Another volunteer's checkpoint, such as a pickle, may have changed the app for later tasks.
    // And nobody would attend to a head start while this attempt uploads.
    if (this.resumed || (this.headStart && this.#saved.length > 0)) {
      worker.terminate();
      this.headStart = undefined;
    } else if (!this.headStart) this.#around.pool.park(this.assignment.bag, worker);
  }

  async #endWithFiles(result: Report & { outcome: 'result' }): Promise<void> {
    this.#busy.pause();
    const { files, contents } = await sealFiles(this.#saved.splice(0));
    await this.deliver({ report: { ...result, files }, contents });
  }

  #watch(worker: SandboxWorker): void {
    this.#worker = worker;
    worker.port.onmessage = ({ data }): void => this.#hear(data);
    this.#busy.resume();
    this.#unwatch = onTick(() => {
      // In a sandbox that has died every app is silent, through no fault of its own.
      const message = this.#around.pool.responsive && this.#conduct.hang(this.busyMs);
      if (message) this.fail({ message });
    });
  }

  #hear(data: unknown): void {
    if (this.#ended) return;
    const notice = readNotice(data, this.assignment.bag.limits);
    const message = this.#conduct.flood(notice, performance.now() - this.#bornAtMs);
    if (message) this.fail({ message });
    else if (notice?.type === 'log') this.#log.append(notice.text);
    else if (notice?.type === 'failed') this.fail(notice.error);
    else if (notice?.type === 'saved') this.#saved = notice.files;
    else if (notice?.type === 'file') this.#supply(notice.name).catch((why) => this.release(why));
    else if (notice?.type === 'picture') {
      this.picture = notice.picture;
      this.#around.onPicture?.();
    } else if (notice?.type === 'rest') {
      this.#duty.rested(notice.ms);
      this.#conduct.excuse(notice.ms);
    } else if (notice?.type === 'checkpoint') {
      const { step, progress, bytes } = notice;
      this.#conduct.advanced(this.busyMs);
      this.#standing = { ...this.#standing, step, progress };
      this.#around.onCheckpoint?.(bytes && { ...this.standing, bytes, log: this.#log.text });
      if (bytes && this.#deafSaves !== undefined && ++this.#deafSaves >= DEAF_SAVES) {
        this.#around.onDeaf?.();
      }
    }
  }

  async #supply(name: string): Promise<void> {
    const file = this.assignment.bag.files.find((each) => each.name === name);
    if (!file) return;
    this.#busy.pause();
    const worker = this.#worker;
    const blob = await this.#around.file(file.hash);
    this.#busy.resume();
    await worker?.api.supply(name, blob);
  }

  #ran(): { attemptId: string; computeMs: number; log?: string } {
    const { attemptId } = this.assignment.lease;
    return { attemptId, computeMs: this.standing.computeMs, log: this.#log.text || undefined };
  }

  release(trouble?: unknown): void {
    this.#end({ attemptId: this.assignment.lease.attemptId, outcome: 'released' }, trouble);
  }

  #end(report: Report, trouble?: unknown): void {
    if (this.#ended) return;
    this.halt();
    this.#around.onEnd(report, trouble);
  }
}
