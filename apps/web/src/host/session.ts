import type { Report } from '@tabgrid/core';
import { measureSpeed } from './running/measure-speed.ts';
import { Runner } from './running/runner.ts';
import { type Database, ONLY } from './storage/database.ts';
import { FileCache } from './storage/file-cache.ts';
import { Journal } from './storage/journal.ts';
import type { Recalled } from './storage/recall.ts';
import { step } from './sync/machine.ts';
import { Disowned, ServerLink } from './sync/server-link.ts';
import {
  type HostEvent,
  type HostState,
  type Instruction,
  initialState,
  type SyncPlan,
} from './sync/state.ts';
import { type Activity, problemOf } from './view.ts';

/** The leading tab's work: feeds events to the state machine and carries out its instructions. */
export class Session {
  readonly #state: HostState;
  readonly #kept: Pick<Recalled, 'checkpoints' | 'finished' | 'nextOrder'>;
  readonly #journal: Journal;
  readonly #link: ServerLink;
  readonly #runner: Runner;
  readonly #onChange: () => void;
  #flight?: AbortController;
  #alarm?: ReturnType<typeof setTimeout>;
  #syncProblem?: string;
  #runProblem?: string;

  constructor(database: Database, recalled: Recalled, onChange: () => void) {
    const { held, outbox, identity, ...kept } = recalled;
    this.#state = initialState(held, outbox, performance.now());
    this.#kept = kept;
    this.#onChange = onChange;
    this.#journal = new Journal(database);
    this.#link = new ServerLink({
      identity,
      measureSpeed: (signal) => measureSpeed(this.#runner.pool, signal),
      onIdentity: (next) => this.#journal.set('identity', ONLY, next),
    });
    this.#runner = new Runner({
      files: new FileCache(database, (hash, signal) => this.#link.file(hash, signal)),
      onCheckpoint: (attemptId, saved) => {
        if (saved) {
          this.#kept.checkpoints.set(attemptId, saved);
          this.#journal.set('checkpoints', attemptId, saved);
        }
        this.#runProblem = undefined;
        onChange();
      },
      onEnd: (report, trouble) => this.#ended(report, trouble),
    });
  }

  get activity(): Activity {
    const { tasks } = this.#runner;
    const problem = this.#syncProblem ?? this.#runProblem;
    const idle = this.#state.toldCores ? 'waiting' : 'starting';
    const working = tasks.length > 0 ? 'computing' : idle;
    const status = this.#syncProblem ? 'offline' : working;
    return { status, problem, tasks, finished: this.#kept.finished };
  }

  /** 0 stops. */
  setCores(cores: number): void {
    if (cores === 0) this.#runner.haltAll();
    // Registering has nothing to lose, and may be waiting on a benchmark that was just ended.
    if (cores === 0 && !this.#link.registered) this.#flight?.abort();
    this.#dispatch({ type: 'cores', cores });
  }

  /** Ends the session and leaves its work stored for the next. `leaving`: the page is closing. */
  close(leaving: boolean): void {
    this.#flight?.abort();
    this.#flight = undefined;
    clearTimeout(this.#alarm);
    this.#runner.haltAll();
    void this.#journal.flush();
    if (leaving && (this.#state.toldCores !== 0 || this.#state.flight)) this.#link.leave();
  }

  #ended(report: Report, trouble: unknown): void {
    this.#runProblem = trouble === undefined ? undefined : problemOf(trouble);
    if (report.outcome === 'result') {
      this.#journal.set('tally', ONLY, { finished: ++this.#kept.finished });
    }
    this.#dispatch({ type: 'ended', report });
  }

  #dispatch(event: HostEvent): void {
    clearTimeout(this.#alarm);
    for (const instruction of step(this.#state, event, performance.now())) this.#obey(instruction);
    this.#onChange();
  }

  #obey(order: Instruction): void {
    switch (order.type) {
      case 'run':
        this.#runner.run(
          order.assignment,
          this.#kept.checkpoints.get(order.assignment.lease.attemptId),
        );
        break;
      case 'halt':
        this.#runner.halt(order.attemptId);
        break;
      case 'hold': {
        const record = { ...order.assignment, order: this.#kept.nextOrder++ };
        this.#journal.set('leases', record.lease.attemptId, record);
        break;
      }
      case 'post':
        this.#dropLease(order.report.attemptId);
        this.#journal.set('outbox', order.report.attemptId, order.report);
        break;
      case 'forget':
        if (order.posted) this.#journal.set('outbox', order.attemptId, undefined);
        else this.#dropLease(order.attemptId);
        break;
      case 'sync':
        void this.#sync(order.plan);
        break;
      case 'wake':
        this.#alarm = setTimeout(
          () => this.#dispatch({ type: 'woke' }),
          Math.ceil(order.atMs - performance.now()),
        );
    }
  }

  /** Tiny tasks spend most of their time on storage, so nothing absent is deleted. */
  #dropLease(attemptId: string): void {
    this.#journal.set('leases', attemptId, undefined);
    if (this.#kept.checkpoints.delete(attemptId)) {
      this.#journal.set('checkpoints', attemptId, undefined);
    }
  }

  async #sync(plan: SyncPlan): Promise<void> {
    this.#flight?.abort();
    const flight = new AbortController();
    this.#flight = flight;
    const holding = plan.holding.map((attemptId) => this.#runner.holding(attemptId));
    let event: HostEvent;
    let problem: string | undefined;
    try {
      event = {
        type: 'replied',
        reply: await this.#link.sync({ ...plan, holding }, flight.signal),
      };
    } catch (error) {
      event = { type: 'failed', jitter: Math.random(), disowned: error instanceof Disowned };
      if (!event.disowned && !flight.signal.aborted) problem = problemOf(error);
    }
    if (this.#flight !== flight) return;
    // Another database numbers its bags afresh, so the workers' bags mean nothing there.
    if (event.type === 'failed' && event.disowned) this.#runner.haltAll();
    this.#syncProblem = problem;
    this.#dispatch(event);
  }
}
