// What a host may do on a task that is checked by segments. The usual lease starts at the last agreed
// state, checks the segments after it, and then runs on as the task's leader without being resumed.
import { speedOf } from '../bags/progress.ts';
import { isTrustedFor } from '../hosts/trust.ts';
import type { Link, SavedState } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Checkpoint, Host, Task } from '../ledger/records.ts';
import { resultsOf } from '../tasks/queries.ts';
import { cancelAttempts } from '../tasks/state.ts';
import { refereePatienceMs } from '../verification/referee.ts';
import { isInConflict } from '../verification/repeats.ts';
import {
  asStart,
  type ChainedTask,
  headOf,
  leasedOnCourse,
  MOST_LACKING,
  MOST_LINKS,
  marksAhead,
  stateBefore,
  statesOf,
  steer,
  stepOf,
} from './chain.ts';
import { hasVotedOn } from './checking.ts';
import { rerunStart } from './disputes.ts';
import { hasSay, isAgreedTo, isSeasoned, type Lack, needsSeasoned } from './standing.ts';
import { helpOf, isStalled, View } from './view.ts';

export interface Route {
  readonly start: Checkpoint | null;
  readonly marks: readonly number[];
  readonly leads: boolean;
}

/** A check that does not lead on takes this many segments at most, so that others can share the rest. */
const MOST_MARKS_BEHIND = 6;
/** A host leads from an unchecked state only while this few segments have no checker. */
const MOST_UNCLAIMED_TO_LEAD = 4;
/** Work is built on unchecked states only if their owners have passed this many checks. */
const VETTING_PASSES = 3;
/** A host takes the lead from one that is this much slower. */
const FASTER = 1.25;

/** A second vote should come from another network, if a host there takes it soon. */
function prefersAnotherNetwork(
  view: View,
  link: Link,
  host: Host,
  crowd: readonly Host[],
): boolean {
  const { ledger } = view;
  const isUsed = ({ network }: Host): boolean =>
    link.votes.some((vote) => vote.network === network);
  if (!isUsed(host) || ledger.now - link.votedAt > refereePatienceMs(ledger.rules)) return false;
  return crowd.some((other) => !isUsed(other) && !hasVotedOn(ledger, link, other.ownerId));
}

/** The next segments for the host to check, which follow one another. */
function runFor(view: View, host: Host, crowd: readonly Host[]): Lack[] {
  const { ledger, task, lacks } = view;
  const { links } = task.chain;
  const trusted = isTrustedFor(host, ledger.bag(task.bagId));
  const helped = view.unclaimed
    .filter(helpOf(view, host))
    .filter(({ link }) => trusted || !prefersAnotherNetwork(view, link, host, crowd));
  const [first] = helped;
  if (!first) return [];
  // A trusted host loads no state that might be poisoned.
  if (trusted && !isAgreedTo(lacks, stepOf(stateBefore(task.chain, first.link)))) return [];
  const run = [first];
  for (const lack of first.standing === 'open' ? helped.slice(helped.indexOf(first) + 1) : []) {
    const isNext = links.indexOf(lack.link) === links.indexOf(first.link) + run.length;
    if (!isNext || lack.standing !== 'open') break;
    run.push(lack);
  }
  return run;
}

function mayLead(view: View, host: Host, crowd: readonly Host[]): boolean {
  const { ledger, task, lacks } = view;
  if (lacks.some(({ standing }) => standing === 'disputed')) return false;
  if (resultsOf(task).length > 0) return true;
  if (host.referee) return false;
  const hasItsSay = ({ ownerId }: Host): boolean => hasSay(ledger.owner(ownerId));
  return hasItsSay(host) || !crowd.some(hasItsSay);
}

function isVetted(ledger: Ledger, ownerId: number): boolean {
  return ledger.owner(ownerId).passes >= VETTING_PASSES;
}

/** Whether a host may run on from the last state, although segments before it are unchecked. */
function mayRunAhead({ ledger, task, lacks }: View, host: Host): boolean {
  const head = stepOf(headOf(task.chain));
  const isLast = resultsOf(task).length > 0;
  if (!isLast && (lacks.length > MOST_LACKING / 2 || task.chain.links.length >= MOST_LINKS - 1))
    return false;
  if (isAgreedTo(lacks, head)) return true;
  if (isTrustedFor(host, ledger.bag(task.bagId))) return false;
  const isVouchedFor = ({ link }: Lack): boolean =>
    link.votes.some(({ ownerId }) => isVetted(ledger, ownerId) || ownerId === host.ownerId);
  if (!lacks.every(isVouchedFor)) return false;
  return !task.attempts.some(
    ({ state, start }) => state === 'error' && !isAgreedTo(lacks, start?.step ?? 0),
  );
}

function outruns({ ledger }: View, host: Host, leader: Attempt): boolean {
  if (isStalled(ledger, leader)) return true;
  return speedOf(host) > FASTER * speedOf(ledger.host(leader.hostId));
}

/** A further result should be resumed at another step than the earlier ones, to test resuming. */
function lastStart({ ledger, task }: View, host: Host): SavedState | null {
  const results = resultsOf(task);
  const head = headOf(task.chain);
  const bag = ledger.bag(task.bagId);
  if (isTrustedFor(host, bag) && isInConflict(results))
    return rerunStart(ledger, task, results, head);
  if (bag.resuming === 'sound' || results.length === 0) return head;
  const isNew = (state: SavedState | null): boolean =>
    results.every(({ resumedAt }) => resumedAt !== stepOf(state));
  return statesOf(task.chain).findLast(isNew) ?? null;
}

/** Each lease costs a resume, so a checker waits for a few segments, and for more in a long task. */
function isWorthALease({ ledger, task, leader }: View, run: readonly Lack[]): boolean {
  const { link, standing } = run.at(-1) as Lack;
  const maker = link.votes[0];
  if (standing !== 'open' || !leader || maker?.attemptId !== leader.id) return true;
  if (!isSeasoned(ledger, maker) || task.chain.links.findLast(({ isClosed }) => isClosed) !== link)
    return true;
  return run.length >= Math.min(MOST_MARKS_BEHIND, 2 + task.attempts.length / 100);
}

/** `wantsResult` says whether a result of this host would help to settle the task. */
export function routeFor(
  ledger: Ledger,
  task: ChainedTask,
  host: Host,
  crowd: readonly Host[],
  wantsResult: boolean,
): Route | undefined {
  const view = new View(ledger, task);
  const { chain } = task;
  const { leader, lacks } = view;
  const route = (state: SavedState | null, run: readonly Lack[], leads: boolean): Route => ({
    start: asStart(state, isAgreedTo(lacks, stepOf(state))),
    marks: run.map(({ link }) => link.state.step),
    leads,
  });
  const isSeasonedEnough =
    !needsSeasoned(ledger, task) ||
    isSeasoned(ledger, {
      hostId: host.id,
      ownerId: host.ownerId,
      trusted: isTrustedFor(host, ledger.bag(task.bagId)),
    });
  const canLead = wantsResult && isSeasonedEnough && mayLead(view, host, crowd);
  const run = runFor(view, host, crowd);
  const isHeadFree = !leader || marksAhead(leader.course).length > 1 || outruns(view, host, leader);
  const ahead =
    canLead && isHeadFree && mayRunAhead(view, host)
      ? route(lastStart(view, host), [], true)
      : undefined;
  const [first] = run;
  if (!first) return ahead;
  // A task that already runs has a host to spare only near the bag's end, when its leader must not wait.
  const isUrgent = task.state === 'running' && view.unclaimed.length <= MOST_UNCLAIMED_TO_LEAD;
  if (ahead && isUrgent && isVetted(ledger, host.ownerId) && resultsOf(task).length === 0)
    return ahead;
  if (!isWorthALease(view, run)) return ahead;

  const from = stateBefore(chain, first.link);
  if (first.standing === 'disputed') {
    const trusted = isTrustedFor(host, ledger.bag(task.bagId));
    return route(trusted ? rerunStart(ledger, task, first.link.votes, from) : from, run, false);
  }
  const reachesHead = run.at(-1)?.link === chain.links.at(-1);
  const hasRoom = lacks.length - run.length <= MOST_LACKING / 2;
  if (canLead && !leader && reachesHead && hasRoom) return route(from, run, true);
  return route(from, run.slice(0, MOST_MARKS_BEHIND), false);
}

/** Sets a new attempt on its route. A leader that it replaces only finishes its checks. */
export function takeRoute(
  ledger: Ledger,
  task: Task,
  attempt: Attempt,
  { marks, leads }: Route,
): void {
  const step = attempt.start?.step ?? 0;
  const last = task.chain?.links.at(-1);
  if (last && (leads || marks.includes(last.state.step))) last.isClosed = true;
  for (const other of leads ? leasedOnCourse(task) : []) {
    steer(other, { leads: false });
    if (marksAhead(other.course).length === 0) cancelAttempts(ledger, [other]);
  }
  attempt.course = { marks, leads, step, computeMs: 0, weightMs: 0 };
}
