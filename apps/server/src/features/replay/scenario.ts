import { fromNanos, Refusal, type Rules } from '@tabgrid/core';
import {
  type BagChange,
  parseScenario,
  type Scenario,
  type ScenarioFile,
} from '@tabgrid/simulator';
import { least, sort } from 'd3-array';
import { eq, min, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { attempts, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';
import { type BagTerms, readBagTerms } from './bag-terms.ts';
import { crowdOf } from './crowd.ts';
import { gapsOf, samplingOf } from './gaps.ts';
import { readLoggedVisits } from './logged-visits.ts';
import { readBusyCores, readRivals } from './rivals.ts';
import { measureSizes } from './sizes.ts';
import type { Run } from './timelines.ts';
import { changesIn, rounded, secondsOf } from './units.ts';
import { type Visit, withoutBusyCores } from './visit.ts';
import { readWorkedVisits } from './worked-visits.ts';

async function parentsOfTasks(db: Db, bagId: number): Promise<number[][]> {
  const rows = await db
    .select({ parents: tasks.parents })
    .from(tasks)
    .where(tasksOf(bagId))
    .orderBy(tasks.index);
  return rows.map(({ parents }) => [...(parents ?? [])]);
}

/** In order of arrival. The server calls its referee whenever it needs one, so that never leaves. */
async function readVisits(db: Db, bag: BagRow, run: Run, rules: Rules): Promise<Visit[]> {
  const logged = bag.hasHistory ? await readLoggedVisits(db, bag, run, rules) : undefined;
  const which = logged?.visits.length ? logged.others : undefined;
  const worked = await readWorkedVisits(db, bag.id, { end: run.end, rules, which });
  const all = [...(logged?.visits ?? []), ...worked];
  const arrival = ({ terms }: Visit): number => terms[0].at;
  const referee = least(
    all.filter(({ host }) => host.referee),
    arrival,
  );
  const busy = await readBusyCores(db, bag.id, run);
  const volunteers = all
    .filter(({ host }) => !host.referee)
    .flatMap((visit) => withoutBusyCores(visit, busy.get(visit.host.id)) ?? []);
  return sort(referee ? [...volunteers, { ...referee, leftAt: undefined }] : volunteers, arrival);
}

/** A pause that has not ended is left out, or no policy could finish. */
function changesOf({ steps }: BagTerms): BagChange[] | undefined {
  const lastRunning = steps.findLastIndex(({ paused }) => !paused);
  return changesIn(steps.slice(0, lastRunning + 1));
}

/** A real bag as the simulator's scenario. Its time 0 is the bag's first lease. */
export async function scenarioOf({ db, rules, now }: Backend, id: number): Promise<Scenario> {
  const bag = await findBag(db, id);
  const [past] = await db
    .select({
      start: min(attempts.leasedAt),
      annulled: sql`count(*) filter (where annulled and course is null)`.mapWith(Number),
    })
    .from(attempts)
    .where(eq(attempts.bagId, id));
  const end = bag.finishedAt ?? now();
  const run = { start: past?.start ?? end, end };
  const visits = await readVisits(db, bag, run, rules);
  const benchmarks = new Map(visits.map(({ host, benchmark }) => [host.id, benchmark]));
  const sizes = await measureSizes(db, bag, benchmarks);
  if (!sizes) {
    throw new Refusal(
      `Bag ${id} has no measured task sizes to replay. Try again when more of it has finished.`,
      'conflict',
    );
  }

  const speedOf = ({ host }: Visit): number =>
    (benchmarks.get(host.id) ?? 1) / (sizes.slowness.get(host.id) ?? 1);
  const workers = new Map(
    visits
      .filter(({ host }) => !host.referee)
      .map((visit) => [
        visit.host.id,
        { id: visit.host.id, speed: speedOf(visit), count: visit.count },
      ]),
  );
  const { rivals, leftOut } = await readRivals(db, bag, run, [...workers.values()]);
  const terms = (await readBagTerms(db, [bag], run))(bag);
  const [{ budget, tickets, projectTickets }] = terms.steps;
  const { timeline } = terms;

  return parseScenario({
    name: `Replay of ${bag.name}`,
    description: [
      `The task sizes and visits measured in bag ${id}.`,
      ...samplingOf(bag, sizes, visits),
    ].join(' '),
    measured: {
      policy: bag.policy,
      verify: bag.verify,
      makespan: bag.state === 'done' ? secondsOf(end - run.start) : undefined,
      cost: bag.state === 'done' ? fromNanos(bag.spentNanos) : undefined,
      gaps: gapsOf(bag, { timeline, visits, annulled: past?.annulled ?? 0, leftOut }),
    },
    tasks: {
      count: bag.total,
      seconds: { values: sizes.seconds.map(rounded) },
      sizesKnown: sizes.sizesKnown,
      checkpoints: sizes.checkpoints,
      after: bag.isWorkflow ? await parentsOfTasks(db, id) : undefined,
    },
    ...(await crowdOf(db, bag, visits, { run, speedOf })),
    // A deadline that had passed before the first lease makes every task late.
    deadlineSeconds:
      bag.deadlineAt === null ? undefined : secondsOf(Math.max(1, bag.deadlineAt - run.start)),
    budget: budget ?? undefined,
    errorTarget: bag.errorTarget,
    tickets,
    projectTickets,
    changes: changesOf(terms),
    rivals,
    heartbeatSeconds: rules.heartbeatMs / 1000,
    leaseSeconds: rules.leaseMs / 1000,
  } satisfies ScenarioFile);
}
