// How the states that hosts upload become segments.
import type { Chain, Link, SavedState, SegmentVote } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Claim, Task } from '../ledger/records.ts';
import { hasReported, isFinal, leasedAttempts, resultsOf } from '../tasks/queries.ts';
import { cancelAttempts } from '../tasks/state.ts';
import { auditChance } from '../verification/credibility.ts';
import { wouldBeTrusted } from '../verification/tally.ts';
import { needsAnchor } from '../verification/ties.ts';
import {
  type ChainedTask,
  isChained,
  isOnCourse,
  leasedOnCourse,
  MOST_LINKS,
  type OnCourse,
  stateBefore,
  steer,
  stepOf,
} from './chain.ts';

/** A checker that leaves keeps its work if that was this many segments' worth. */
const SEGMENTS_WORTH_KEEPING = 2;

export function mayUseSegments(ledger: Ledger, bag: Bag): boolean {
  const isBarred = bag.segments === 'differ' || bag.resuming === 'unsound' || bag.unrepeatable;
  return !isBarred && needsAnchor(ledger, bag);
}

export function newVote(ledger: Ledger, attempt: Attempt, hash: string, ms: number): SegmentVote {
  const { id: attemptId, hostId, ownerId, network, resumedAt } = attempt;
  const { strikes } = ledger.owner(ownerId);
  const trusted = wouldBeTrusted(ledger, attempt);
  if (trusted && !attempt.course?.trusted) steer(attempt, { trusted });
  return { attemptId, hostId, ownerId, network, trusted, strikes, hash, resumedAt, ms };
}

export function newLink(ledger: Ledger, state: SavedState, vote: SegmentVote): Link {
  // The draw is never sent, so the maker cannot know which of its segments will be checked.
  const audited = ledger.random() < auditChance(ledger.owner(vote.ownerId));
  return { state, votes: [vote], isClosed: true, audited, votedAt: ledger.now };
}

/** The attempt's newest checkpoint, if it is its own and can be compared. */
export function ownState({ checkpoint, start }: Attempt): SavedState | undefined {
  if (checkpoint?.hash === undefined || checkpoint.id === start?.id) return undefined;
  const { id, step, progress, hash, totalMs } = checkpoint;
  return { id, step, progress, hash, totalMs };
}

/** A task that ends within one segment's time is voted on whole, and never has a chain. */
function beginsChain(ledger: Ledger, { task, attempt }: Claim, computeMs: number): boolean {
  if (attempt.start || attempt.course || resultsOf(task).length > 0) return false;
  if (attempt.state === 'leased' && computeMs < ledger.rules.segmentMs) return false;
  // An attempt that has been given up does not cut short the ones that took its place.
  if (attempt.state !== 'leased' && leasedAttempts(task).length > 0) return false;
  // The task had a chain, and has gone back to whole runs.
  if (task.attempts.some(({ course, annulled }) => course && !annulled)) return false;
  return mayUseSegments(ledger, ledger.bag(task.bagId));
}

function beginChain(ledger: Ledger, task: Task, first: Attempt): void {
  task.chain = { base: null, dropped: 0, links: [], weightMs: 0, paidShare: 0, restsOnWord: false };
  ledger.bag(task.bagId).segments = 'used';
  first.course = { marks: [], leads: true, step: 0, computeMs: 0, weightMs: 0 };
  cancelAttempts(
    ledger,
    leasedAttempts(task).filter((other) => other !== first),
  );
}

function growingLink({ links }: Chain, attempt: Attempt): Link | undefined {
  const last = links.at(-1);
  return last && !last.isClosed && last.votes[0]?.attemptId === attempt.id ? last : undefined;
}

/** Where in the chain a new segment of this attempt goes, if anywhere. */
function placeOf(
  ledger: Ledger,
  task: ChainedTask,
  attempt: OnCourse,
  { step, ms }: { step: number; ms: number },
): number | undefined {
  const { chain } = task;
  const { links } = chain;
  const next = links.find(({ state }) => state.step > attempt.course.step);
  const from = next ? stateBefore(chain, next) : (links.at(-1)?.state ?? chain.base);
  if (stepOf(from) !== attempt.course.step || links.length >= MOST_LINKS) return undefined;
  const isLed = leasedOnCourse(task).some((other) => other !== attempt && other.course.leads);
  if (!next && isLed) return undefined;
  if (!next && attempt.course.leads && resultsOf(task).length === 0) return links.length;
  // A segment may be longer than any visit, as when its maker was offline. A checker that leaves splits it.
  const isWorthKeeping = ms >= SEGMENTS_WORTH_KEEPING * ledger.rules.segmentMs;
  if (attempt.state === 'leased' || !isWorthKeeping) return undefined;
  if (!next) return links.length;
  return step < next.state.step && next.weightMs === undefined ? links.indexOf(next) : undefined;
}

/** Puts the attempt's newest state on its task's chain, if it belongs there. Returns whether it did. */
export function extendChain(ledger: Ledger, claim: Claim): boolean {
  const { task, attempt } = claim;
  const state = ownState(attempt);
  if (!state || isFinal(task) || hasReported(attempt) || attempt.annulled) return false;
  const computeMs = attempt.checkpoint?.computeMs ?? attempt.computeMs;
  if (!task.chain && beginsChain(ledger, claim, computeMs)) beginChain(ledger, task, attempt);
  if (!isChained(task) || !isOnCourse(attempt) || state.step <= attempt.course.step) return false;

  const ms = Math.max(0, computeMs - attempt.course.computeMs);
  let link = growingLink(task.chain, attempt);
  if (link) {
    link.state = state;
    link.votes = [newVote(ledger, attempt, state.hash, ms + (link.votes[0]?.ms ?? 0))];
    link.votedAt = ledger.now;
  } else {
    const at = placeOf(ledger, task, attempt, { step: state.step, ms });
    if (at === undefined) return false;
    link = newLink(ledger, state, newVote(ledger, attempt, state.hash, ms));
    const before = task.chain.links[at - 1];
    if (before) before.isClosed = true;
    task.chain.links.splice(at, 0, link);
  }
  const isLast = link === task.chain.links.at(-1);
  link.isClosed = !isLast || (link.votes[0]?.ms ?? 0) >= ledger.rules.segmentMs;
  steer(attempt, { step: state.step, computeMs });
  return true;
}
