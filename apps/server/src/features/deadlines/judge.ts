// Whether a bag's deadline looks feasible, going by its prognosis.
import { type BagStatus, type Feasibility, type Host, powerOf } from '@tabgrid/core';
import { crowdOf, meanTaskMs, type Prognosis, tasksLeft } from '@tabgrid/scheduler';
import { max } from 'd3-array';
import type { BagRow } from '../../store/working-set.ts';
import type { Sample } from '../bags/samples.ts';
import type { Precedent } from '../prognosis/precedents.ts';
import { admissionOf } from './admission.ts';
import * as words from './words.ts';

interface Judgement {
  feasibility: Feasibility;
  notice: BagStatus['notices'][number];
}

export interface Grounds {
  /** Every running bag with a deadline has one. */
  sample: Sample | undefined;
  precedent: Precedent | undefined;
  prognosis: Prognosis | undefined;
  /** Whether other bags have cores too. */
  hasRivals: boolean;
  isLeftToReferee: boolean;
}

function judged(
  verdict: Feasibility['verdict'],
  message: string,
  admission: Feasibility['admission'] = null,
): Judgement {
  return { feasibility: { verdict, admission }, notice: { kind: `deadline-${verdict}`, message } };
}

/** Whether the bag would be in time even if its most powerful host left, and a task were run again. */
function survivesLoss(
  { leftMs, neededMs }: words.Facts,
  { speed, coreSpeed }: Prognosis,
  crowd: readonly Host[],
  { taskMs, leaseMs }: { taskMs: number; leaseMs: number },
): boolean {
  const speedLeft = speed - (max(crowd, powerOf) ?? 0);
  const withoutItMs = (neededMs * speed) / speedLeft + leaseMs + taskMs / coreSpeed;
  return crowd.length > 1 && speedLeft > 0 && withoutItMs <= leftMs;
}

/** The verdict on a bag that the prognosis finds late, where money or an untimed rival is the cause. */
function excuse(facts: words.Facts, { soonestMs, shortfall }: Prognosis): Judgement | undefined {
  const { leftMs } = facts;
  if (soonestMs !== null && soonestMs <= leftMs) {
    return judged('unknown', words.untimedRivals(leftMs, soonestMs));
  }
  const unlimitedMs = shortfall?.endsInMs ?? Number.POSITIVE_INFINITY;
  return unlimitedMs <= leftMs
    ? judged('infeasible', words.tooLittleMoney(facts, unlimitedMs))
    : undefined;
}

function foresee(row: BagRow, leftMs: number, grounds: Grounds): Judgement {
  const { sample, precedent, prognosis, hasRivals } = grounds;
  if (!sample || !prognosis) return judged('unknown', words.unjudged(leftMs));
  const { obstacle, endsInMs, shortfall } = prognosis;
  if (obstacle === 'hosts' && grounds.isLeftToReferee)
    return judged('unknown', words.leftToReferee(leftMs));
  if (obstacle === 'hosts') return judged('unknown', words.noHosts(leftMs));
  if (obstacle === 'voters') return judged('unknown', words.noVoters(leftMs));
  if (obstacle === 'budget') return judged('infeasible', words.outOfMoney(leftMs));

  const { unitMs, unitErrorMs } = precedent ?? row;
  const taskMs = meanTaskMs({ ...row, unitMs });
  if (taskMs === null) {
    return judged('unknown', words.untimed(leftMs, prognosis.timelyWorkMs / tasksLeft(row)));
  }
  if (endsInMs === null) return judged('unknown', words.unjudged(leftMs));

  const facts = { leftMs, neededMs: endsInMs, precedent: precedent?.id, hasRivals };
  const isLate = endsInMs > leftMs;
  const excused = isLate && excuse(facts, prognosis);
  if (excused) return excused;

  const { ledger, present } = sample;
  const crowd = crowdOf([], present).filter((host) => !shortfall || host.price === 0);
  const isSafe = survivesLoss(facts, prognosis, crowd, { taskMs, leaseMs: ledger.rules.leaseMs });
  // A timetable counts on every core, so it may vouch only for a bag that has them all or has room.
  const hasTimetable = !(hasRivals || shortfall) || isSafe;
  // The timetable reads the ledger's record of the bag, which must have the borrowed times too.
  const recorded = Object.assign(ledger.bag(row.id), { unitMs, unitErrorMs });
  const admission = hasTimetable ? admissionOf(recorded, sample, crowd) : null;
  if (admission?.late.length) {
    return judged('infeasible', words.lateTasks(facts, admission.late), admission);
  }
  if (isLate) return judged('infeasible', words.tooMuchWork(facts));
  if (admission) {
    return admission.unprotected > 0
      ? judged('tight', words.unprotected(facts, admission.unprotected), admission)
      : judged('safe', words.admitted(facts), admission);
  }
  return isSafe
    ? judged('safe', words.roomToSpare(facts))
    : judged('tight', words.noRoomToSpare(facts));
}

export function judgeDeadline(bag: BagRow, now: number, grounds: Grounds): Judgement | undefined {
  const hasHit = bag.hit !== null && bag.finishedAt !== null;
  if (bag.deadlineAt === null || (bag.state === 'cancelled' && !hasHit)) return undefined;
  const leftMs = bag.deadlineAt - (bag.finishedAt ?? now);
  if (bag.state === 'done' || hasHit) {
    const lacking = hasHit ? 0 : bag.failed;
    return judged(leftMs < 0 || lacking > 0 ? 'missed' : 'met', words.ended(leftMs, lacking));
  }
  if (leftMs <= 0) return judged('missed', words.passed(leftMs));
  if (bag.state === 'paused') return judged('unknown', words.paused(leftMs));
  return foresee(bag, leftMs, grounds);
}
