import type { Report, TaskError } from '@tabgrid/core';
import type { Picture } from '../../../sandbox/messages.ts';
import { HostFault } from '../../fitness/faults.ts';
import { UnreadableCheckpoint } from '../../hand-over/packing.ts';
import { Refused } from '../../sync/request.ts';
import type { Assignment } from '../assignment.ts';
import { awakeMs, onTick } from '../awake-clock.ts';
import { type HeadStart, sendAhead } from '../head-start.ts';
import { type Delivery, sealFiles } from '../result-files.ts';
import type { SandboxWorker } from '../sandbox.ts';
import type { Standing } from '../saved-run.ts';
import { readError } from '../untrusted.ts';
import type { WorkerPool } from '../worker-pool.ts';
import { transition } from './machine.ts';
import {
  type AttemptEvent,
  type AttemptState,
  type Instruction,
  initialState,
  type News,
  type Start,
  standingOf,
} from './state.ts';

/** What an attempt needs of the server that leased it. */
export interface Server {
  /** The checkpoint that the lease names, if the server still has it. */
  handedOver(assignment: Assignment): Promise<Uint8Array | undefined>;
  /** The outputs of the task's parents, as JSON text. */
  parents(attemptId: string): Promise<string>;
  /** Uploads a result's files, and resolves to the report. */
  deliver(delivery: Delivery, signal: AbortSignal): Promise<Report>;
}

export interface Ports {
  pool: WorkerPool;
  file(hash: string): Promise<Blob>;
  /** Absent when a scientist tries an app, which involves no server. */
  server?: Server;
  /** A queued task that the same worker may go straight on to. */
  follower?(): Assignment | undefined;
}

/** Faults that another host would meet too, so that giving the task back would not help. */
function isTaskFault(trouble: unknown): trouble is Error {
  return trouble instanceof UnreadableCheckpoint || (trouble instanceof Refused && trouble.final);
}

/** One run of a task in a sandboxed worker: feeds events to the machine, and obeys it. */
export class Attempt {
  readonly #state: AttemptState;
  readonly #ports: Ports;
  readonly #tell: (news: News) => void;
  readonly #bornAtMs = performance.now();
  #unwatch?: () => void;
  #upload?: AbortController;

  constructor(assignment: Assignment, ports: Ports, listener: (news: News) => void) {
    this.#state = initialState(assignment);
    this.#ports = ports;
    this.#tell = listener;
  }

  get assignment(): Assignment {
    return this.#state.assignment;
  }

  get busyMs(): number {
    return this.#state.busy.elapsedMs(awakeMs());
  }

  /** The rest that its core would owe, were the attempt halted now. */
  get owedMs(): number {
    return this.#state.duty.owedIfCutMs(this.busyMs);
  }

  get standing(): Standing {
    return standingOf(this.#state, awakeMs());
  }

  get resumed(): boolean {
    return this.#state.resumed;
  }

  get picture(): Picture | undefined {
    return this.#state.picture;
  }

  /** The run that the attempt's worker begins next. */
  get headStart(): HeadStart | undefined {
    const { phase } = this.#state;
    return phase.name === 'running' ? phase.headStart : undefined;
  }

  start(start: Start = {}): void {
    this.#dispatch({ type: 'start', ...start });
  }

  /** In place of `start`, for a task that a worker has already begun. */
  adopt(headStart: HeadStart): void {
    this.#dispatch({ type: 'adopt', headStart });
  }

  /** In place of `start`, for a result whose files are not yet with the server. */
  deliver(delivery: Delivery): void {
    this.#dispatch({ type: 'sealed', delivery });
  }

  throttle(share: number): void {
    this.#dispatch({ type: 'share', share });
  }

  fail(error: TaskError): void {
    this.#dispatch({ type: 'fail', error });
  }

  release(trouble?: unknown): void {
    this.#dispatch({ type: 'release', trouble });
  }

  /** Ends the attempt with no report. */
  halt(): void {
    this.#dispatch({ type: 'halt' });
  }

  #dispatch(event: AttemptEvent): void {
    for (const instruction of transition(this.#state, event, awakeMs())) this.#obey(instruction);
  }

  #obey(order: Instruction): void {
    const { pool, file, follower } = this.#ports;
    const { bag } = this.assignment;
    switch (order.type) {
      case 'gather':
        this.#gather(order).catch(this.#cannotStart);
        break;
      case 'find-app':
        this.#findApp();
        break;
      case 'spawn':
        this.#answer(pool.spawn(), (worker) => ({ type: 'got-worker', worker }), this.#cannotStart);
        break;
      case 'attend':
        this.#attend(order.worker, order.share);
        break;
      case 'load':
        this.#answer(
          order.worker.api.load(order.app, bag),
          () => ({ type: 'loaded' }),
          this.#blame,
        );
        break;
      case 'run':
        this.#awaitOutput(order.worker.api.run(order.job));
        break;
      case 'await-output':
        this.#awaitOutput(order.output);
        break;
      case 'send-ahead': {
        const next = follower?.();
        if (next) this.#dispatch({ type: 'sent-ahead', headStart: sendAhead(order.worker, next) });
        break;
      }
      case 'download':
        this.#answer(file(order.hash), (file) => ({ type: 'got-file', name: order.name, file }));
        break;
      case 'supply':
        order.worker.api.supply(order.name, order.file).catch(this.#giveBack);
        break;
      case 'throttle':
        this.#answer(order.worker.throttle(order.share), () => ({ type: 'throttled' }), ignore);
        break;
      case 'terminate':
        order.worker.terminate();
        break;
      case 'park':
      case 'pass-on':
        order.worker.quick = order.quick;
        if (order.type === 'park') pool.park(bag, order.worker);
        break;
      case 'seal':
        this.#answer(sealFiles(order.files), ({ files, contents }) => ({
          type: 'sealed',
          delivery: { report: { ...order.report, files }, contents },
        }));
        break;
      case 'upload':
        this.#answer(this.#send(order.delivery), (report) => ({ type: 'delivered', report }));
        break;
      case 'stop':
        this.#upload?.abort();
        this.#unwatch?.();
        break;
      case 'tell':
        this.#tell(order.news);
    }
  }

  /** Sends the machine the event that `work` leads to. */
  #answer<T>(work: Promise<T>, event: (value: T) => AttemptEvent, onError = this.#giveBack): void {
    work.then((value) => this.#dispatch(event(value))).catch(onError);
  }

  readonly #giveBack = (trouble: unknown): void => this.release(trouble);

  readonly #cannotStart = (trouble: unknown): void => {
    if (isTaskFault(trouble)) this.fail({ message: trouble.message });
    else this.release(trouble);
  };

  /** What goes wrong in the worker is the app's fault, unless it is known to be this host's. */
  readonly #blame = (thrown: unknown): void => {
    if (thrown instanceof HostFault) this.release(thrown);
    else this.fail({ message: readError(thrown).message });
  };

  async #gather(wanted: Instruction & { type: 'gather' }): Promise<void> {
    const { server } = this.#ports;
    const { assignment } = this;
    // This yields even with nothing to fetch, so that the runner has admitted all the attempts that
    // start together before any of them takes a worker.
    const checkpoint = await (wanted.checkpoint ? server?.handedOver(assignment) : undefined);
    const parents = wanted.parents ? await server?.parents(assignment.lease.attemptId) : undefined;
    this.#dispatch({ type: 'gathered', checkpoint, parents });
  }

  #findApp(): void {
    const { pool, file } = this.#ports;
    const { bag } = this.assignment;
    const worker = pool.reuse(bag);
    if (worker) this.#dispatch({ type: 'got-worker', worker });
    else {
      pool.prepare();
      this.#answer(file(bag.app.hash), (app) => ({ type: 'got-app', app }), this.#cannotStart);
    }
  }

  #attend(worker: SandboxWorker, share: number): void {
    const { pool } = this.#ports;
    worker.port.onmessage = ({ data }): void =>
      this.#dispatch({ type: 'message', data, ageMs: performance.now() - this.#bornAtMs });
    this.#unwatch = onTick(() => this.#dispatch({ type: 'tick', responsive: pool.responsive }));
    worker.throttle(share).catch(ignore);
  }

  #awaitOutput(output: HeadStart['output']): void {
    this.#answer(output, (output) => ({ type: 'output', output }), this.#blame);
  }

  async #send(delivery: Delivery): Promise<Report> {
    this.#upload = new AbortController();
    return this.#ports.server?.deliver(delivery, this.#upload.signal) ?? delivery.report;
  }
}

function ignore(): void {}
