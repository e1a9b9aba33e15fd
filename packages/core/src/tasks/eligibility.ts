import { isPromising } from '../bags/search.ts';
// The check on every policy's proposal: whether a host may run a task, and from which checkpoint.

import { canAfford } from '../budgets/bills.ts';
import { canRunOwnApp, suits } from '../hosts/abilities.ts';
import { isTrustedFor } from '../hosts/trust.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Checkpoint, Host, Segment, Task } from '../ledger/records.ts';
import { type ChainedTask, isChained } from '../segments/chain.ts';
import { mayUseSegments } from '../segments/making.ts';
import { type Route, routeFor } from '../segments/places.ts';
import { isDisgraced } from '../verification/credibility.ts';
import { isShared, type Lineage, lineageOf, overlap } from '../verification/lineage.ts';
import { isVerified, MAX_QUORUM, quorumOf } from '../verification/mode.ts';
import { hasReferee, refereePatienceMs } from '../verification/referee.ts';
import {
  awaitsRepeat,
  isHalting,
  isInConflict,
  patienceMs,
  runsOwnApp,
  trustedPatienceMs,
} from '../verification/repeats.ts';
import { awaitsSample } from '../verification/samples.ts';
import { allDiffer, awaitsAnchor, needsAnotherBallot } from '../verification/tally.ts';
import { isFirmlyTied } from '../verification/ties.ts';
import { acceptedVotes } from './acceptance.ts';
import { soundCheckpoints } from './checkpoints.ts';
import { errorsOf, isFinal, leasedAttempts, resultsOf, WHOLE_TASK } from './queries.ts';
import { isWitness, mustWaitToRetry } from './witnesses.ts';

export interface Opening {
  readonly segment: Segment;
  readonly ballot: number;
  readonly start: Checkpoint | null;
  readonly witness: boolean;
  /** On a task that is checked by segments. */
  readonly route?: Route;
}

type Place = Pick<Opening, 'ballot' | 'start'>;

interface Request {
  readonly ledger: Ledger;
  readonly task: Task;
  readonly host: Host;
  /** A sample of the hosts that are present and may be given work. */
  readonly crowd: readonly Host[];
}

/** Enough for any quorum to be met, if it can be. */
const MANY_RESULTS = 2 * MAX_QUORUM + 2;

function isPatient({ ledger, task }: Request): boolean {
  if (isPromising(task)) return false;
  const waitedMs = ledger.now - task.stateSince;
  return task.state === 'running' || waitedMs < patienceMs(ledger, ledger.bag(task.bagId));
}

/** A conflict goes to the referee or a trusted host that is present, since a vote cannot tell who is at fault. */
function isLeftToTrusted(request: Request): boolean {
  const { ledger, task, crowd } = request;
  const bag = ledger.bag(task.bagId);
  const results = resultsOf(task);
  if (awaitsRepeat(ledger, task) || awaitsSample(ledger, task)) return true;
  if (!isInConflict(results)) return false;
  // Strangers must not be able to fail a task by never agreeing, so it is only offered ever more rarely.
  const delayMs = patienceMs(ledger, bag) * 2 ** (results.length - MANY_RESULTS);
  if (results.length >= MANY_RESULTS && ledger.now - task.stateSince < delayMs) return true;
  const waitedMs = ledger.now - task.stateSince;
  const isFresh = task.state === 'waiting' && waitedMs < refereePatienceMs(ledger.rules);
  if (isFresh && hasReferee(ledger.rules, bag)) return true;
  return (
    (task.state === 'running' || waitedMs < trustedPatienceMs(ledger, bag)) &&
    crowd.some((each) => isTrustedFor(each, bag) && suits(each, bag))
  );
}

/**
 * After an error, a task should go to another owner, and to one that seldom fails. A further vote
 * should come from another network.
 */
function betterHostExists(request: Request, voters: Lineage): boolean {
  const { ledger, task, host, crowd } = request;
  const bag = ledger.bag(task.bagId);
  const errors = errorsOf(task).filter((error) => !isShared(error));
  const networks = task.attempts.filter((a) => voters.includes(a.ownerId)).map((a) => a.network);
  const drawback = (each: Host): number =>
    2 * errors.filter((error) => error.ownerId === each.ownerId).length +
    Number(errors.length > 0 && each.failures > each.results / 4) +
    Number(!isTrustedFor(each, bag) && networks.includes(each.network));
  const own = drawback(host);
  if (own === 0 || host.referee || runsOwnApp(task) || !isPatient(request)) return false;
  return crowd.some((other) => drawback(other) < own && !voters.includes(other.ownerId));
}

/**
 * If no new voter is present, an owner that has voted may run the task again by itself. Owners that
 * shared one vote can so cast one each, and an owner in a dispute can show that it repeats its result.
 */
function mayRunAgain({ task, host, crowd }: Request, voters: Lineage): boolean {
  const results = resultsOf(task);
  // The trusted host has left without repeating its run. Any further result gets its result accepted.
  if (results.some(({ trusted }) => trusted)) return true;
  const alone = results.filter((result) => result.ownerId === host.ownerId && !isShared(result));
  return (
    alone.length < (allDiffer(results) ? 2 : 1) &&
    crowd.some((other) => other.ownerId !== host.ownerId) &&
    crowd.every((other) => voters.includes(other.ownerId))
  );
}

/** Whether continuing a checkpoint would leave enough of the owners present for the other votes. */
function leavesVoters(
  request: Request,
  { lineage }: Checkpoint,
  voters: Lineage,
  votes: number,
): boolean {
  const others = new Set(request.crowd.map((each) => each.ownerId));
  others.delete(request.host.ownerId);
  if (!lineage.some((id) => others.has(id))) return true;
  for (const id of [...lineage, ...voters]) others.delete(id);
  return votes + 1 + others.size >= (quorumOf(request.ledger.bag(request.task.bagId)) ?? 2);
}

function verifiedPlace(request: Request, ballot: number): Place | undefined {
  const { ledger, task, host } = request;
  const rivals = leasedAttempts(task).filter((attempt) => attempt.ballot !== ballot);
  const voters = [...resultsOf(task), ...rivals].flatMap(lineageOf);
  const checkpoints = soundCheckpoints(task);

  if (isTrustedFor(host, ledger.bag(task.bagId))) {
    if (betterHostExists(request, [])) return undefined;
    return { ballot, start: checkpoints.find((checkpoint) => checkpoint.trusted) ?? null };
  }
  if (isLeftToTrusted(request)) return undefined;
  // One more untied vote would settle nothing.
  if (!isFirmlyTied(ledger.owner(host.ownerId)) && awaitsAnchor(ledger, task)) return undefined;
  if (rivals.some((rival) => lineageOf(rival).includes(host.ownerId))) return undefined;
  if (voters.includes(host.ownerId)) {
    if (!mayRunAgain(request, voters)) return undefined;
    const isOwn = ({ lineage }: Checkpoint): boolean => lineage.every((id) => id === host.ownerId);
    return { ballot, start: checkpoints.find(isOwn) ?? null };
  }
  if (betterHostExists(request, voters)) return undefined;

  const votes = resultsOf(task).length + new Set(rivals.map((rival) => rival.ballot)).size;
  const start = checkpoints.find(
    (checkpoint) =>
      !overlap(checkpoint.lineage, voters) &&
      !checkpoint.lineage.some((id) => id !== host.ownerId && isDisgraced(ledger.owner(id))) &&
      leavesVoters(request, checkpoint, voters, votes),
  );
  return { ballot, start: start ?? null };
}

/** Whether the task lacks a result that this host may give, whatever its segments lack. */
function wantsResult(request: Request): boolean {
  const { ledger, task, host } = request;
  const results = resultsOf(task);
  if (results.length === 0) return !betterHostExists(request, []);
  if (acceptedVotes(ledger, task) && !awaitsSample(ledger, task)) return false;
  if (isTrustedFor(host, ledger.bag(task.bagId))) return true;
  if (isLeftToTrusted(request)) return false;
  if (!isFirmlyTied(ledger.owner(host.ownerId)) && awaitsAnchor(ledger, task)) return false;
  const voters = results.flatMap(lineageOf);
  if (voters.includes(host.ownerId)) return mayRunAgain(request, voters);
  return !betterHostExists(request, voters);
}

function chainOpening(request: Request, task: ChainedTask, witness: boolean): Opening | undefined {
  const { ledger, host, crowd } = request;
  const route = routeFor(ledger, task, host, crowd, wantsResult(request));
  if (!route) return undefined;
  const { start, marks, leads } = route;
  const segment = { fromState: start?.hash ?? null, toStep: leads ? null : (marks.at(-1) ?? null) };
  return { segment, ballot: task.attempts.length, start, witness, route };
}

function unverifiedPlace(request: Request, ballot: number): Place | undefined {
  if (betterHostExists(request, [])) return undefined;
  return { ballot, start: soundCheckpoints(request.task)[0] ?? null };
}

function openingAtAnyPrice(
  ledger: Ledger,
  task: Task,
  host: Host,
  crowd: readonly Host[],
  race?: number,
): Opening | undefined {
  const bag = ledger.bag(task.bagId);
  if (!suits(host, bag) || !canRunOwnApp(host, task) || isHalting(bag)) return undefined;
  if (task.unmetParents > 0) return undefined;
  // A reduce is sent every result.
  if (runsOwnApp(task) && !isTrustedFor(host, bag)) return undefined;
  const witness = isWitness(ledger, task, host, crowd);
  if (task.attempts.length === 0) return { segment: WHOLE_TASK, ballot: 0, start: null, witness };
  const leased = leasedAttempts(task);
  if (isFinal(task) || leased.some((attempt) => attempt.hostId === host.id)) return undefined;
  if (mustWaitToRetry(ledger, task, host, witness)) return undefined;
  const request = { ledger, task, host, crowd };
  // A chain has one leader. It is replaced by a better one, and never raced.
  if (isChained(task)) return race === undefined ? chainOpening(request, task, witness) : undefined;
  // A second run from the beginning would be cancelled as soon as the first had made a segment.
  const awaitsChain = bag.segments === 'used' && mayUseSegments(ledger, bag);
  if (race === undefined && awaitsChain && leased.length > 0 && resultsOf(task).length === 0) {
    return undefined;
  }
  const ballot = race ?? task.attempts.length;
  if (leased.filter((each) => each.ballot === ballot).length >= ledger.rules.maxCopies)
    return undefined;
  if (race === undefined && leased.length > 0 && !needsAnotherBallot(ledger, task))
    return undefined;

  const place = isVerified(bag) ? verifiedPlace(request, ballot) : unverifiedPlace(request, ballot);
  return place && { segment: WHOLE_TASK, ballot, start: place.start, witness };
}

/** How the host may run the task, if it may: as a speed copy on `race`, or else for a vote of its own. */
export function openingFor(
  ledger: Ledger,
  task: Task,
  host: Host,
  crowd: readonly Host[],
  race?: number,
): Opening | undefined {
  if (ledger.bag(task.bagId).budgetNanos === null)
    return openingAtAnyPrice(ledger, task, host, crowd, race);
  // A task must not wait for a better host or a new voter that it cannot pay.
  const payable =
    task.attempts.length === 0 ? crowd : crowd.filter((each) => canAfford(ledger, task, each));
  const opening = openingAtAnyPrice(ledger, task, host, payable, race);
  return opening && canAfford(ledger, task, host, opening.start, race !== undefined)
    ? opening
    : undefined;
}
