// Counts a segment's votes. Nothing here changes a record.
import type { Link, SegmentVote } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Owner } from '../ledger/records.ts';
import { leasedAttempts, resultsOf } from '../tasks/queries.ts';
import { isDisgraced, isProven } from '../verification/credibility.ts';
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
/** By then a visitor that has left has had its work checked, and will not be caught any more. */
const GONE_LEASES = 4;
/** A task that has dropped fewer segments is cheap to start again. */
const COSTLY_SEGMENTS = 12;

/** An owner that has been caught or outvoted has no say until it has passed further checks. */
export function hasSay(owner: Owner): boolean {
  return !owner.banned && owner.checksOwed === 0 && !isDisgraced(owner);
}

export function counts(ledger: Ledger, vote: SegmentVote): boolean {
  const owner = ledger.owner(vote.ownerId);
  return vote.trusted ? !owner.banned : hasSay(owner) && owner.strikes === vote.strikes;
}

export function anchors(ledger: Ledger, vote: SegmentVote): boolean {
  return vote.trusted || ledger.owner(vote.ownerId).tied;
}

/** The votes that count for one hash, each of another owner. Owners can be joined after they vote. */
export function votesFor(ledger: Ledger, link: Link, hash = link.state.hash): SegmentVote[] {
  const votes: SegmentVote[] = [];
  for (const vote of link.votes) {
    if (vote.hash !== hash || !counts(ledger, vote)) continue;
    const owner = ledger.owner(vote.ownerId);
    if (vote.trusted || !votes.some((other) => ledger.owner(other.ownerId) === owner))
      votes.push(vote);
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

function areEnough(ledger: Ledger, task: ChainedTask, link: Link, votes: SegmentVote[]): boolean {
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
  if (link.votes.some((vote) => vote.hash !== link.state.hash && counts(ledger, vote))) {
    return 'disputed';
  }
  const votes = votesFor(ledger, link);
  if (votes.some(({ trusted }) => trusted)) return 'agreed';
  if (!areEnough(ledger, task, link, votes)) return 'open';
  if (needsAnchor(ledger, ledger.bag(task.bagId)) && !votes.some((each) => anchors(ledger, each))) {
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

/** Whether every segment up to this step has the votes that make its state believed. */
export function isAgreedTo(lacks: readonly Lack[], step: number): boolean {
  return lacks.every(
    ({ link, standing }) =>
      link.state.step > step || standing === 'sampled' || standing === 'unseasoned',
  );
}
