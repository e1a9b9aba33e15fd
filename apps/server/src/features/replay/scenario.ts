import { isTrustedFor, MAX_CORES, Refusal, type Rules, speedOf } from '@tabgrid/core';
import { parseScenario, type Scenario, type ScenarioFile } from '@tabgrid/simulator';
import { greatest } from 'd3-array';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import { findBag } from '../bags/find.ts';
import { MAX_SIZES, measureSizes, type Sizes } from './sizes.ts';
import { MAX_VISITS, readVisits, type Visit } from './visits.ts';

const count = new Intl.NumberFormat('en-US').format;
const rounded = (value: number): number => Number(value.toPrecision(5));

/** When the host left, or undefined if it was there at `end`. */
function departureOf(visit: Visit, end: number, rules: Rules): number | undefined {
  if (visit.brokenAt !== null) return visit.activeAt;
  const { leaseUntil, leaving, seenAt } = visit.host;
  const leftIdle = (leaseUntil === null || leaving) && seenAt + rules.heartbeatMs < end;
  return leftIdle ? Math.max(seenAt, visit.activeAt) : undefined;
}

/** A host that has stopped has no cores on record, but its work shows how many it kept busy. */
function coresOf({ host, from, activeAt, computeMs }: Visit): number {
  const busy = Math.ceil(computeMs / Math.max(1, activeAt - from) - 0.25);
  return Math.min(MAX_CORES, Math.max(1, host.cores, busy));
}

/** Each visit becomes a group of hosts. Hosts present at the end stay on, so that a slower policy can finish. */
function hostsOf(visits: Visit[], start: number, end: number, rules: Rules): ScenarioFile['hosts'] {
  const leftAt = new Map(visits.map((visit) => [visit, departureOf(visit, end, rules)]));
  const useful = visits.filter(({ results, wrong }) => results > wrong);
  const last = greatest(useful, (visit) => leftAt.get(visit) ?? Number.POSITIVE_INFINITY);
  const total = visits[0]?.total ?? 0;
  const stride = Math.ceil(total / MAX_VISITS);

  return visits.map((visit, i) => {
    const { host, from, activeAt, brokenAt, results, wrong, errors } = visit;
    const until = visit === last ? undefined : leftAt.get(visit);
    // A host that says goodbye loses its lease after the grace, and a silent one after the lease.
    const unnoticedMs = (brokenAt ?? activeAt) - activeAt;
    return {
      count: Math.min(stride, total - i * stride),
      cores: coresOf(visit),
      speed: rounded(speedOf(host)),
      arrives: rounded((from - start) / 1000),
      stay: until === undefined ? undefined : rounded((until - from) / 1000),
      silent: unnoticedMs > (rules.graceMs + rules.leaseMs) / 2 ? 1 : 0,
      fails: rounded(errors / Math.max(1, errors + results)),
      lies: rounded(wrong / Math.max(1, results)),
      trusted: host.trusted,
    };
  });
}

function caveats(total: number, sizes: Sizes, visits: Visit[]): string[] {
  const estimated = sizes.seconds.length - sizes.measured;
  const allVisits = visits[0]?.total ?? 0;
  return [
    total > MAX_SIZES && `The sizes are a sample of ${count(MAX_SIZES)} of its ${count(total)}.`,
    estimated > 0 &&
      `${count(estimated)} of the sizes are estimates, since those tasks have no result.`,
    allVisits > visits.length &&
      `A sample of ${count(visits.length)} visits stands for all ${count(allVisits)}.`,
  ].filter((caveat) => caveat !== false);
}

async function parentsOfTasks(db: Db, bagId: number): Promise<number[][]> {
  const rows = await db
    .select({ parents: tasks.parents })
    .from(tasks)
    .where(tasksOf(bagId))
    .orderBy(tasks.index);
  return rows.map(({ parents }) => [...(parents ?? [])]);
}

/** A real bag as the simulator's scenario. Its time 0 is the bag's first lease. */
export async function scenarioOf({ db, rules, now }: Backend, id: number): Promise<Scenario> {
  const bag = await findBag(db, id);
  const sizes = await measureSizes(db, bag);
  if (!sizes) {
    throw new Refusal(
      `Bag ${id} has no measured task sizes to replay. Try again when more of it has finished.`,
      'conflict',
    );
  }
  const end = bag.finishedAt ?? now();
  const visits = (await readVisits(db, id, end)).map((visit) => ({
    ...visit,
    host: { ...visit.host, trusted: isTrustedFor(visit.host, bag) },
  }));
  const start = visits[0]?.from ?? end;

  return parseScenario({
    name: `Replay of ${bag.name}`,
    description: [
      `The task sizes and visits measured in bag ${id}.`,
      ...caveats(bag.total, sizes, visits),
    ].join(' '),
    measured: {
      policy: bag.policy,
      verify: bag.verify,
      makespan: bag.state === 'done' ? (end - start) / 1000 : undefined,
    },
    tasks: {
      count: bag.total,
      seconds: { values: sizes.seconds.map(rounded) },
      sizesKnown: sizes.sizesKnown,
      checkpoints: sizes.checkpoints,
      after: bag.isWorkflow ? await parentsOfTasks(db, id) : undefined,
    },
    hosts: hostsOf(visits, start, end, rules),
    heartbeatSeconds: rules.heartbeatMs / 1000,
    leaseSeconds: rules.leaseMs / 1000,
  } satisfies ScenarioFile);
}
