// A simulated host. It does what the browser's runtime does, with arithmetic in place of computing.
import {
  type Claim,
  type Host,
  hearCheckpoint,
  hearError,
  hearHolding,
  renewLease,
} from '@tabgrid/core';
import { answerOf, RIGHT } from './conduct.ts';
import type { Random } from './distribution.ts';
import { type HostGroup, priceOf } from './scenario.ts';
import type { Client } from './server.ts';
import type { World } from './world.ts';

interface Job {
  readonly claim: Claim;
  /** The task's work that is behind it, at speed 1, and the time that took here. */
  doneMs: number;
  computeMs: number;
  /** While it is on a core: which, since when, and up to when it has been accounted for. */
  core: number;
  startedAt: number;
  countedAt: number;
  endsAt: number;
  /** Its host was broken when it began. */
  doomed?: boolean;
}

const NO_CORE = -1;
/** About the time to start a worker. */
const BROKEN_ATTEMPT_MS = 50;

export class Visitor implements Client {
  readonly host: Host;
  leased: Claim[] = [];
  queued = false;
  draining = false;
  /** After its group's `breaksAfter` results, each of its attempts ends at once with an error. */
  broken = false;
  readonly #world: World;
  #group: HostGroup;
  readonly #random: Random;
  readonly #firstLane: number;
  readonly #greeting: Parameters<typeof renewLease>[2];
  #jobs: Job[] = [];
  #outbox: Job[] = [];
  #speed = 0;
  #present = false;
  #heartbeatAt = 0;
  #wakefulAt = 0;

  constructor(
    world: World,
    group: HostGroup,
    random: Random,
    firstLane: number,
    benchmark: number,
    /** For a guest, its peer's one owner. */
    ownerId?: number,
  ) {
    this.host = world.store.register(ownerId);
    if (!this.host.guest) {
      this.host.pool = group.pool;
      this.host.price = priceOf(world.scenario, group);
    }
    this.#world = world;
    this.#group = group;
    this.#random = random;
    this.#firstLane = firstLane;
    this.#greeting = {
      cores: group.cores,
      benchmark,
      network: String(this.host.ownerId),
      trusted: group.trusted,
    };
  }

  arrive(speed: number, leavesAt: number): void {
    const { agenda, lull, store } = this.#world;
    // The last heartbeats of a visit always count: they leave the checkpoint and set the expiry.
    this.#wakefulAt = leavesAt - 2 * store.rules.heartbeatMs;
    if (lull.mayHold) agenda.at(this.#wakefulAt, () => this.rouse());
    this.#present = true;
    this.#speed = speed;
    this.#world.server.sync(this);
  }

  /** A guest's cores are those that its own server can spare. */
  lend(cores: number, draining: boolean): void {
    this.#group = { ...this.#group, cores };
    this.#greeting.cores = cores;
    this.draining = draining;
  }

  setSpeed(speed: number): void {
    for (const job of this.#jobs) this.#advance(job);
    this.#speed = speed;
    for (const job of this.#jobs) if (job.core !== NO_CORE) this.#scheduleEnd(job);
  }

  /** Its jobs stay with it, as in IndexedDB, in case it comes back before they are taken over. */
  leave(announced: boolean): void {
    const { server, handover } = this.#world;
    for (const job of this.#jobs) {
      this.#advance(job);
      if (announced && job.core !== NO_CORE) this.#checkpoint(job);
      this.#vacate(job, 'left');
      if (!this.#world.scenario.tasks.checkpoints || !(handover || this.#world.persists(job.claim)))
        job.doneMs = 0;
    }
    this.#present = false;
    server.disconnect(this, announced);
    server.commit();
  }

  speak(): boolean {
    if (!this.#present) return false;
    const { store, scenario, workOf } = this.#world;
    renewLease(store, this.host, this.#greeting);
    for (const { claim, computeMs, doomed } of this.#outbox) {
      if (doomed || this.#random() < this.#group.fails) hearError(store, claim, computeMs);
      else this.#world.hearResult(claim, computeMs, this.#answer(claim));
    }
    this.#outbox.length = 0;

    for (const job of this.#jobs) {
      const { claim } = job;
      this.#advance(job);
      const revivable = claim.attempt.state !== 'leased';
      if (revivable && this.#world.persists(claim)) continue;
      const progress = scenario.tasks.checkpoints ? job.doneMs / workOf(claim.task) : undefined;
      const running = {
        computeMs: job.computeMs,
        step: progress ? Math.floor(job.doneMs) : 0,
        progress,
      };
      hearHolding(store, claim, job.core === NO_CORE ? undefined : running);
      if (revivable && claim.attempt.state === 'leased') this.leased.push(claim);
      if (job.core !== NO_CORE) this.#checkpoint(job);
    }
    return true;
  }

  listen(): void {
    const { agenda, workOf } = this.#world;
    const isRevoked = ({ claim }: Job): boolean =>
      claim.attempt.state !== 'leased' && !this.#world.persists(claim);
    if (this.#jobs.some(isRevoked)) {
      for (const job of this.#jobs.filter(isRevoked)) this.#vacate(job, 'cancelled');
      this.#jobs = this.#jobs.filter((job) => !isRevoked(job));
    }
    for (const claim of this.leased) {
      if (claim.attempt.leasedAt !== agenda.now) continue;
      const doneMs = (claim.attempt.start?.progress ?? 0) * workOf(claim.task);
      this.#jobs.push({
        claim,
        doneMs,
        computeMs: 0,
        core: NO_CORE,
        startedAt: 0,
        countedAt: 0,
        endsAt: 0,
      });
    }
    this.#fillCores();
    this.#scheduleBeat();
  }

  /** Takes up the heartbeats again, in step with those that were left out. */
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
    if (idleBeatMs && this.#jobs.length === 0 && this.host.maxHeld > 0) {
      this.#heartbeatAt = agenda.now + idleBeatMs;
      agenda.at(this.#heartbeatAt, this.#beat);
      return;
    }
    this.#heartbeatAt = agenda.now + store.rules.heartbeatMs;
    if (lull.holds && agenda.now < this.#wakefulAt && this.#jobs.length >= this.#group.cores) {
      lull.dozing.add(this);
    } else {
      lull.dozing.delete(this);
      agenda.inTurn(this.#heartbeatAt, this.#beat);
    }
  }

  readonly #beat = (): void => {
    const { agenda, server } = this.#world;
    if (this.#present && this.#heartbeatAt === agenda.now) server.sync(this);
  };

  #answer(claim: Claim): number {
    return answerOf(this.#world, this.#group, this.#random, claim);
  }

  #checkpoint({ claim, doneMs, computeMs, doomed }: Job): void {
    const { store, scenario, handover, workOf, poison } = this.#world;
    if (!handover || !scenario.tasks.checkpoints || computeMs === 0 || doomed) return;
    const progress = doneMs / workOf(claim.task);
    const kept = hearCheckpoint(store, claim, { step: Math.floor(doneMs), progress });
    const answer = this.#answer(claim);
    if (kept && answer !== RIGHT) poison.set(kept, answer);
  }

  #fillCores(): void {
    const { agenda, scenario } = this.#world;
    let busy = 0;
    // The jobs on cores are always the first in the list.
    for (const job of this.#jobs) {
      if (busy++ === this.#group.cores) return;
      if (job.core !== NO_CORE) continue;
      do job.core += 1;
      while (this.#jobs.some((other) => other !== job && other.core === job.core));
      const { input, checkpoint } = scenario.transferSeconds;
      job.startedAt = agenda.now + 1000 * (input + (job.claim.attempt.start ? checkpoint : 0));
      job.countedAt = job.startedAt;
      job.doomed = this.broken && this.host.results >= this.#group.breaksAfter;
      this.#scheduleEnd(job);
    }
  }

  #scheduleEnd(job: Job): void {
    const { agenda, server, workOf } = this.#world;
    const leftMs = workOf(job.claim.task) - job.doneMs;
    const runMs = leftMs > 0 ? leftMs / this.#speed : 0;
    const endsAt = job.countedAt + (job.doomed ? BROKEN_ATTEMPT_MS : runMs);
    job.endsAt = endsAt;
    agenda.at(endsAt, () => {
      if (job.core === NO_CORE || job.endsAt !== endsAt) return;
      this.#vacate(job, 'finished');
      this.#jobs.splice(this.#jobs.indexOf(job), 1);
      this.#outbox.push(job);
      this.#fillCores();
      server.sync(this);
    });
  }

  #advance(job: Job): void {
    const { agenda, meter } = this.#world;
    const ranMs = agenda.now - job.countedAt;
    if (job.core === NO_CORE || ranMs <= 0) return;
    job.countedAt = agenda.now;
    job.computeMs += ranMs;
    if (!job.doomed) job.doneMs += ranMs * this.#speed;
    meter.addWork(ranMs, this.#speed);
  }

  #vacate(job: Job, end: 'finished' | 'cancelled' | 'left'): void {
    if (job.core === NO_CORE) return;
    this.#advance(job);
    this.#world.meter.addSpan(this.#firstLane + job.core, job.claim, job.startedAt, end);
    job.core = NO_CORE;
  }
}
