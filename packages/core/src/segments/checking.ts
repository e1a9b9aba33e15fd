// What a checker says of the segments that it was leased.

import { backOff } from '../hosts/backoff.ts';
import type { Link } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Claim } from '../ledger/records.ts';
import type { Reached } from '../protocol/host.ts';
import { hasReported } from '../tasks/queries.ts';
import {
  type ChainedTask,
  ENDED,
  isChained,
  isOnCourse,
  marksAhead,
  type OnCourse,
  OVERRAN,
  steer,
  stepOf,
} from './chain.ts';
import { doubt } from './disputes.ts';
import { newVote } from './making.ts';
import { counts, votesFor } from './standing.ts';

/** A checker may be this much slower than the maker, and may need this many leases to start. */
const SLOWEST_FACTOR = 20;
const SPARE_LEASES = 4;
const DOUBTED_BACKOFF = 3;

/** An owner that was sent a state could give its hash without computing anything. */
export function hashesSentTo(
  ledger: Ledger,
  task: ChainedTask,
  ownerId: number,
): Set<string | null> {
  const { id } = ledger.owner(ownerId);
  return new Set(task.attempts.filter((each) => each.ownerId === id).map((each) => each.fromState));
}

export function hasVotedOn(ledger: Ledger, link: Link, ownerId: number): boolean {
  const owner = ledger.owner(ownerId);
  return link.votes.some((vote) => ledger.owner(vote.ownerId) === owner);
}

function cast(
  ledger: Ledger,
  task: ChainedTask,
  attempt: OnCourse,
  reached: Required<Reached>,
): void {
  const { step, hash } = reached;
  const computeMs = Math.min(reached.computeMs, ledger.now - attempt.leasedAt);
  const vote = newVote(ledger, attempt, hash, Math.max(0, computeMs - attempt.course.computeMs));
  const link = task.chain.links.find(({ state }) => state.step === step);
  // The segment has been agreed and dropped meanwhile, so this run cannot be compared any further.
  if (!link || hash !== link.state.hash) steer(attempt, { isOff: true });
  if (!link) return;
  steer(attempt, { step, computeMs });
  const isBarred =
    hasVotedOn(ledger, link, attempt.ownerId) ||
    hashesSentTo(ledger, task, attempt.ownerId).has(link.state.hash);
  if (isBarred && !vote.trusted) return;
  if (hash === link.state.hash || counts(ledger, vote)) {
    link.votes.push(vote);
    link.votedAt = ledger.now;
  } else if (votesFor(ledger, link).length > 0) {
    // It is in doubt already, so it is not worth the referee's time.
    doubt(ledger, attempt);
    backOff(ledger, ledger.host(attempt.hostId), DOUBTED_BACKOFF);
  }
}

/** A maker may claim a step that takes for ever to reach. */
function hasOverrun(ledger: Ledger, task: ChainedTask, attempt: OnCourse, mark: number): boolean {
  const { step, computeMs } = attempt.course;
  const between = task.chain.links.filter(({ state }) => state.step > step && state.step <= mark);
  const droppedMs = step < stepOf(task.chain.base) ? task.chain.weightMs : 0;
  const madeMs = between.reduce((sum, { votes }) => sum + (votes[0]?.ms ?? 0), droppedMs);
  return (
    attempt.computeMs - computeMs > SLOWEST_FACTOR * madeMs + SPARE_LEASES * ledger.rules.leaseMs
  );
}

/**
 * Casts a vote for each mark that the attempt has newly passed. `hasEnded` says that its app has
 * returned. Returns whether anything changed.
 */
export function hearMarks(
  ledger: Ledger,
  { task, attempt }: Claim,
  reached: readonly Reached[] | undefined,
  hasEnded = false,
): boolean {
  if (!reached || !isChained(task) || !isOnCourse(attempt) || hasReported(attempt)) return false;
  const before = attempt.course;
  for (const step of marksAhead(before)) {
    const said = reached.find((each) => each.step === step);
    if (!said && !hasEnded && !hasOverrun(ledger, task, attempt, step)) break;
    const hash = said?.hash ?? (said || hasEnded ? ENDED : OVERRAN);
    cast(ledger, task, attempt, { step, hash, computeMs: said?.computeMs ?? attempt.computeMs });
    if (attempt.course.isOff) break;
  }
  return attempt.course !== before;
}
