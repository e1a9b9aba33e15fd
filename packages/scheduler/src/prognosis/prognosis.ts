// The one account of what each running bag can get from the hosts that are present, if they stay.
// Time left, shares, costs and the verdict on a deadline are all read from it.
import { type Bag, suits, unitMsLeft, waitingTasks } from '@tabgrid/core';
import { sum } from 'd3-array';
import { policyNamed } from '../policies/registry.ts';
import {
  type Contender,
  type Demand,
  demandOf,
  type Means,
  meanTaskMs,
  usableBy,
} from './demand.ts';
import { type Course, type Flow, flowsOf, play } from './play.ts';

export interface Prognosis {
  /** Null until a task is timed, and when there is an obstacle. */
  readonly endsInMs: number | null;
  /** The same, if the rivals that have timed no task were to end at once. */
  readonly soonestMs: number | null;
  /** What keeps the bag from ever ending on these hosts. */
  readonly obstacle: 'hosts' | 'voters' | 'budget' | null;
  /** The part of all cores that it has now. */
  readonly share: number;
  /** The speed of all the cores that it can use, and of one. */
  readonly speed: number;
  readonly coreSpeed: number;
  /** The mean runs of a task, checks included. */
  readonly runs: number;
  /** How many times slower than its work explains it has lately been. */
  readonly slowness: number;
  /** What it will still spend. Null until a task is timed. */
  readonly nanos: number | null;
  /** The work at speed 1 that could be settled before its deadline. */
  readonly timelyWorkMs: number;
  /** Set if its budget keeps paid hosts from it: the part of its work left that gets done, and how it would go with no limit. */
  readonly shortfall?: { part: number; endsInMs: number | null; nanos: number | null };
}

/** For tasks shorter than this, requests take most of the time, so only their pace tells their rate. */
const BRIEF_MS = 1_000;

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);
const isTimed = ({ workMs }: Demand): boolean => Number.isFinite(workMs);

/** An economic policy leaves some of the paid hosts unhired. `share` is the bag's part of all that it can use. */
function hiredCores({ ledger, supplies }: Means, demand: Demand, share: number): readonly number[] {
  const { bag, mostOfKind } = demand;
  const { hires } = policyNamed(bag.policy);
  if (!hires || share === 0 || waitingTasks(bag) === 0) return mostOfKind;
  const crowd = supplies.flatMap(({ sample }, kind) => (mostOfKind[kind] ? sample : []));
  const parts = hires({ ledger, bag, crowd }, share);
  return supplies.map(({ cores, sample }, kind) => {
    const hired = sum(sample, (host) => host.cores * (parts.get(host) ?? 0));
    const part = hired / sum(sample, (host) => host.cores);
    return part < 1 ? part * share * cores : (mostOfKind[kind] ?? 0);
  });
}

function slownessOf({ bag, pace }: Contender, flow: Flow): number {
  const unitMs = unitMsLeft(bag);
  return pace && unitMs && flow.workMs > 0 ? (1000 * flow.workMs) / (pace * unitMs) : 1;
}

/** The demands, with what each bag's policy and its recent pace add. */
function settle(means: Means, contenders: readonly Contender[]) {
  const open = contenders.map((contender) => demandOf(means, contender));
  const unhindered = open.map((demand) => ({ ...demand, heldCores: 0 }));
  const hired = flowsOf(means, unhindered).map((flow, at) => {
    const demand = open[at] as Demand;
    const share = flow.cores / Math.min(demand.mostCores, sum(demand.mostOfKind)) || 0;
    return { ...demand, mostOfKind: hiredCores(means, demand, share) };
  });
  return flowsOf(means, hired).map((flow, at) => {
    const demand = hired[at] as Demand;
    const slowness = slownessOf(contenders[at] as Contender, flow);
    const isBrief = (meanTaskMs(demand.bag) ?? BRIEF_MS) < BRIEF_MS;
    const efficiency = isBrief ? Math.min(1, 1 / slowness) : 1;
    return { demand: { ...demand, efficiency }, flow, slowness: slowness * efficiency };
  });
}

function withoutBudget(contender: Contender): Contender {
  return { ...contender, bag: { ...contender.bag, budgetNanos: null } };
}

function endOf(demand: Demand, course: Course): number | null {
  return demand.lacksVoters ? null : finite(Math.max(course.endsInMs, demand.leastMs));
}

/** By bag id. */
export function prognose(means: Means, contenders: readonly Contender[]): Map<number, Prognosis> {
  const { supplies } = means;
  const settled = settle(means, contenders);
  const demands = settled.map(({ demand }) => demand);
  const courses = play(means, demands);
  const unopposed = demands.every(isTimed)
    ? courses
    : play(
        means,
        demands.map((each) => (isTimed(each) ? each : { ...each, workMs: 0 })),
      );

  const hasPaidHost = (bag: Bag): boolean => supplies.some((s) => s.price > 0 && suits(s, bag));
  const isShort = demands.map((demand, at) => {
    const { bag } = demand;
    if (bag.budgetNanos === null || !hasPaidHost(bag)) return false;
    const paysNone = usableBy(means, bag).every(({ price }) => price === 0);
    return paysNone || (isTimed(demand) && (courses[at] as Course).isBroke);
  });
  const lifted = isShort.includes(true)
    ? settle(
        means,
        contenders.map((each, at) => (isShort[at] ? withoutBudget(each) : each)),
      ).map(({ demand }) => demand)
    : [];
  const unlimited = play(means, lifted);

  return new Map(
    settled.map(({ demand, flow, slowness }, at): [number, Prognosis] => {
      const [course, freely] = [courses[at] as Course, unlimited[at] as Course];
      const usable = supplies.filter((_, kind) => demand.mostOfKind[kind]);
      const speed = sum(usable, (each) => each.speed);
      const stalls = isTimed(demand) ? !Number.isFinite(course.endsInMs) : usable.length === 0;
      const isHeldByBudget =
        isShort[at] && (stalls || demand.lacksVoters) && !lifted[at]?.lacksVoters;
      const lack = usable.length === 0 ? 'hosts' : demand.lacksVoters ? 'voters' : null;
      const shortfall = isShort[at] && {
        part: demand.lacksVoters ? 0 : course.workMs / demand.workMs || 0,
        endsInMs: endOf(lifted[at] as Demand, freely),
        nanos: isTimed(demand) ? freely.nanos : null,
      };
      const prognosis = {
        endsInMs: endOf(demand, course),
        soonestMs: isTimed(demand) ? endOf(demand, unopposed[at] as Course) : null,
        obstacle: isHeldByBudget ? ('budget' as const) : lack,
        share: flow.cores / sum(supplies, (each) => each.cores) || 0,
        speed,
        coreSpeed: speed / sum(usable, (each) => each.cores) || 1,
        runs: demand.runs,
        slowness,
        nanos: isTimed(demand) ? Math.min(course.nanos, demand.moneyNanos) : null,
        timelyWorkMs: course.timelyWorkMs,
      } as const;
      return [demand.bag.id, shortfall ? { ...prognosis, shortfall } : prognosis];
    }),
  );
}
