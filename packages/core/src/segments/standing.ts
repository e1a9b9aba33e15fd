// Counts a segment's votes. Nothing here changes a record.
import type { Link, SegmentVote } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Owner } from '../ledger/records.ts';
import { leasedAttempts, resultsOf } from '../tasks/queries.ts';
import { isProven } from '../verification/credibility.ts';
import { quorumOf } from '../verification/mode.ts';
import { hasReferee, refereePatienceMs } from '../verification/referee.ts';
import { needsAnchor } from '../verification/ties.ts';
import type { ChainedTask } from './chain.ts';

export type Standing =
  | 'agreed'
  /** It lacks a vote, a tied owner's vote, a seasoned owner's vote or the referee's. */
  | 'open'
  | 'untied'
  | 'unseasoned'
  | 'sampled'
  | 'disputed';

/** An owner that lies at all often is caught before it has passed this many checks. */
const SEASONED_PASSES = 12;
const PASSES_PER_STRIKE = 20;
/** By then a visitor that has left has had its work checked, and will not be caught any more. */
export const GONE_LEASES = 4;
/** A task that has dropped fewer segments is cheap to start again. */
const COSTLY_SEGMENTS = 12;

/** An owner that has been caught or outvoted has no say until it has passed further checks. */
export function hasSay(owner: Owner): boolean {
  return (
    !owner.banned && owner.checksOwed === 0 && owner.passes >= PASSES_PER_STRIKE * owner.strikes
  );
}

export function counts(ledger: Ledger, vote: SegmentVote): boolean {
  const owner = ledger.owner(vote.ownerId);
  return vote.trusted ? !owner.banned : hasSay(owner) && owner.strikes === vote.strikes;
}

export function anchors(ledger: Ledger, vote: SegmentVote): boolean {
  return vote.trusted || ledger.owner(vote.ownerId).tied;
}

function isOneOwner(ledger: Ledger, a: SegmentVote, b: SegmentVote): boolean {
  return ledger.owner(a.ownerId) === ledger.owner(b.ownerId);
}

/** The votes that count for one hash, each of another owner. Owners can be joined after they vote. */
export function votesFor(
  ledger: Ledger,
  link: Link,
  hash = link.state.hash,
): readonly SegmentVote[] {
  const isFor = (vote: SegmentVote): boolean => vote.hash === hash && counts(ledger, vote);
  const [first, second, third] = link.votes;
  // This is asked of every segment of many tasks in each sync, so the usual cases make no new list.
  if (
    first &&
    !third &&
    isFor(first) &&
    (!second || (isFor(second) && !isOneOwner(ledger, first, second)))
  ) {
    return link.votes;
  }
  const votes: SegmentVote[] = [];
  for (const vote of link.votes.filter(isFor)) {
    if (vote.trusted || !votes.some((other) => isOneOwner(ledger, vote, other))) votes.push(vote);
  }
  return votes;
}

type Voter = Pick<SegmentVote, 'hostId' | 'ownerId' | 'trusted'>;

/**
 * If an owner is caught after its segment's states were dropped, the whole task starts again. So states
 * are kept, and a long task is not accepted, until the voters are unlikely to be caught.
 */
export function isSeasoned(ledger: Ledger, { hostId, ownerId, trusted }: Voter): boolean {
  if (trusted || ledger.owner(ownerId).passes >= SEASONED_PASSES) return true;
  const { leaseUntil, seenAt } = ledger.host(hostId);
  return leaseUntil === null && ledger.now - seenAt > GONE_LEASES * ledger.rules.leaseMs;
}

export function needsSeasoned(ledger: Ledger, task: ChainedTask): boolean {
  if (task.chain.dropped < COSTLY_SEGMENTS) return false;
  return hasReferee(ledger.rules, ledger.bag(task.bagId)) && resultsOf(task).length > 0;
}

export function areEnough(
  ledger: Ledger,
  task: ChainedTask,
  link: Link,
  votes: readonly SegmentVote[],
): boolean {
  const bag = ledger.bag(task.bagId);
  const quorum = quorumOf(bag);
  if (votes.length >= (quorum ?? 2)) return true;
  if (quorum || link.audited) return false;
  return votes.some((vote) => isProven(ledger.owner(vote.ownerId), bag.errorTarget));
}

function awaitsSample(ledger: Ledger, task: ChainedTask, { sampledAt, state }: Link): boolean {
  if (sampledAt === undefined) return false;
  if (ledger.now - sampledAt < refereePatienceMs(ledger.rules)) return true;
  return leasedAttempts(task).some(
    ({ hostId, course }) => ledger.host(hostId).referee && course?.marks.includes(state.step),
  );
}

export function standingOf(
  ledger: Ledger,
  task: ChainedTask,
  link: Link,
  wantsSeasoned: boolean,
): Standing {
  const votes = votesFor(ledger, link);
  const dissents = (vote: SegmentVote): boolean =>
    vote.hash !== link.state.hash && counts(ledger, vote);
  if (votes !== link.votes && link.votes.some(dissents)) return 'disputed';
  if (votes.some(({ trusted }) => trusted)) return 'agreed';
  if (!areEnough(ledger, task, link, votes)) return 'open';
  if (!votes.some((each) => anchors(ledger, each)) && needsAnchor(ledger, ledger.bag(task.bagId))) {
    return 'untied';
  }
  if (awaitsSample(ledger, task, link)) return 'sampled';
  if (!wantsSeasoned) return 'agreed';
  const seasoned = votes.filter((vote) => isSeasoned(ledger, vote));
  return areEnough(ledger, task, link, seasoned) ? 'agreed' : 'unseasoned';
}

export interface Lack {
  readonly link: Link;
  readonly standing: Exclude<Standing, 'agreed'>;
}

/** The segments that are not agreed, in order. */
export function lacksOf(ledger: Ledger, task: ChainedTask): Lack[] {
  const wantsSeasoned = needsSeasoned(ledger, task);
  const lacks: Lack[] = [];
  for (const link of task.chain.links) {
    const standing = standingOf(ledger, task, link, wantsSeasoned);
    if (standing !== 'agreed') lacks.push({ link, standing });
  }
  return lacks;
}

export function firstLackOf(ledger: Ledger, task: ChainedTask): Lack | undefined {
  const wantsSeasoned = needsSeasoned(ledger, task);
  for (const link of task.chain.links) {
    const standing = standingOf(ledger, task, link, wantsSeasoned);
    if (standing !== 'agreed') return { link, standing };
  }
  return undefined;
}

/** Whether the segment's end state may be built on, although it may yet get a further vote. */
export function isBelieved(standing: Standing): boolean {
  return standing === 'agreed' || standing === 'sampled' || standing === 'unseasoned';
}

export function isAgreedTo(lacks: readonly Lack[], step: number): boolean {
  return lacks.every(({ link, standing }) => link.state.step > step || isBelieved(standing));
}
