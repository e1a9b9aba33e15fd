import type { Report } from '@tabgrid/core';
import pTimeout from 'p-timeout';
import { allows, equipmentOf } from './equipment.ts';
import { HostFault } from './fitness/faults.ts';
import { Proofs } from './fitness/proofs.ts';
import { Courier } from './hand-over/courier.ts';
import { LateResults } from './hand-over/late-results.ts';
import { unpack } from './hand-over/packing.ts';
import type { Assignment } from './running/assignment.ts';
import { Rests, shareOf } from './running/duty.ts';
import { measureSpeed } from './running/measure-speed.ts';
import type { Delivery } from './running/result-files.ts';
import { type Ending, Runner } from './running/runner.ts';
import type { SavedRun } from './running/saved-run.ts';
import type { BrowserStore } from './storage/browser-store.ts';
import { type Identity, ONLY, type Settings } from './storage/database.ts';
import { FileCache } from './storage/file-cache.ts';
import { Journal } from './storage/journal.ts';
import type { Recalled } from './storage/recall.ts';
import { Alarm } from './sync/alarm.ts';
import { transition } from './sync/machine.ts';
import { isSettled } from './sync/next-sync.ts';
import { Refused } from './sync/request.ts';
import { ServerLink } from './sync/server-link.ts';
import {
  type HostEvent,
  type HostState,
  type Instruction,
  initialState,
  type SyncPlan,
} from './sync/state.ts';
import { SILENT, type Trouble, troubleOf } from './sync/trouble.ts';
import { coresOf } from './tabs/core-budget.ts';
import type { Place } from './tabs/place.ts';
import type { Change } from './tabs/showing.ts';
import { hearOfRelease } from './tabs/upgrade.ts';
import { type Activity, type HostStatus, problemOf, type Unsent } from './view.ts';

/** How long giving an attempt back waits for its checkpoint: well within a lease. */
const HAND_OVER_MS = 8000;
/** After a result as quick as this, records are stored late: a crash would lose little work. */
const QUICK_MS = 1500;
/**
 * For this long after a page has died, records are stored at once, so that the next crash can be
 * traced to its task.
 */
const WARY_MS = 60_000;

/** The leading tab's work: feeds events to the state machine and carries out its instructions. */
export class Session {
  readonly #state: HostState;
  readonly #kept: Pick<
    Recalled,
    'checkpoints' | 'deliveries' | 'finished' | 'nextOrder' | 'session'
  >;
  readonly #storage: BrowserStore;
  readonly #journal: Journal;
  readonly #link: ServerLink;
  readonly #runner: Runner;
  readonly #proofs: Proofs;
  readonly #courier: Courier;
  readonly #late = new LateResults({
    deliver: (delivery, signal) => this.#link.deliver(delivery, signal),
    onEnd: (attemptId, report) => {
      if (!report) this.#discard('deliveries', attemptId);
      else if (report.outcome === 'result') this.#kept.finished++;
      this.#storeTally();
      this.#dispatch(report ? { type: 'delivered', report } : { type: 'woke' });
    },
  });
  readonly #rests: Rests;
  readonly #alarm = new Alarm(() => this.#dispatch({ type: 'woke' }));
  readonly #onChange: (change: Change) => void;
  /** Aborted when the session ends. */
  readonly #open = new AbortController();
  readonly #waryUntilMs: number;
  #storesLate = false;
  #settings: Settings = { running: false };
  #lentCores = 0;
  #flight?: AbortController;
  #onSettled?: () => void;
  #syncTrouble?: Trouble;
  #runProblem?: string;

  constructor(
    storage: BrowserStore,
    recalled: Recalled,
    place: Place,
    onChange: (change: Change) => void,
  ) {
    const { held, outbox, identity, crashes, ...kept } = recalled;
    this.#state = initialState(held, outbox, performance.now());
    this.#kept = kept;
    this.#storage = storage;
    this.#waryUntilMs = crashes?.length ? performance.now() + WARY_MS : 0;
    this.#onChange = onChange;
    this.#journal = new Journal(storage, recalled);
    const rested = (): void => this.#dispatch({ type: 'cores', cores: this.#cores });
    this.#rests = new Rests(rested, storage.owedRests);
    const files = new FileCache(
      storage,
      (hash, signal) => this.#link.file(hash, signal),
      this.#open.signal,
    );
    this.#link = new ServerLink({
      identity,
      credentials: place.embedded ? 'omit' : 'same-origin',
      pace: () => this.#rests.pace,
      cacheNews: () => files.news(),
      measureSpeed: (signal) => measureSpeed(this.#runner.pool, signal),
      onIdentity: (next) => this.#journal.set('identity', ONLY, next),
      onSilence: () => onChange('progress'),
    });
    this.#courier = new Courier(this.#link, (attemptId) => {
      this.#discard('checkpoints', attemptId);
      onChange('progress');
    });
    this.#takeUpUnsent(new Set(held.map(({ lease }) => lease.attemptId)));
    this.#runner = new Runner({
      files,
      crashes,
      allows: (bag) => allows(this.#settings, bag),
      queue: () => this.#state.queue,
      saved: (attemptId) => this.#kept.checkpoints.get(attemptId),
      undelivered: (attemptId) => this.#kept.deliveries.get(attemptId),
      server: {
        deliver: (delivery, signal) => this.#deliver(delivery, signal),
        handedOver: (assignment) => this.#handedOver(assignment),
        parents: (attemptId) => this.#link.parents(attemptId),
      },
      onCheckpoint: (attemptId, saved) => this.#advanced(attemptId, saved),
      onPicture: () => onChange('progress'),
      onEnd: (ending) => this.#ended(ending),
      onTurnover: () => this.#storeTally(),
    });
    this.#proofs = new Proofs(this.#runner.pool);
    this.#storeTally();
    // A hidden page may be frozen or discarded with no further warning.
    const secure = (): void => {
      if (!document.hidden) return;
      this.#journal.catchUp();
      this.#courier.flush();
    };
    document.addEventListener('visibilitychange', secure, { signal: this.#open.signal });
  }

  get #trouble(): Trouble | undefined {
    return this.#link.isSilent ? SILENT : this.#syncTrouble;
  }

  get status(): HostStatus {
    if (this.#trouble) return this.#trouble.status;
    if (this.#runner.isBusy) return 'computing';
    if (this.#rests.cores > 0) return 'resting';
    if (!this.#state.toldCores) return 'starting';
    return this.#proofs.hopeless ? 'failed' : 'waiting';
  }

  get activity(): Activity {
    return {
      status: this.status,
      problem: this.#trouble?.problem ?? this.#runProblem ?? this.#proofs.problem,
      retryAtMs: this.#trouble?.retryAtMs,
      tasks: this.#runner.tasks,
      resting: this.#rests.cores,
      finished: this.#kept.finished,
      unsent: this.#unsent,
    };
  }

  /**
   * The work that is stuck in this browser. Results that are about to be sent normally are not
   * counted.
   */
  get #unsent(): Unsent {
    const checkpoints = this.#courier.unsent;
    if (!this.#trouble) return { results: this.#late.size, checkpoints };
    const posted = [...this.#state.outbox.values()].filter(
      ({ report }) => report.outcome === 'result',
    );
    return { results: posted.length + this.#kept.deliveries.size, checkpoints };
  }

  get identity(): Identity | undefined {
    return this.#link.identity;
  }

  /** Whether no attempt has a core. */
  get idle(): boolean {
    return this.#state.running.size === 0;
  }

  /** Whether a reload would cost no running attempt more than its work since its last checkpoint. */
  get resumable(): boolean {
    const { checkpoints, deliveries } = this.#kept;
    return [...this.#state.running].every((id) => checkpoints.has(id) || deliveries.has(id));
  }

  get #cores(): number {
    return Math.max(0, this.#lentCores - this.#rests.cores);
  }

  /** `sparesData`: the link is metered, so result files that have no core wait. */
  lend(settings: Settings, sparesData = false): void {
    this.#settings = settings;
    if (sparesData) this.#late.suspend();
    else this.#late.resume();
    this.#runner.releaseForbidden();
    const cores = settings.running ? coresOf(settings) : 0;
    this.#lentCores = cores;
    this.#runner.throttle(shareOf(settings));
    this.#rests.setShare(shareOf(settings));
    this.#runner.pool.spares = cores;
    if (cores === 0) this.#runner.haltAll();
    // A first sync may be waiting for a benchmark whose worker was just ended. It carries no work,
    // so it is safe to abort.
    if (cores === 0 && !this.identity) this.#flight?.abort();
    // Cores are filled before draining begins. Otherwise a reloaded page would give back the
    // attempts that it should finish.
    this.#dispatch({ type: 'cores', cores: this.#cores });
    this.#dispatch({ type: 'draining', draining: settings.finishing === true });
  }

  /** Only Stop does this. A pause or a reload would otherwise be a way round the CPU limit. */
  forgiveRests(): void {
    this.#rests.clear();
  }

  /** After a stop: resolves when the server has had everything back, or cannot be told. */
  settled(): Promise<void> {
    const told = new Promise<void>((resolve) => {
      this.#onSettled = resolve;
    });
    this.#dispatch({ type: 'woke' });
    return pTimeout(told, { milliseconds: HAND_OVER_MS, message: false });
  }

  /** Ends the session and leaves its work stored for the next. `leaving`: the page is closing. */
  close(leaving: boolean): void {
    this.#open.abort();
    this.#flight = undefined;
    this.#alarm.clear();
    this.#rests.close(this.#runner.owedMs);
    this.#runner.haltAll();
    this.#late.suspend();
    this.#storeTally();
    this.#journal.close();
    // A visitor who has never computed has no attempt to clear, and is left with no note.
    if (this.identity) this.#storage.closedSession.write(this.#kept.session);
    this.#courier.close(leaving);
    if (leaving && (this.#state.toldCores !== 0 || this.#state.flight)) this.#link.leave();
  }

  /** The last page may have closed before the server had all that it saved or finished. */
  #takeUpUnsent(held: ReadonlySet<string>): void {
    for (const [attemptId, saved] of [...this.#kept.checkpoints]) {
      this.#courier.offer(attemptId, saved);
      if (!held.has(attemptId)) this.#courier.handOver(attemptId);
    }
    for (const [attemptId, delivery] of this.#kept.deliveries) {
      if (!held.has(attemptId)) this.#late.add(delivery);
    }
  }

  async #handedOver({ lease, bag }: Assignment): Promise<Uint8Array | undefined> {
    const packed = await this.#link.checkpoint(lease.attemptId);
    const bytes = packed && (await unpack(packed, bag.limits.checkpointBytes));
    if (bytes && lease.checkpoint)
      this.#courier.know(lease.attemptId, { step: lease.checkpoint.step, bytes });
    return bytes;
  }

  #advanced(attemptId: string, saved: SavedRun | undefined): void {
    if (saved) {
      this.#kept.checkpoints.set(attemptId, saved);
      this.#journal.set('checkpoints', attemptId, saved);
      this.#courier.offer(attemptId, saved);
    }
    this.#runProblem = undefined;
    this.#onChange('progress');
  }

  #deliver(delivery: Delivery, signal: AbortSignal): Promise<Report> {
    this.#kept.deliveries.set(delivery.report.attemptId, delivery);
    this.#journal.set('deliveries', delivery.report.attemptId, delivery);
    return this.#link.deliver(delivery, signal);
  }

  get #write(): 'set' | 'setLater' {
    return this.#storesLate ? 'setLater' : 'set';
  }

  #storeTally(): void {
    const { finished, session } = this.#kept;
    const tally = { finished, session, crashes: this.#runner.crashes };
    this.#journal[this.#write]('tally', ONLY, tally);
  }

  #ended({ report, trouble, busyMs, owedMs, next }: Ending): void {
    // A host's own fault is shown through `Proofs`, which stops showing it when the fault has
    // passed.
    const isNews = trouble !== undefined && !(trouble instanceof HostFault);
    this.#runProblem = isNews ? problemOf(trouble) : undefined;
    const quick = report.outcome === 'result' && report.computeMs < QUICK_MS;
    this.#storesLate = quick && performance.now() > this.#waryUntilMs;
    if (report.outcome === 'result') this.#kept.finished++;
    if (report.outcome !== 'released' || report.reached?.length) this.#rests.after(busyMs, owedMs);
    this.#dispatch({ type: 'ended', report, cores: this.#cores, next });
  }

  #dispatch(event: HostEvent): void {
    const instructions = transition(this.#state, event, performance.now());
    if (instructions.at(-1)?.type !== 'wake') this.#alarm.clear();
    for (const instruction of instructions) this.#obey(instruction);
    if (isSettled(this.#state)) this.#onSettled?.();
    this.#onChange('turnover');
  }

  #obey(order: Instruction): void {
    switch (order.type) {
      case 'run': {
        // Queued leases are not stored: after a reload the server sends them again.
        const record = { ...order.assignment, order: this.#kept.nextOrder++ };
        this.#journal[this.#write]('leases', record.lease.attemptId, record);
        this.#runner.run(order.assignment);
        break;
      }
      case 'halt':
        this.#runner.halt(order.attemptId);
        break;
      case 'hand-over':
        this.#courier.handOver(order.attemptId);
        break;
      case 'post':
        if (order.report.outcome !== 'released') this.#dropWork(order.report.attemptId);
        else this.#courier.handOver(order.report.attemptId);
        this.#dropLease(order.report.attemptId);
        this.#journal[this.#write]('outbox', order.report.attemptId, order.report);
        break;
      case 'forget':
        if (order.posted) this.#journal.set('outbox', order.attemptId, undefined);
        else this.#dropLease(order.attemptId);
        break;
      case 'sync':
        void this.#sync(order.plan);
        break;
      case 'wake':
        this.#alarm.set(order.atMs);
    }
  }

  /** The attempt's checkpoint and its result files stay until the server has them. */
  #dropLease(attemptId: string): void {
    this.#journal.set('leases', attemptId, undefined);
    this.#courier.part(attemptId);
    const delivery = this.#kept.deliveries.get(attemptId);
    if (delivery) this.#late.add(delivery);
  }

  /**
   * Once an attempt has a result or an error, its checkpoint and its files to upload are not
   * needed.
   */
  #dropWork(attemptId: string): void {
    this.#courier.drop(attemptId);
    this.#discard('checkpoints', attemptId);
    this.#discard('deliveries', attemptId);
  }

  #discard(store: 'checkpoints' | 'deliveries', attemptId: string): void {
    if (this.#kept[store].delete(attemptId)) this.#journal.set(store, attemptId, undefined);
  }

  async #sync(plan: SyncPlan): Promise<void> {
    const previous = this.#flight;
    const flight = new AbortController();
    const signal = AbortSignal.any([flight.signal, this.#open.signal]);
    this.#flight = flight;
    // Whoever takes over should start from the last checkpoint.
    // The network may have come back between an upload that failed and the sync of a pause.
    const isResuming = plan.cores > 0 && this.#state.toldCores === 0;
    const mayOwe = this.#syncTrouble !== undefined || isResuming;
    await pTimeout(Promise.all(this.#courier.handOvers(mayOwe)), {
      milliseconds: HAND_OVER_MS,
      message: false,
    });
    const abilities = await equipmentOf(this.#settings);
    const holds = plan.holding.length + plan.reports.length > 0;
    const cannotRun = plan.cores > 0 ? await this.#proofs.cannotRun(holds) : undefined;
    // The previous sync is aborted only now. The server treats a dropped request as a closed tab
    // unless another follows at once.
    previous?.abort();
    const holding = plan.holding.map((attemptId) => this.#runner.holding(attemptId));
    const { helpsPeers } = this.#settings;
    // A host with unsent work asks for no leases. It could be given the same task, and would
    // compute again what it is about to send.
    const owes = this.#late.size > 0 || (mayOwe && this.#courier.unsent > 0);
    const draining = plan.draining || owes || undefined;
    let event: HostEvent;
    let trouble: Trouble | undefined;
    try {
      const body = { ...plan, holding, abilities, cannotRun, helpsPeers, draining };
      const reply = await this.#link.sync(body, signal);
      hearOfRelease(reply.release);
      event = { type: 'replied', reply };
    } catch (error) {
      const refused = error instanceof Refused ? error : undefined;
      event = {
        type: 'failed',
        jitter: Math.random(),
        disowned: refused !== undefined && (refused.disowned || refused.code === 'banned'),
        rejection: refused?.final ? refused.message : undefined,
        retryAfterMs: refused?.retryAfterMs,
      };
      if (!refused?.disowned && !signal.aborted) trouble = troubleOf(error);
    }
    if (this.#flight !== flight) return;
    // A server that disowns the host may have a new database with the same bag ids, so workers that
    // hold an app must not be reused.
    if (event.type === 'failed' && event.disowned) this.#runner.haltAll();
    this.#syncTrouble = trouble;
    this.#dispatch(event);
    if (this.idle && this.#cores > 0) this.#runner.pool.warmUp();
  }
}
