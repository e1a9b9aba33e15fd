// Every running bag of the server, as a prognosis counts it. The queries are the same few for any
// number of bags. Nothing here writes or takes a lock.
import { type Contender, type Means, type Prognosis, prognose } from '@tabgrid/scheduler';
import { index, rollup, sum } from 'd3-array';
import { and, not } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning, bagLacksFile } from '../../store/conditions.ts';
import { projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { readStoredBags } from '../bags/stored-bags.ts';
import { type HostKind, takeCensus } from '../hosts/census.ts';
import { sharedInCrowd } from '../hosts/shared-readings.ts';
import { readUnderway, type Underway } from '../hosts/underway.ts';
import { recentPaces } from '../results/throughput.ts';
import { chainsLeft } from '../workflows/chain-left.ts';
import { longestTasks } from './longest-tasks.ts';
import { meansOf } from './means.ts';
import { type Precedent, precedentsOf } from './precedents.ts';
import { votesCast } from './votes-cast.ts';

export interface Field {
  means: Means;
  /** A bag that has timed no task has the times of its precedent here. */
  contenders: Contender[];
  precedents: ReadonlyMap<number, Precedent>;
  ticketsOf(projectId: number): number;
}

interface Known {
  census?: readonly HostKind[];
  underway?: ReadonlyMap<number, Underway>;
  /** Rows that the caller has read. They stand in for newer ones, so that its figures agree. */
  listed?: readonly BagRow[];
}

/** A bag that is damaged, or has lost a file that all of its tasks need, takes no cores. */
async function runnableBags({ db }: Backend, listed: readonly BagRow[]): Promise<BagRow[]> {
  const stored = await readStoredBags(db, and(bagIsRunning, not(bagLacksFile)));
  const earlier = index(listed, ({ id }) => id);
  return stored
    .filter(({ damaged }) => damaged.length === 0)
    .map(({ bag }) => earlier.get(bag.id) ?? bag)
    .filter(({ state }) => state === 'running');
}

export async function readField(backend: Backend, known: Known = {}): Promise<Field> {
  const { db } = backend;
  const means = await meansOf(backend, known.census ?? (await takeCensus(backend)));
  const running = await runnableBags(backend, known.listed ?? []);
  const tickets = await db.select({ id: projects.id, tickets: projects.tickets }).from(projects);
  const projectOf = index(tickets, ({ id }) => id);
  const ticketsOf = (id: number): number => projectOf.get(id)?.tickets ?? 1;
  const underways = known.underway ?? (await readUnderway(backend));
  const votes = await votesCast(db, running);
  const paces = await recentPaces(backend, running);
  const chainCosts = await chainsLeft(db, running);
  const longestCosts = await longestTasks(db, running);
  const precedents = await precedentsOf(db, running);

  const contenders = running.map((bag) => {
    const { unitMs, unitErrorMs } = precedents.get(bag.id) ?? bag;
    const underway = bag.running > 0 ? underways.get(bag.id) : undefined;
    return {
      bag: { ...bag, unitMs, unitErrorMs },
      projectTickets: ticketsOf(bag.projectId),
      ...(votes.get(bag.id) ?? { votesCast: 0, absentVotes: 0 }),
      chainCost: chainCosts.get(bag.id) ?? 0,
      longestCost: longestCosts.get(bag.id) ?? 0,
      underway: underway && { ...underway, tasks: Math.min(bag.running, underway.indexes.length) },
      pace: paces.get(bag.id),
    };
  });
  return { means, contenders, precedents, ticketsOf };
}

export interface Prognoses extends Pick<Field, 'contenders' | 'precedents'> {
  /** By bag id. */
  prognoses: ReadonlyMap<number, Prognosis>;
}

export const NO_PROGNOSES: Prognoses = {
  contenders: [],
  precedents: new Map(),
  prognoses: new Map(),
};

/** Every bag bears on every other's prognosis. A damaged one must not take their statuses with it. */
export async function readPrognoses(backend: Backend, known?: Known): Promise<Prognoses> {
  try {
    const { means, contenders, precedents } = await readField(backend, known);
    return { contenders, precedents, prognoses: prognose(means, contenders) };
  } catch (err) {
    backend.log.error({ err }, 'working out the prognoses failed');
    return NO_PROGNOSES;
  }
}

/** By the id of each project with a running bag: the part of all cores that its bags have now. */
export const projectShares = sharedInCrowd(async (backend): Promise<Map<number, number>> => {
  const { contenders, prognoses } = await readPrognoses(backend);
  const shareOf = ({ bag }: Contender): number => prognoses.get(bag.id)?.share ?? 0;
  return rollup(
    contenders,
    (own) => sum(own, shareOf),
    ({ bag }) => bag.projectId,
  );
});
