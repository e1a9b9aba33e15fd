// All that the statuses of some bags need besides their rows. Each part is one query for all of the
// bags, or a fixed few, and is left out when no bag needs it. Nothing here writes or takes a lock.
import type { BagStatus } from '@tabgrid/core';
import { sharesOf } from '@tabgrid/scheduler';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning } from '../../store/conditions.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { type Precedent, precedentsOf } from '../deadlines/precedents.ts';
import { lostFileNotices } from '../files/lost-notice.ts';
import type { HostKind } from '../hosts/census.ts';
import { readUnderway, type Underway } from '../hosts/underway.ts';
import { recentPaces } from '../results/throughput.ts';
import { chainsLeft } from '../workflows/chain-left.ts';
import { erringNotices } from './erring.ts';
import { recallNotices } from './recall-notice.ts';
import { type Sample, takeSamples } from './samples.ts';

export type Notice = BagStatus['notices'][number];

/** Every map is by bag id. */
export interface Survey {
  census: readonly HostKind[];
  /** The part of all hosts that each running bag of the server is due. */
  shares: ReadonlyMap<number, number>;
  underway: ReadonlyMap<number, Underway>;
  samples: ReadonlyMap<number, Sample>;
  paces: ReadonlyMap<number, number>;
  chainCosts: ReadonlyMap<number, number>;
  precedents: ReadonlyMap<number, Precedent>;
  lostFiles: ReadonlyMap<number, Notice>;
  recalls: ReadonlyMap<number, Notice>;
  errors: ReadonlyMap<number, Notice>;
}

async function readShares({ db }: Backend): Promise<Map<number, number>> {
  const { id, projectId, tickets } = bags;
  const running = await db
    .select({ id, projectId, tickets, projectTickets: projects.tickets })
    .from(bags)
    .innerJoin(projects, eq(projects.id, projectId))
    .where(bagIsRunning);
  const ticketsOf = new Map(running.map((bag) => [bag.projectId, bag.projectTickets]));
  return sharesOf(running, (project) => ticketsOf.get(project) ?? 1);
}

/** The queries go one at a time, so that a page never takes many connections from the syncs. */
export async function survey(
  backend: Backend,
  listed: readonly BagRow[],
  census: readonly HostKind[],
): Promise<Survey> {
  const { db } = backend;
  const running = listed.filter((bag) => bag.state === 'running');
  return {
    census,
    shares: running.length > 0 ? await readShares(backend) : new Map(),
    underway: listed.some((bag) => bag.running > 0) ? await readUnderway(backend) : new Map(),
    samples: await takeSamples(backend, running, census),
    paces: await recentPaces(backend, running),
    chainCosts: await chainsLeft(db, running),
    precedents: await precedentsOf(db, running),
    lostFiles: await lostFileNotices(db, listed),
    recalls: await recallNotices(db, listed),
    errors: await erringNotices(db, running),
  };
}
