// What an agreed segment earns its voters: ties, passes and credit.
import { meanCost, taskMs } from '../bags/progress.ts';
import type { Link } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt } from '../ledger/records.ts';
import { setCredit } from '../verification/credit.ts';
import { drawsSample } from '../verification/samples.ts';
import { needsAnchor } from '../verification/ties.ts';
import { type ChainedTask, steer } from './chain.ts';
import { anchors, isBelieved, standingOf, votesFor } from './standing.ts';

/** A segment shorter than this share of the usual is no test of its voters. */
const LEAST_SHARE_TO_PASS = 0.1;
/** Stands in for a task's time until anything is known of it. */
const UNTIMED_TASK_MS = 3_600_000;
/** Credit for segments is an advance, which is put right when the task is done. */
const MOST_SHARE_IN_ADVANCE = 0.9;

/** A host's time is its own claim, so a segment weighs what its quickest voter took. */
const weightOf = (votes: readonly { ms: number }[]): number =>
  Math.max(1, Math.min(...votes.map(({ ms }) => ms)));

function passLink(ledger: Ledger, task: ChainedTask, link: Link): void {
  const agreeing = link.votes;
  if (agreeing.length < 2 || agreeing.at(-1)?.hasPassed) return;
  if (agreeing.some(({ hash }) => hash !== link.state.hash)) return;
  const votes = votesFor(ledger, link);
  const needsTie = needsAnchor(ledger, ledger.bag(task.bagId));
  if (!votes.some((vote) => !needsTie || anchors(ledger, vote))) return;

  const isFirst = !agreeing.some(({ hasPassed }) => hasPassed);
  if (isFirst && drawsSample(ledger, task, agreeing)) link.sampledAt = ledger.now;
  const isTest = weightOf(agreeing) >= LEAST_SHARE_TO_PASS * ledger.rules.segmentMs;
  for (const vote of agreeing.filter(({ hasPassed }) => !hasPassed)) {
    vote.hasPassed = true;
    const owner = ledger.owner(vote.ownerId);
    if (owner.banned || owner.strikes !== vote.strikes) continue;
    owner.tied ||= needsTie;
    if (!isTest) continue;
    owner.passes += 1;
    owner.checksOwed = Math.max(0, owner.checksOwed - 1);
  }
}

/** In order, since an honest run from a poisoned state would otherwise tie the liars that agree with it. */
export function passLinks(ledger: Ledger, task: ChainedTask): void {
  const { links } = task.chain;
  const last = links.findLastIndex(({ votes }) => votes.length > 1 && !votes.at(-1)?.hasPassed);
  for (const link of links.slice(0, last + 1)) {
    passLink(ledger, task, link);
    if (!isBelieved(standingOf(ledger, task, link, false))) return;
  }
}

/** For a segment that is agreed, with all those before it. */
export function payLink(ledger: Ledger, task: ChainedTask, link: Link): void {
  if (!link.isClosed || link.votes.every(({ isPaid }) => isPaid)) return;
  const { chain } = task;
  const bag = ledger.bag(task.bagId);
  const votes = votesFor(ledger, link);
  const isNew = link.weightMs === undefined;
  link.weightMs ??= weightOf(votes);
  const wholeMs = bag.unitMs === null ? UNTIMED_TASK_MS : taskMs(bag, task, task.cost);
  const share = Math.min(link.weightMs / wholeMs, (MOST_SHARE_IN_ADVANCE - chain.paidShare) / 2);
  if (isNew) {
    chain.weightMs += link.weightMs;
    chain.paidShare += share;
  }
  for (const vote of votes.filter(({ isPaid }) => !isPaid)) {
    vote.isPaid = true;
    const attempt = task.attempts.findLast(({ id }) => id === vote.attemptId) as Attempt;
    steer(attempt, { weightMs: (attempt.course?.weightMs ?? 0) + link.weightMs });
    setCredit(ledger, attempt, attempt.credit + (share * task.cost) / meanCost(bag), ledger.now);
  }
}

/** Shares a task's credit by its segments' weights. `votes` are the winning results, for the last one. */
export function payChain(ledger: Ledger, task: ChainedTask, votes: readonly Attempt[]): void {
  const lastMs = weightOf(
    votes.map((vote) => ({ ms: vote.computeMs - (vote.course?.computeMs ?? 0) })),
  );
  const perMs = task.cost / meanCost(ledger.bag(task.bagId)) / (task.chain.weightMs + lastMs);
  for (const attempt of task.attempts) {
    const weightMs = (attempt.course?.weightMs ?? 0) + (votes.includes(attempt) ? lastMs : 0);
    if (weightMs > 0) setCredit(ledger, attempt, perMs * weightMs, ledger.now);
  }
}
