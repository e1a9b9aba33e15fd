// Brings a chain in line with its votes, after any of them has changed.
import type { Link } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Task } from '../ledger/records.ts';
import { leasedAttempts } from '../tasks/queries.ts';
import { settle } from '../tasks/state.ts';
import {
  type ChainedTask,
  isChained,
  isOnCourse,
  MOST_LACKING,
  MOST_LINKS,
  marksAhead,
  type OnCourse,
  stateBefore,
  stepOf,
} from './chain.ts';
import { judge } from './disputes.ts';
import { passLinks, payLink } from './rewards.ts';
import {
  areEnough,
  GONE_LEASES,
  isAgreedTo,
  isSeasoned,
  type Lack,
  lacksOf,
  standingOf,
  votesFor,
} from './standing.ts';

/** Agreed states are kept for a while, so that an owner's catch costs only its own segments. */
const KEPT_AGREED = 6;
/** Trusted work needs only the states from which to show that resuming changes nothing. */
const KEPT_TRUSTED = 2;

/** Notes that accepted work rests on the segment's voters, whose votes are about to be forgotten. */
export function restOn(ledger: Ledger, task: ChainedTask, link: Link): void {
  const votes = votesFor(ledger, link);
  const trusted = votes.filter((vote) => vote.trusted);
  const seasoned = votes.filter((vote) => isSeasoned(ledger, vote));
  const needed =
    trusted.length > 0 ? trusted : areEnough(ledger, task, link, seasoned) ? seasoned : votes;
  const backers = needed.map(({ attemptId }) => attemptId);
  for (const attempt of task.attempts) if (backers.includes(attempt.id)) attempt.backing = 'live';
  task.chain.restsOnWord ||= trusted.length === 0 && needed.length === 1;
}

function dropPassed(ledger: Ledger, task: ChainedTask, agreed: number): void {
  const { chain } = task;
  for (let kept = agreed; kept > 0; kept--) {
    const link = chain.links[0] as Link;
    const votes = votesFor(ledger, link);
    const isOld = votes.some(({ trusted }) => trusted)
      ? kept > KEPT_TRUSTED
      : kept > KEPT_AGREED && standingOf(ledger, task, link, true) === 'agreed';
    const hasHadTime = ledger.now - link.votedAt > GONE_LEASES * ledger.rules.leaseMs;
    if (!isOld && !(hasHadTime && chain.links.length >= MOST_LINKS - 1)) return;
    restOn(ledger, task, link);
    chain.base = link.state;
    chain.dropped += 1;
    chain.links.shift();
  }
}

function isNeeded(task: ChainedTask, attempt: OnCourse, lacks: readonly Lack[]): boolean {
  const [mark] = marksAhead(attempt.course);
  const dispute = lacks.find(({ standing }) => standing === 'disputed');
  if (mark !== undefined) {
    const isWanted = lacks.some(({ link }) => link.state.step === mark);
    return isWanted && mark <= (dispute?.link.state.step ?? mark);
  }
  const isFull = lacks.length >= MOST_LACKING || task.chain.links.length >= MOST_LINKS;
  const isMaking = task.chain.links.at(-1)?.votes[0]?.attemptId === attempt.id;
  return attempt.course.leads && !dispute && !(isFull && isMaking);
}

function endNeedless(ledger: Ledger, task: ChainedTask, lacks: readonly Lack[]): void {
  for (const attempt of leasedAttempts(task)) {
    if (isOnCourse(attempt) && isNeeded(task, attempt, lacks)) continue;
    const { course } = attempt;
    const hasChecked = course && !course.leads && course.step > (attempt.start?.step ?? 0);
    attempt.state = hasChecked ? 'checked' : 'cancelled';
    attempt.endedAt = ledger.now;
  }
}

/** Judges disputes in order, since a segment means nothing until the state before it is agreed. */
function judgeAll(ledger: Ledger, task: Task): Lack[] {
  while (isChained(task)) {
    passLinks(ledger, task);
    const lacks = lacksOf(ledger, task);
    const link = lacks.find(({ standing }) => standing === 'disputed')?.link;
    const isRipe = link && isAgreedTo(lacks, stepOf(stateBefore(task.chain, link)));
    if (!isRipe || !judge(ledger, task, link)) return lacks;
  }
  return [];
}

export function reviewChain(ledger: Ledger, task: Task): void {
  if (!task.chain) return;
  const lacks = judgeAll(ledger, task);
  if (isChained(task)) {
    const { links } = task.chain;
    const agreed = lacks[0] ? links.slice(0, links.indexOf(lacks[0].link)) : [...links];
    for (const link of agreed) payLink(ledger, task, link);
    dropPassed(ledger, task, agreed.length);
    endNeedless(ledger, task, lacks);
  }
  settle(ledger, task);
}
