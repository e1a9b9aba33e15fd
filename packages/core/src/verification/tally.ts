import { isPromising } from '../bags/search.ts';
// Counts a task's votes. Nothing here changes a record.

import { speedOf, taskMs, untriedTasks } from '../bags/progress.ts';
import { isTrustedFor } from '../hosts/trust.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Task } from '../ledger/records.ts';
import { hasReported, type Race, racesOf, resultsOf } from '../tasks/queries.ts';
import { answerCredibilities, isDisgraced, isProven, lineageCredibility } from './credibility.ts';
import { isShared, lineageOf, overlap } from './lineage.ts';
import { quorumOf } from './mode.ts';
import { awaitsRepeat, isInConflict } from './repeats.ts';
import { isAnchor, needsAnchor } from './ties.ts';

type Vote = Pick<Attempt, 'ownerId' | 'start' | 'answer' | 'trusted'> &
  Partial<Pick<Attempt, 'backing'>>;

/** A race that has had this many times its task's expected time may never end. */
const ENDLESS_FACTOR = 10;
/** The task may simply be long, so only this many such races are replaced. */
const MAX_ENDLESS = 2;

function credibilityOf(ledger: Ledger, vote: Vote): number {
  return lineageCredibility(lineageOf(vote).map((id) => ledger.owner(id)));
}

/** For each answer, its votes: results whose lineages share no owner, the most credible first. */
function votesByAnswer<V extends Vote>(ledger: Ledger, results: readonly V[]): V[][] {
  const worth = (vote: V): number => (vote.trusted ? 2 : credibilityOf(ledger, vote));
  const answers = new Map<number | null, V[]>();
  for (const result of results.toSorted((a, b) => worth(b) - worth(a))) {
    if (result.backing === 'withdrawn') continue;
    if (lineageOf(result).some((id) => ledger.owner(id).banned)) continue;
    const votes = answers.get(result.answer) ?? [];
    if (votes.some((vote) => overlap(lineageOf(vote), lineageOf(result)))) continue;
    answers.set(result.answer, [...votes, result]);
  }
  return [...answers.values()].sort((a, b) => b.length - a.length);
}

/**
 * Once every task has been handed out, all results are checked. That costs little, since hosts are
 * about to fall idle. Without it, an owner that has begun to lie could end the bag uncaught.
 */
export function isAudited(ledger: Ledger, task: Task): boolean {
  return task.audited || isPromising(task) || untriedTasks(ledger.bag(task.bagId)) === 0;
}

/** The votes for the answer that these results settle, if they settle one. */
export function winningVotes<V extends Vote>(
  ledger: Ledger,
  task: Task,
  results: readonly V[],
): V[] | undefined {
  if (!needsAnchor(ledger, ledger.bag(task.bagId))) return enoughVotes(ledger, task, results);
  // An answer with no anchor cannot win. Nor can it hold back one that has, however many names gave it.
  const anchored = results.filter((vote) => isAnchor(ledger, vote)).map(({ answer }) => answer);
  const counted = results.filter(({ answer }) => anchored.includes(answer));
  const votes = enoughVotes(ledger, task, counted);
  if (!votes?.some((vote) => isAnchor(ledger, vote))) return undefined;
  return votes.length > 1 || votes[0]?.trusted || results.length === 1 ? votes : undefined;
}

/** Whether the task's results all agree and are enough, but none of them is an anchor. */
export function awaitsAnchor(ledger: Ledger, task: Task): boolean {
  if (!needsAnchor(ledger, ledger.bag(task.bagId))) return false;
  const results = resultsOf(task);
  if (results.length < 2 || isInConflict(results)) return false;
  return !results.some((vote) => isAnchor(ledger, vote)) && !!enoughVotes(ledger, task, results);
}

/** `winningVotes`, as if every owner were tied. */
function enoughVotes<V extends Vote>(
  ledger: Ledger,
  task: Task,
  results: readonly V[],
): V[] | undefined {
  const bag = ledger.bag(task.bagId);
  const answers = votesByAnswer(ledger, results);
  const quorum = quorumOf(bag);
  const trusted = answers.find((votes) => votes[0]?.trusted);
  if (trusted) {
    const isRepeated = results.filter((result) => result.trusted).length > 1;
    return isRepeated || !awaitsRepeat(ledger, task) ? trusted : undefined;
  }
  if (quorum) {
    // Owners that have been caught make no quorum among themselves.
    const isReputable = (vote: V): boolean => !isDisgraced(ledger.owner(vote.ownerId));
    return answers.find(
      (votes) => votes.length >= quorum && (quorum === 1 || votes.some(isReputable)),
    );
  }

  // An owner that gave two different answers is unreliable. An answer that has only its vote
  // therefore casts no doubt on the other answers.
  const isNoise = ([vote, second]: V[]): boolean =>
    !second &&
    results.some((r) => r.ownerId === vote?.ownerId && r.answer !== vote.answer && !isShared(r));
  const rivals = results.length > 2 ? answers.filter((votes) => !isNoise(votes)) : answers;
  const chances = answerCredibilities(
    rivals.map((all) => all.map((v) => credibilityOf(ledger, v))),
  );
  // The slack keeps a credibility that equals the target from failing it by a rounding error.
  const votes = rivals.find((_, i) => 1 - (chances[i] ?? 0) <= bag.errorTarget * (1 + 1e-9));
  if (votes?.length !== 1) return votes;
  // Nobody is blamed for a shared result, so nothing would ever recall a poisoned one.
  const proven = votes.every(
    (vote) => !isShared(vote) && isProven(ledger.owner(vote.ownerId), bag.errorTarget),
  );
  return proven && results.length === 1 && !isAudited(ledger, task) ? votes : undefined;
}

/** A poisoned checkpoint can keep honest hosts busy for ever, one after another. */
function seemsEndless(ledger: Ledger, { task, attempts }: Race): boolean {
  const bag = ledger.bag(task.bagId);
  const lineage = attempts.flatMap(lineageOf);
  const spentMs = task.attempts
    .filter((attempt) => !hasReported(attempt) && lineage.includes(attempt.ownerId))
    .reduce((sum, { computeMs, hostId }) => sum + computeMs * speedOf(ledger.host(hostId)), 0);
  const allowedMs = ENDLESS_FACTOR * taskMs(bag, task, task.cost) + ledger.rules.leaseMs;
  return bag.timedResults > 0 && spentMs > allowedMs;
}

/** Whether the task would still be unsettled if every race now on ended with the leading answer. */
export function needsAnotherBallot(ledger: Ledger, task: Task): boolean {
  // Its segments are checked beside its leader. `routeFor` says whether there is any to check now.
  if (task.chain) return true;
  const results = resultsOf(task);
  const answer = votesByAnswer(ledger, results)[0]?.[0]?.answer ?? 0;
  // An owner running the task a second time is not waited for: it has had its vote.
  const voted = results.filter((result) => !isShared(result)).map((result) => result.ownerId);
  const races = racesOf(task).filter(({ attempts }) =>
    attempts.some((a) => !voted.includes(a.ownerId) || wouldBeTrusted(ledger, a)),
  );
  const endless = races.filter((race) => seemsEndless(ledger, race)).slice(0, MAX_ENDLESS);
  const hoped = races
    .filter((race) => !endless.includes(race))
    .map(({ attempts }): Vote => {
      const trusted = attempts.find((attempt) => wouldBeTrusted(ledger, attempt));
      const { ownerId, start } = trusted ?? attempts[0];
      return { ownerId, start, answer, trusted: trusted !== undefined };
    });
  return !enoughVotes(ledger, task, [...results, ...hoped]);
}

export function wouldBeTrusted(ledger: Ledger, attempt: Attempt): boolean {
  const host = ledger.host(attempt.hostId);
  return isTrustedFor(host, ledger.bag(attempt.bagId)) && (attempt.start?.trusted ?? true);
}

/** Whether there are several results, and no two alike. */
export function allDiffer(results: readonly Attempt[]): boolean {
  return results.length > 1 && new Set(results.map((each) => each.answer)).size === results.length;
}
