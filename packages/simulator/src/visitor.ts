// A simulated host. It does what the browser's runtime does, with arithmetic in place of computing.
import type { Claim, Holding, Host, Reached, Report } from '@tabgrid/core';
import type { Answer, SyncCall } from '@tabgrid/engine';
import { answerOf, stateHash } from './conduct.ts';
import type { Random } from './distribution.ts';
import { type HostGroup, priceOf } from './scenario.ts';
import type { Client } from './server.ts';
import type { Ending } from './trace.ts';
import type { World } from './world.ts';

/** An attempt as its host sees it. */
interface Run {
  readonly claim: Claim;
  /** The task's finished work at speed 1, and the time that this host has spent on it. */
  doneMs: number;
  computeMs: number;
  /** While it is on a core: which core, since when, and up to when its work has been counted. */
  core: number;
  startedAt: number;
  countedAt: number;
  endsAt: number;
  /** Its `doneMs` when it got that core, and its work on the core since. */
  fromMs: number;
  workedMs: number;
  /** Its host was broken when it began. */
  doomed: boolean;
  /** The marks of its lease that it has passed. */
  readonly reached: Reached[];
  /** The step at which it was last resumed. */
  resumedAt: number;
  /** Made when the run is first reported, so that a repeated request says the same. */
  report: Report | undefined;
}

const NO_CORE = -1;
/** About the time to start a worker. */
const BROKEN_ATTEMPT_MS = 50;
const FAULT = { message: 'The simulated host failed.' };

export class Visitor implements Client {
  readonly host: Host;
  present = false;
  /** After its group's `breaksAfter` results, each of its attempts ends at once with an error. */
  broken = false;
  readonly #world: World;
  #group: HostGroup;
  readonly #random: Random;
  readonly #firstLane: number;
  readonly #benchmark: number;
  readonly #network: string;
  /** It wants no more than it holds. */
  #draining = false;
  #runs: Run[] = [];
  #outbox: Run[] = [];
  #speed = 0;
  #heartbeatAt = 0;
  #wakefulAt = 0;

  constructor(
    world: World,
    group: HostGroup,
    random: Random,
    firstLane: number,
    benchmark: number,
    host: Host,
  ) {
    this.host = host;
    this.#world = world;
    this.#group = group;
    this.#random = random;
    this.#firstLane = firstLane;
    this.#benchmark = benchmark;
    const isNamed = group.network !== undefined && !host.guest;
    this.#network = isNamed ? `network ${group.network}` : String(host.ownerId);
    this.#joinPool();
  }

  #joinPool(): void {
    if (this.host.guest) return;
    this.host.pool = this.#group.pool;
    this.host.price = priceOf(this.#world.scenario, this.#group);
  }

  /** Its cores, its trust or its pool have changed. */
  adopt(group: HostGroup): void {
    this.#group = group;
    this.#joinPool();
    if (this.present) this.#world.server.sync(this);
  }

  arrive(speed: number, leavesAt: number): void {
    const { agenda, lull, store } = this.#world;
    // A visit's last heartbeats are never left out. They save the checkpoint and set the lease's end.
    this.#wakefulAt = leavesAt - 2 * store.rules.heartbeatMs;
    if (lull.mayHold) agenda.at(this.#wakefulAt, () => this.rouse());
    this.present = true;
    this.#speed = speed;
    this.#world.server.sync(this);
  }

  /** A guest's cores are those that its own server can spare. */
  lend(cores: number, draining: boolean): void {
    this.#group = { ...this.#group, cores };
    this.#draining = draining;
  }

  setSpeed(speed: number): void {
    for (const run of this.#runs) this.#advance(run);
    this.#speed = speed;
    for (const run of this.#runs) if (run.core !== NO_CORE) this.#scheduleEnd(run);
  }

  /** Its runs stay with it, as in IndexedDB, in case it comes back before they are taken over. */
  leave(announces: boolean): void {
    const { server, handover } = this.#world;
    const announced = announces && server.receives();
    for (const run of this.#runs) {
      this.#advance(run);
      if (announced && run.core !== NO_CORE) this.#checkpoint(run);
      this.#vacate(run, 'left');
      if (!this.#world.scenario.tasks.checkpoints || !(handover || this.#world.persists(run.claim)))
        run.doneMs = 0;
      run.resumedAt = Math.floor(run.doneMs);
    }
    this.present = false;
    server.disconnect(this, announced);
  }

  /** Hands over its runs, and tells the server that it has no cores left to give. */
  stop(): void {
    this.leave(true);
    this.#runs = [];
    this.#world.server.stop(this);
  }

  speak(): SyncCall {
    const { persists } = this.#world;
    const reports = this.#outbox.map((run) => (run.report ??= this.#reportOf(run)));
    const holding: Holding[] = [];
    for (const run of this.#runs) {
      this.#advance(run);
      // Naming an attempt that the server has taken back would revive it.
      if (run.claim.attempt.state !== 'leased' && persists(run.claim)) continue;
      const running = run.core === NO_CORE ? undefined : this.#progressOf(run);
      holding.push({ attemptId: run.claim.attempt.id, running });
      if (running) this.#checkpoint(run);
    }
    const { cores, trusted, referee } = this.#group;
    const request = {
      cores: this.present ? cores : 0,
      benchmark: this.#benchmark,
      holding,
      reports,
      wait: false,
      draining: this.#draining,
    };
    return { hostId: this.host.id, request, network: this.#network, trusted, referee };
  }

  listen({ acknowledged, revoked, leases }: Answer): void {
    const { persists, workOf } = this.#world;
    if (acknowledged.length > 0) {
      const heard = new Set(acknowledged);
      this.#outbox = this.#outbox.filter(({ claim }) => !heard.has(claim.attempt.id));
    }
    if (!this.present) return;
    if (revoked.length > 0) {
      const isRevoked = ({ claim }: Run): boolean =>
        revoked.includes(claim.attempt.id) && !persists(claim);
      for (const run of this.#runs.filter(isRevoked)) this.#vacate(run, 'cancelled');
      this.#runs = this.#runs.filter((run) => !isRevoked(run));
    }
    for (const claim of leases) {
      this.#runs.push({
        claim,
        doneMs:
          claim.attempt.course?.step ?? (claim.attempt.start?.progress ?? 0) * workOf(claim.task),
        reached: [],
        resumedAt: claim.attempt.start?.step ?? 0,
        computeMs: 0,
        core: NO_CORE,
        startedAt: 0,
        countedAt: 0,
        endsAt: 0,
        fromMs: 0,
        workedMs: 0,
        doomed: false,
        report: undefined,
      });
    }
    this.#fillCores();
    this.#scheduleBeat();
  }

  /** It computes on, and says the same again in its next sync. */
  missReply(): void {
    if (!this.present) return;
    this.#fillCores();
    this.#scheduleBeat();
  }

  /** Takes up the heartbeats again, at the times that they would have had without the lull. */
  rouse(): void {
    const { agenda, lull, store } = this.#world;
    if (!lull.dozing.delete(this)) return;
    const { heartbeatMs } = store.rules;
    const missed = Math.max(0, Math.ceil((agenda.now - this.#heartbeatAt) / heartbeatMs));
    this.#heartbeatAt += missed * heartbeatMs;
    agenda.at(this.#heartbeatAt, this.#beat);
  }

  #scheduleBeat(): void {
    const { agenda, idleBeatMs, lull, store } = this.#world;
    if (idleBeatMs && this.#runs.length === 0 && this.host.maxHeld > 0) {
      this.#heartbeatAt = agenda.now + idleBeatMs;
      agenda.at(this.#heartbeatAt, this.#beat);
      return;
    }
    this.#heartbeatAt = agenda.now + store.rules.heartbeatMs;
    if (lull.holds && agenda.now < this.#wakefulAt && this.#runs.length >= this.#group.cores) {
      lull.dozing.add(this);
    } else {
      lull.dozing.delete(this);
      agenda.inTurn(this.#heartbeatAt, this.#beat);
    }
  }

  readonly #beat = (): void => {
    const { agenda, server } = this.#world;
    if (this.present && this.#heartbeatAt === agenda.now) server.sync(this);
  };

  #answer(claim: Claim): number {
    return answerOf(this.#world, this.#group, this.#random, claim);
  }

  #reportOf({ claim, computeMs, doomed, reached, resumedAt }: Run): Report {
    const ran = { attemptId: claim.attempt.id, computeMs, reached, resumedAt };
    if (!doomed && claim.attempt.toStep !== null) return { ...ran, outcome: 'released' };
    return doomed || this.#random() < this.#group.fails
      ? { ...ran, outcome: 'error', error: FAULT }
      : { ...ran, outcome: 'result', output: String(this.#answer(claim)) };
  }

  /** A simulated app that saves checkpoints saves one for each millisecond of its work. */
  #progressOf({ claim, doneMs, computeMs, reached, resumedAt }: Run): Holding['running'] {
    const { scenario, workOf } = this.#world;
    if (!scenario.tasks.checkpoints) return { computeMs, step: 0, progress: undefined };
    const progress = doneMs / workOf(claim.task);
    return { computeMs, step: Math.floor(doneMs), progress, reached, resumedAt };
  }

  #checkpoint({ claim, doneMs, computeMs, doomed, reached, resumedAt }: Run): void {
    const { server, scenario, handover, workOf, trace } = this.#world;
    if (!handover || !scenario.tasks.checkpoints || computeMs === 0 || doomed) return;
    const step = Math.floor(doneMs);
    const mark = reached.find((each) => each.step === step);
    const hash = mark?.hash ?? stateHash(this.#answer(claim), step);
    const progress = doneMs / workOf(claim.task);
    const kept = server.upload(claim.attempt.id, { step, progress, hash, computeMs, resumedAt });
    if (kept) trace?.addCheckpoint(kept, claim.attempt);
  }

  #fillCores(): void {
    const { agenda, scenario } = this.#world;
    let busy = 0;
    // The runs on cores are always the first in the list.
    for (const run of this.#runs) {
      if (busy++ === this.#group.cores) return;
      if (run.core !== NO_CORE) continue;
      do run.core += 1;
      while (this.#runs.some((other) => other !== run && other.core === run.core));
      const { input, checkpoint } = scenario.transferSeconds;
      run.startedAt = agenda.now + 1000 * (input + (run.claim.attempt.start ? checkpoint : 0));
      run.countedAt = run.startedAt;
      run.fromMs = run.doneMs;
      run.workedMs = 0;
      run.doomed = this.broken && this.host.results >= this.#group.breaksAfter;
      this.#scheduleEnd(run);
    }
  }

  #scheduleEnd(run: Run): void {
    const { agenda, server, workOf } = this.#world;
    const leftMs = (run.claim.attempt.toStep ?? workOf(run.claim.task)) - run.doneMs;
    const takesMs = leftMs > 0 ? leftMs / this.#speed : 0;
    const endsAt = run.countedAt + (run.doomed ? BROKEN_ATTEMPT_MS : takesMs);
    run.endsAt = endsAt;
    agenda.at(endsAt, () => {
      if (run.core === NO_CORE || run.endsAt !== endsAt) return;
      this.#vacate(run, 'finished');
      if (!run.doomed && run.claim.attempt.toStep !== null)
        this.#stopAt(run, run.claim.attempt.toStep);
      this.#runs.splice(this.#runs.indexOf(run), 1);
      this.#outbox.push(run);
      this.#fillCores();
      server.sync(this);
    });
  }

  /** The last mark's state is uploaded before the report, as when any attempt is given back. */
  #stopAt(run: Run, step: number): void {
    run.doneMs = step;
    this.#passMarks(run);
    if (this.#world.server.receives()) this.#checkpoint(run);
  }

  #passMarks({ claim, doneMs, computeMs, reached }: Run): void {
    for (const step of claim.attempt.course?.marks.slice(reached.length) ?? []) {
      if (step > doneMs) return;
      const hash = stateHash(this.#answer(claim), step);
      reached.push({ step, hash, computeMs: computeMs - (doneMs - step) / this.#speed });
    }
  }

  #advance(run: Run): void {
    const { agenda, meter, store } = this.#world;
    const ranMs = agenda.now - run.countedAt;
    if (run.core === NO_CORE || ranMs <= 0) return;
    run.countedAt = agenda.now;
    run.computeMs += ranMs;
    if (!run.doomed) run.doneMs += ranMs * this.#speed;
    this.#passMarks(run);
    run.workedMs += ranMs * this.#speed;
    meter.addWork(ranMs, this.#speed, run.claim.task.bagId !== store.bag().id);
  }

  #vacate(run: Run, ending: Ending): void {
    if (run.core === NO_CORE) return;
    this.#advance(run);
    const { claim, startedAt, fromMs, doneMs, workedMs } = run;
    this.#world.trace?.add({
      lane: this.#firstLane + run.core,
      claim,
      startedAt,
      endedAt: this.#world.agenda.now,
      ending,
      fromMs,
      toMs: doneMs,
      workedMs,
    });
    run.core = NO_CORE;
  }
}
