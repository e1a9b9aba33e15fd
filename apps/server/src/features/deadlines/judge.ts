// Whether a bag's deadline looks feasible, on the hosts that are present now.
import { type BagStatus, type Feasibility, meanCost, speedOf, workMs } from '@tabgrid/core';
import { crowdOf } from '@tabgrid/scheduler';
import { max } from 'd3-array';
import type { BagRow } from '../../store/working-set.ts';
import type { Sample } from '../bags/samples.ts';
import { runsPerTask } from '../bags/votes.ts';
import type { Capacity } from '../hosts/census.ts';
import { admissionOf } from './admission.ts';
import type { Precedent } from './precedents.ts';
import * as words from './words.ts';

interface Judgement {
  feasibility: Feasibility;
  notice: BagStatus['notices'][number];
}

export interface Grounds {
  /** Every running bag with a deadline has one. */
  sample: Sample | undefined;
  precedent: Precedent | undefined;
  capacity: Capacity;
  /** Whether other bags run too. */
  hasRivals: boolean;
  /** The bag's ETA if it had these times, for one run of each task. */
  eta(bag: BagRow): number | null;
}

function judged(
  verdict: Feasibility['verdict'],
  message: string,
  admission: Feasibility['admission'] = null,
): Judgement {
  return { feasibility: { verdict, admission }, notice: { kind: `deadline-${verdict}`, message } };
}

function foresee(row: BagRow, leftMs: number, grounds: Grounds): Judgement {
  const { sample, precedent, capacity, hasRivals, eta } = grounds;
  const crowd = crowdOf([], sample?.present ?? []);
  if (!sample || crowd.length === 0) return judged('unknown', words.noHosts(leftMs));

  const { ledger } = sample;
  const { unitMs, unitErrorMs } = precedent ?? row;
  const bag = { ...row, unitMs, unitErrorMs };
  const needs = (timed: BagRow): number =>
    1000 * (eta(timed) ?? 0) * runsPerTask(ledger, bag, crowd);
  if (bag.unitMs === null) {
    const mostMs = leftMs / needs({ ...bag, unitMs: 1 / meanCost(bag) });
    return judged('unknown', words.untimed(leftMs, mostMs));
  }

  const neededMs = needs(bag);
  const facts = { leftMs, neededMs, precedent: precedent?.id };
  // A timetable counts on all of the cores, and other bags will take their share of them.
  const isCrowdedOut = neededMs > leftMs && hasRivals;
  // The timetable reads the ledger's record of the bag, which must have the borrowed times too.
  const recorded = Object.assign(ledger.bag(bag.id), { unitMs, unitErrorMs });
  const admission = isCrowdedOut ? null : admissionOf(recorded, sample, crowd);
  if (admission) {
    const { late, unprotected } = admission;
    if (late.length > 0) return judged('infeasible', words.lateTasks(facts, late), admission);
    if (unprotected > 0) return judged('tight', words.unprotected(facts, unprotected), admission);
    return judged('safe', words.admitted(facts), admission);
  }

  if (neededMs > leftMs) return judged('infeasible', words.tooMuchWork(facts));
  const largest = max(crowd, (host) => host.cores * speedOf(host)) ?? 0;
  const againMs =
    ledger.rules.leaseMs + workMs(bag, meanCost(bag), capacity.speed / capacity.cores);
  const withoutItMs = (neededMs * capacity.speed) / (capacity.speed - largest) + againMs;
  return capacity.hosts > 1 && withoutItMs <= leftMs
    ? judged('safe', words.roomToSpare(facts))
    : judged('tight', words.noRoomToSpare(facts));
}

export function judgeDeadline(bag: BagRow, now: number, grounds: Grounds): Judgement | undefined {
  if (bag.deadlineAt === null || bag.state === 'cancelled') return undefined;
  const leftMs = bag.deadlineAt - (bag.finishedAt ?? now);
  if (bag.state === 'done') return judged(leftMs < 0 ? 'missed' : 'met', words.ended(leftMs));
  if (leftMs <= 0) return judged('missed', words.passed(leftMs));
  if (bag.state === 'paused') return judged('unknown', words.paused(leftMs));
  return foresee(bag, leftMs, grounds);
}
