// Which of a task's segments wait for a checker, and whose vote would help them.
import { isTrustedFor } from '../hosts/trust.ts';
import type { Link } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Host } from '../ledger/records.ts';
import { isSilent, quietMs } from '../tasks/silence.ts';
import { hasReferee, refereePatienceMs } from '../verification/referee.ts';
import { isFirmlyTied } from '../verification/ties.ts';
import {
  type ChainedTask,
  leasedOnCourse,
  marksAhead,
  type OnCourse,
  stateBefore,
  stepOf,
} from './chain.ts';
import { hashesSentTo, hasVotedOn } from './checking.ts';
import { hasSay, isAgreedTo, isSeasoned, type Lack, lacksOf } from './standing.ts';

/** Tied owners get a dispute after this many times the referee's usual patience, and cast few votes. */
const DISPUTE_PATIENCE = 2;
const MOST_VOTES_IN_DISPUTE = 6;

/** What one host's request needs to know of a task. */
export class View {
  readonly ledger: Ledger;
  readonly task: ChainedTask;
  readonly lacks: Lack[];
  readonly leased: OnCourse[];

  constructor(ledger: Ledger, task: ChainedTask) {
    this.ledger = ledger;
    this.task = task;
    this.lacks = lacksOf(ledger, task);
    this.leased = leasedOnCourse(task);
  }

  get leader(): OnCourse | undefined {
    return this.leased.find(({ course }) => course.leads);
  }

  /** The segments that wait for a checker. Nothing after a dispute is worth checking. */
  get unclaimed(): Lack[] {
    const { ledger, lacks, leased } = this;
    const claimed = leased
      .filter((each) => hasSay(ledger.owner(each.ownerId)) && !isStalled(ledger, each))
      .flatMap(({ course }) => marksAhead(course));
    const growing = leased.map(({ id }) => id);
    const end = lacks.findIndex(({ standing }) => standing === 'disputed') + 1 || lacks.length;
    return lacks
      .slice(0, end)
      .filter(({ link }) => link.isClosed || !growing.includes(link.votes[0]?.attemptId ?? ''))
      .filter(({ link }) => !claimed.includes(link.state.step));
  }
}

export function isStalled(ledger: Ledger, attempt: Attempt): boolean {
  if (isSilent(ledger, ledger.host(attempt.hostId))) return true;
  const { leaseMs, segmentMs } = ledger.rules;
  const steps = attempt.step - (attempt.start?.step ?? 0);
  const stepMs = steps > 0 ? attempt.computeMs / steps : attempt.expectedMs;
  return quietMs(ledger, attempt) > 4 * stepMs + 2 * (leaseMs + segmentMs);
}

/** Says for each segment whether a vote of this host would bring it nearer to agreement. */
export function helpOf({ ledger, task, lacks }: View, host: Host): (lack: Lack) => boolean {
  const bag = ledger.bag(task.bagId);
  const isRipe = (link: Link): boolean => isAgreedTo(lacks, stepOf(stateBefore(task.chain, link)));
  if (isTrustedFor(host, bag))
    return ({ link, standing }) => standing !== 'disputed' || isRipe(link);
  const owner = ledger.owner(host.ownerId);
  const sent = hashesSentTo(ledger, task, host.ownerId);
  const patienceMs = DISPUTE_PATIENCE * refereePatienceMs(ledger.rules);
  return ({ link, standing }) => {
    if (sent.has(link.state.hash) || hasVotedOn(ledger, link, host.ownerId)) return false;
    if (standing === 'open') return true;
    if (standing === 'sampled' || !hasSay(owner)) return false;
    if (standing === 'unseasoned') {
      return isSeasoned(ledger, { hostId: host.id, ownerId: host.ownerId, trusted: false });
    }
    if (!isFirmlyTied(owner)) return false;
    if (standing === 'untied') return isRipe(link);
    const isLeftToReferee = hasReferee(ledger.rules, bag) && ledger.now - link.votedAt < patienceMs;
    return !isLeftToReferee && isRipe(link) && link.votes.length < MOST_VOTES_IN_DISPUTE;
  };
}
