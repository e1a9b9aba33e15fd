// Whether a bag's deadline looks feasible, on the hosts that are present now. This only reads.
import { type BagStatus, type Feasibility, meanCost, speedOf, workMs } from '@tabgrid/core';
import { CROWD_SIZE, crowdOf } from '@tabgrid/scheduler';
import { max } from 'd3-array';
import { and, desc, eq, gt, lt } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, bagIsRunning, hostIsPresent } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';
import { type BagRow, WorkingSet } from '../../store/working-set.ts';
import { runsPerTask } from '../bags/votes.ts';
import { type Capacity, hostLends } from '../hosts/capacity.ts';
import { admissionOf } from './admission.ts';
import * as words from './words.ts';

interface Judgement {
  feasibility: Feasibility;
  notice: BagStatus['notices'][number];
}

/** The bag's ETA if it had these times, for one run of each task. */
type Eta = (bag: BagRow) => number | null;

function judged(
  verdict: Feasibility['verdict'],
  message: string,
  admission: Feasibility['admission'] = null,
): Judgement {
  return { feasibility: { verdict, admission }, notice: { kind: `deadline-${verdict}`, message } };
}

/** The project's latest earlier bag that timed the same app. */
async function precedentOf({ db }: Backend, bag: BagRow): Promise<BagRow | undefined> {
  const timed = and(
    bagIsLoaded,
    eq(bags.projectId, bag.projectId),
    eq(bags.appHash, bag.appHash),
    gt(bags.timedResults, 0),
    lt(bags.id, bag.id),
  );
  return (await db.select().from(bags).where(timed).orderBy(desc(bags.id)).limit(1))[0];
}

async function foresee(
  backend: Backend,
  row: BagRow,
  leftMs: number,
  capacity: Capacity,
  eta: Eta,
): Promise<Judgement> {
  const set = new WorkingSet(backend.db, backend.now(), backend.rules);
  const [bag = row] = await set.loadBags(eq(bags.id, row.id));
  const present = await set.loadHosts(and(hostIsPresent, hostLends(bag)), CROWD_SIZE);
  const crowd = crowdOf([], present);
  if (crowd.length === 0) return judged('unknown', words.noHosts(leftMs));

  const precedent = bag.unitMs === null ? await precedentOf(backend, bag) : undefined;
  if (precedent)
    Object.assign(bag, { unitMs: precedent.unitMs, unitErrorMs: precedent.unitErrorMs });
  const needs = (timed: BagRow): number => 1000 * (eta(timed) ?? 0) * runsPerTask(set, bag, crowd);
  if (bag.unitMs === null) {
    const mostMs = leftMs / needs({ ...bag, unitMs: 1 / meanCost(bag) });
    return judged('unknown', words.untimed(leftMs, mostMs));
  }

  const neededMs = needs(bag);
  const facts = { leftMs, neededMs, precedent: precedent?.id };
  // A timetable counts on all of the cores, and other bags will take their share of them.
  const isCrowdedOut = neededMs > leftMs && (await backend.db.$count(bags, bagIsRunning)) > 1;
  const admission = isCrowdedOut ? null : await admissionOf(set, bag, crowd);
  if (admission) {
    const { late, unprotected } = admission;
    if (late.length > 0) return judged('infeasible', words.lateTasks(facts, late), admission);
    if (unprotected > 0) return judged('tight', words.unprotected(facts, unprotected), admission);
    return judged('safe', words.admitted(facts), admission);
  }

  if (neededMs > leftMs) return judged('infeasible', words.tooMuchWork(facts));
  const largest = max(crowd, (host) => host.cores * speedOf(host)) ?? 0;
  const againMs =
    backend.rules.leaseMs + workMs(bag, meanCost(bag), capacity.speed / capacity.cores);
  const withoutItMs = (neededMs * capacity.speed) / (capacity.speed - largest) + againMs;
  return capacity.hosts > 1 && withoutItMs <= leftMs
    ? judged('safe', words.roomToSpare(facts))
    : judged('tight', words.noRoomToSpare(facts));
}

export async function judgeDeadline(
  backend: Backend,
  bag: BagRow,
  capacity: Capacity,
  eta: Eta,
): Promise<Judgement | undefined> {
  if (bag.deadlineAt === null || bag.state === 'cancelled') return undefined;
  const leftMs = bag.deadlineAt - (bag.finishedAt ?? backend.now());
  if (bag.state === 'done') return judged(leftMs < 0 ? 'missed' : 'met', words.ended(leftMs));
  if (leftMs <= 0) return judged('missed', words.passed(leftMs));
  if (bag.state === 'paused') return judged('unknown', words.paused(leftMs));
  return foresee(backend, bag, leftMs, capacity, eta);
}
