import { type BagStatus, NO_EQUIPMENT, spendingOf } from '@tabgrid/core';
import { and, eq, lt, type SQL } from 'drizzle-orm';
import { isoTime } from '../../platform/time.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { costLeftOf } from '../budgets/budget.ts';
import { judgeDeadline } from '../deadlines/judge.ts';
import { capacityOf, type HostKind, takeCensus } from '../hosts/census.ts';
import { etaOf } from './eta.ts';
import { missingBag } from './find.ts';
import { noticesOf } from './notices.ts';
import { refereeingOf } from './referee-notice.ts';
import { readStoredBags, type StoredBag } from './stored-bags.ts';
import { type Survey, survey } from './survey.ts';

function progressOf(bag: BagRow, underwayCost: number): number {
  if (bag.state === 'done') return 1;
  return Math.min(1, Math.max(0, (bag.finishedCost + underwayCost) / bag.totalCost));
}

/** The status from the bag's row alone. All leased tasks count as running, even those that are queued. */
function statusByRow({ bag, project }: StoredBag, census: readonly HostKind[]): BagStatus {
  const { id, name, state, policy, verify, total, running, done, failed } = bag;
  return {
    id,
    name,
    project,
    tickets: bag.tickets,
    computeSeconds: bag.computeMs / 1000,
    refereeSeconds: bag.refereeMs / 1000,
    state,
    policy,
    verify,
    seed: bag.seed,
    requires: bag.requires ?? NO_EQUIPMENT,
    atHome: bag.atHome,
    tasks: { total, waiting: total - running - done - failed, running, done, failed },
    queued: 0,
    workflow: bag.isWorkflow
      ? { blocked: bag.blocked, reduceIndex: reduceIndexOf(bag) }
      : undefined,
    hit: bag.hit ?? undefined,
    reproduces: bag.origin?.expected && true,
    recalled: bag.recalled,
    changed: bag.changed,
    progress: progressOf(bag, 0),
    etaSeconds: null,
    etaRange: null,
    deadline: isoTime(bag.deadlineAt),
    feasibility: null,
    spending: spendingOf(bag),
    costLeft: null,
    hosts: capacityOf(census).hosts,
    notices: [],
    createdAt: isoTime(bag.createdAt),
    finishedAt: isoTime(bag.finishedAt),
  };
}

function fullStatus(backend: Backend, stored: StoredBag, surveyed: Survey): BagStatus {
  const { bag } = stored;
  const known = statusByRow(stored, surveyed.census);
  const underway = surveyed.underway.get(bag.id);
  const running = Math.min(bag.running, underway?.indexes.length ?? 0);
  const queued = bag.running - running;
  const progress = progressOf(bag, running > 0 ? (underway?.cost ?? 0) : 0);

  const sample = surveyed.samples.get(bag.id);
  const referee = refereeingOf(backend, bag, sample);
  const prognosis = referee.strandsReduce ? undefined : surveyed.prognoses.get(bag.id);
  const notices = noticesOf(backend, bag, surveyed, referee);
  const outlook = judgeDeadline(bag, backend.now(), {
    sample,
    isLeftToReferee: referee.hasAllTheRest,
    precedent: surveyed.precedents.get(bag.id),
    prognosis,
    hasRivals: [...surveyed.prognoses].some(([id, { share }]) => id !== bag.id && share > 0),
  });
  return {
    ...known,
    tasks: { ...known.tasks, waiting: known.tasks.waiting + queued, running },
    queued,
    progress,
    ...etaOf(bag, prognosis),
    costLeft: costLeftOf(prognosis),
    feasibility: outlook?.feasibility ?? null,
    notices: outlook ? [...notices, outlook.notice] : notices,
  };
}

function partialStatus(stored: StoredBag, census: readonly HostKind[], cause: string): BagStatus {
  const message =
    `${cause} The bag's state and counts are right, but its time left and other notices are ` +
    "unknown. Tell the server's administrator.";
  return { ...statusByRow(stored, census), notices: [{ kind: 'status-unknown', message }] };
}

/** When the survey of many bags fails, each half is tried apart, until the bag at fault is alone. */
async function statusesOf(
  backend: Backend,
  some: readonly StoredBag[],
  census: readonly HostKind[],
): Promise<BagStatus[]> {
  const failed = (stored: StoredBag, err: unknown): BagStatus => {
    backend.log.error({ err, bagId: stored.bag.id }, "working out a bag's status failed");
    return partialStatus(stored, census, 'The server met an error, which is in its log.');
  };
  let surveyed: Survey;
  try {
    const sound = some.filter(({ damaged }) => damaged.length === 0).map(({ bag }) => bag);
    surveyed = await survey(backend, sound, census);
  } catch (error) {
    // If the database itself is failing, so does this query, and the request with it.
    await readStoredBags(backend.db, undefined, 1);
    if (some.length === 1) return some.map((stored) => failed(stored, error));
    const half = Math.ceil(some.length / 2);
    const first = await statusesOf(backend, some.slice(0, half), census);
    return [...first, ...(await statusesOf(backend, some.slice(half), census))];
  }
  return some.map((stored) => {
    if (stored.damaged.length > 0) {
      const cause = `The database's record of this bag is damaged, in: ${stored.damaged.join(', ')}.`;
      return partialStatus(stored, census, cause);
    }
    try {
      return fullStatus(backend, stored, surveyed);
    } catch (error) {
      return failed(stored, error);
    }
  });
}

export interface BagPage {
  /** A project's slug. */
  project?: string;
  /** Only bags with a lower id. */
  before?: number;
  limit?: number;
}

/** Newest first. */
export async function listBags(
  backend: Backend,
  where: SQL | undefined,
  { project, before, limit }: BagPage = {},
): Promise<BagStatus[]> {
  const onPage = and(
    where,
    project === undefined ? undefined : eq(projects.slug, project),
    before === undefined ? undefined : lt(bags.id, before),
  );
  const stored = await readStoredBags(backend.db, onPage, limit);
  return stored.length === 0 ? [] : statusesOf(backend, stored, await takeCensus(backend));
}

export async function bagStatus(backend: Backend, id: number): Promise<BagStatus> {
  const [status] = await listBags(backend, eq(bags.id, id));
  if (!status) throw await missingBag(backend.db, id);
  return status;
}
