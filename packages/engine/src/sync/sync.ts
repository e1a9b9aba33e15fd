// Report and lease in one transaction, for any number of hosts.

import {
  actOnBag,
  type Bag,
  type Claim,
  endAttempt,
  endedAtHit,
  type Host,
  isHalting,
  MAX_HELD,
  type SyncRequest,
} from '@tabgrid/core';
import { hasRoom, reviewHost } from '@tabgrid/scheduler';
import { followUp } from '../jobs/jobs.ts';
import { haltBag, releaseBag, straightenBag } from '../jobs/start.ts';
import type { Store } from '../store.ts';
import { answerTo, type Work } from '../work.ts';
import { findWork } from './assign.ts';
import { hearHost, type SyncCall } from './hear.ts';
import type { Delivery, Inbox } from './inbox.ts';
import { freeReferee } from './referee.ts';
import type { Rests } from './rests.ts';

export type { SyncCall };

/** The difference between what a host said and what the server has leased to it. */
export interface Answer {
  readonly acknowledged: string[];
  readonly revoked: string[];
  /** Leased to the host and not named by it: new, or sent in a reply that got lost. */
  readonly leases: Claim[];
  /** Whether new work would interest the host. */
  readonly hasRoom: boolean;
}

export function attemptsNamed({ holding, reports }: SyncRequest): string[] {
  const named = holding.map(({ attemptId }) => attemptId);
  for (const { attemptId } of reports) named.push(attemptId);
  return named;
}

/** A poll can stay open after its host has said something newer, which repeating it would undo. */
export function isOutdated(host: Host, { heardAt }: SyncCall): boolean {
  if (heardAt === undefined) return false;
  return host.seenAt !== heardAt || host.leaving || host.leaseUntil === null;
}

interface Speaker {
  readonly call: SyncCall;
  readonly host: Host;
  readonly own: Map<string, Claim>;
  readonly named: readonly string[];
  unheard: Set<string> | undefined;
  held: Claim[];
}

function speakerFor(store: Store, call: SyncCall): Speaker {
  const host = store.host(call.hostId);
  const named = attemptsNamed(call.request);
  return { call, host, own: new Map(), named, unheard: undefined, held: [] };
}

function* hearAll(store: Store, inbox: Inbox, speakers: readonly Speaker[]): Work {
  const deliveries: Delivery[] = [];
  const sound = new Set<Bag>();
  const resumable = new Set<Bag>();
  for (const { call, own } of speakers) {
    for (const report of call.request.reports) {
      const claim = own.get(report.attemptId);
      if (!claim || report.outcome === 'released') continue;
      deliveries.push({ claim, report });
      const bag = store.bag(claim.task.bagId);
      if (!isHalting(bag)) sound.add(bag);
      if (bag.resuming !== 'unsound') resumable.add(bag);
    }
  }
  if (deliveries.length > 0) yield* answerTo(inbox.prepare(deliveries));
  for (const each of speakers) each.unheard = hearHost(store, inbox, each.call, each.own);
  if (deliveries.length === 0) return yield* followUp(store);

  const full = yield* answerTo(inbox.close());
  yield* followUp(store);
  for (const bag of sound) if (isHalting(bag)) yield* haltBag(store, bag);
  for (const bag of resumable) if (bag.resuming === 'unsound') yield* straightenBag(store, bag);
  for (const bagId of full) {
    const bag = store.bag(bagId);
    if (bag.state !== 'running') continue;
    actOnBag(store, bag, 'pause');
    yield* releaseBag(store, bag);
  }
  yield* followUp(store);
}

function unnamed(held: readonly Claim[], named: readonly string[]): Claim[] {
  // In most heartbeats the host names just what it holds, in the order leased.
  if (held.every(({ attempt }, at) => attempt.id === named[at])) return [];
  const known = new Set(named);
  return held.filter(({ attempt }) => !known.has(attempt.id));
}

function answerOf(store: Store, { call, host, own, named, held, unheard }: Speaker): Answer {
  const { holding, reports } = call.request;
  const acknowledged: string[] = [];
  for (const { attemptId } of reports) if (!unheard?.has(attemptId)) acknowledged.push(attemptId);
  const revoked: string[] = [];
  for (const { attemptId } of holding) {
    const isHeld = own.get(attemptId)?.attempt.state === 'leased';
    if (!isHeld && !store.withholds(attemptId)) revoked.push(attemptId);
  }
  const leases = unnamed(held, named);
  return { acknowledged, revoked, leases, hasRoom: hasRoom(store, host) };
}

/** Returns an answer for each call. The hosts must be loaded, and none may appear twice. */
export function* syncHosts(
  store: Store,
  calls: readonly SyncCall[],
  { inbox, rests }: { inbox: Inbox; rests: Rests },
): Work<Answer[]> {
  const speakers = calls.map((call) => speakerFor(store, call));
  const speakerOf = new Map<number, Speaker>();
  const named: string[] = [];
  for (const speaker of speakers) {
    speakerOf.set(speaker.host.id, speaker);
    named.push(...speaker.named);
  }
  const hosts = speakers.map(({ host }) => host);
  for (const claim of yield* answerTo(store.loadClaims(hosts, named))) {
    speakerOf.get(claim.attempt.hostId)?.own.set(claim.attempt.id, claim);
  }

  yield* hearAll(store, inbox, speakers);

  for (const speaker of speakers) {
    const { host, own, call } = speaker;
    const { draining, holdsAtMost = MAX_HELD } = call.request;
    for (const claim of own.values()) {
      const isCalledOff = endedAtHit(store.bag(claim.task.bagId));
      if (isCalledOff && claim.attempt.state === 'leased') endAttempt(store, claim, 'released');
    }
    speaker.held = reviewHost(store, host, [...own.values()]);
    if (host.referee) speaker.held = yield* freeReferee(store, host, speaker.held);
    host.maxHeld = draining ? 0 : Math.min(host.maxHeld, holdsAtMost);
  }
  for (const claim of yield* findWork(store, hosts, rests)) {
    speakerOf.get(claim.attempt.hostId)?.held.push(claim);
  }
  // Looking for work recounts tasks, which may catch an owner or free a workflow's children.
  yield* followUp(store);
  for (const { host, held } of speakers) store.expectRunning(held.slice(0, host.cores));
  return speakers.map((speaker) => answerOf(store, speaker));
}
