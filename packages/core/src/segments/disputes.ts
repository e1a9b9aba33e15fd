// Two hashes for one step mean a wrong owner, a state that never repeats, or a checkpoint that leaves
// something out. Only trusted runs can tell these apart. So an owner is caught only by a run that was
// resumed where its own was, and that agrees with some other run.
import type { Link, SavedState, SegmentVote } from '../ledger/chain-records.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Task } from '../ledger/records.ts';
import { hasReported, leasedAttempts } from '../tasks/queries.ts';
import { cancelAttempts } from '../tasks/state.ts';
import { quorumOf } from '../verification/mode.ts';
import { catchOwner, outvote } from '../verification/verdicts.ts';
import {
  type ChainedTask,
  isOnCourse,
  marksAhead,
  OVERRAN,
  stateBefore,
  statesOf,
  steer,
  stepOf,
} from './chain.ts';
import { newLink, ownState } from './making.ts';
import { anchors, counts, votesFor } from './standing.ts';

type Run = Pick<SegmentVote, 'resumedAt' | 'trusted'>;

function attemptOf(task: Task, { attemptId }: SegmentVote): Attempt {
  return task.attempts.find(({ id }) => id === attemptId) as Attempt;
}

/** The kept state, no later than `latest`, that is nearest to where a run was resumed. */
function nearestTo(
  ledger: Ledger,
  task: ChainedTask,
  resumedAt: number,
  latest: SavedState | null,
): SavedState | null {
  // Until resuming has been shown to change nothing, only a straight run can stand for a straight one.
  if (resumedAt === 0 && ledger.bag(task.bagId).resuming !== 'sound') return null;
  const last = Math.min(resumedAt, stepOf(latest));
  return statesOf(task.chain).findLast((state) => stepOf(state) <= last) ?? task.chain.base;
}

/** Where the next trusted run starts: where one of `runs` was resumed, and no trusted one yet was. */
export function rerunStart(
  ledger: Ledger,
  task: ChainedTask,
  runs: readonly Run[],
  latest: SavedState | null,
): SavedState | null {
  const done = runs.filter(({ trusted }) => trusted).map(({ resumedAt }) => resumedAt);
  const wanted = runs
    .map(({ resumedAt }) => nearestTo(ledger, task, resumedAt, latest))
    .sort((a, b) => stepOf(b) - stepOf(a));
  const earlier = statesOf(task.chain).filter((state) => stepOf(state) <= stepOf(latest));
  const [start = null] = [...wanted, ...earlier.reverse()].filter(
    (state) => !done.includes(stepOf(state)),
  );
  return start;
}

/** The task is voted on by whole runs from now on. Only a straight run's result still counts. */
export function dropChain(ledger: Ledger, task: Task): void {
  if (!task.chain) return;
  task.chain = null;
  cancelAttempts(ledger, leasedAttempts(task));
  for (const attempt of task.attempts) {
    attempt.checkpoint = null;
    if (attempt.backing === 'live') attempt.backing = null;
    if (attempt.start) attempt.annulled = true;
    steer(attempt, { isOff: true, weightMs: 0 });
  }
}

/** Undoes the segment and all that was built on it. A trusted checker's state takes its place. */
function rollBack(ledger: Ledger, task: ChainedTask, link: Link, right?: SegmentVote): void {
  const { chain } = task;
  const undoneFrom = stepOf(stateBefore(chain, link));
  const checker = right?.trusted ? attemptOf(task, right) : undefined;
  const state = checker && ownState(checker);
  const heir = state?.hash === right?.hash && state?.step === link.state.step ? state : undefined;
  chain.links.splice(chain.links.indexOf(link));
  for (const attempt of task.attempts) {
    if (!attempt.course || attempt.course.undoneFrom !== undefined) continue;
    const vote = link.votes.find(({ attemptId }) => attemptId === attempt.id);
    const isUndone = attempt.course.step > undoneFrom && (!vote || vote.hash !== right?.hash);
    if (isUndone) steer(attempt, { isOff: true, undoneFrom });
    else if (isOnCourse(attempt) && marksAhead(attempt.course).length > 0)
      steer(attempt, { isOff: true });
    if (isUndone && hasReported(attempt)) attempt.annulled = true;
  }
  if (!heir || !right) return;
  const votes = link.votes.filter(({ hash }) => hash === right.hash);
  chain.links.push({ ...newLink(ledger, heir, right), votes });
}

/** Segments earn passes quickly, so an owner that is wrong half the time would otherwise pile them up. */
export function doubt(ledger: Ledger, attempt: Attempt): void {
  outvote(ledger, attempt);
  ledger.owner(attempt.ownerId).passes = 0;
}

function settleOn(
  ledger: Ledger,
  task: ChainedTask,
  link: Link,
  right: SegmentVote,
  isCaught: (vote: SegmentVote) => boolean,
): void {
  for (const vote of link.votes.filter(({ hash }) => hash !== right.hash)) {
    const attempt = attemptOf(task, vote);
    // A checker that overran may only be slow.
    if (vote.hash === OVERRAN) continue;
    if (isCaught(vote)) catchOwner(ledger, { task, attempt });
    else doubt(ledger, attempt);
  }
  if (right.hash !== link.state.hash) rollBack(ledger, task, link, right);
  else link.votes = link.votes.filter(({ hash }) => hash === right.hash);
}

function judgeByTrusted(
  ledger: Ledger,
  task: ChainedTask,
  link: Link,
  runs: SegmentVote[],
): boolean {
  const last = runs.at(-1) as SegmentVote;
  if (last.hash === OVERRAN) {
    settleOn(ledger, task, link, last, () => false);
    return true;
  }
  if (runs.some(({ hash }) => hash !== last.hash)) {
    ledger.bag(task.bagId).segments = 'differ';
    dropChain(ledger, task);
    return true;
  }
  const winners = link.votes.filter(({ hash }) => hash === last.hash);
  const losers = link.votes.filter(({ hash }) => hash !== last.hash && hash !== OVERRAN);
  const latest = stateBefore(task.chain, link);
  const isMatched = ({ resumedAt }: SegmentVote): boolean =>
    runs.some((run) => run.resumedAt === stepOf(nearestTo(ledger, task, resumedAt, latest)));
  if (runs.length < 2 && (winners.length < 2 || !losers.every(isMatched))) return false;
  // A run that was resumed within the segment cannot be repeated as it was.
  const isSound = ledger.bag(task.bagId).resuming === 'sound';
  const isCaught = (vote: SegmentVote): boolean =>
    isSound || (isMatched(vote) && vote.resumedAt <= stepOf(latest));
  settleOn(ledger, task, link, last, isCaught);
  return true;
}

/** Tied owners settle what the referee has had no time for, by a vote cast after the dispute began. */
function judgeByTied(ledger: Ledger, task: ChainedTask, link: Link): boolean {
  const last = link.votes.at(-1) as SegmentVote;
  const earlier = link.votes.slice(0, -1);
  if (
    last.trusted ||
    !counts(ledger, last) ||
    earlier.every(({ hash }) => hash === link.state.hash)
  )
    return false;
  const weightOf = (hash: string): number =>
    votesFor(ledger, link, hash).reduce(
      (sum, vote) => sum + (vote.trusted ? link.votes.length : Number(anchors(ledger, vote))),
      0,
    );
  const quorum = quorumOf(ledger.bag(task.bagId)) ?? 2;
  const isAhead = earlier.every(
    ({ hash }) => hash === last.hash || weightOf(hash) < weightOf(last.hash),
  );
  if (!isAhead || votesFor(ledger, link, last.hash).length < quorum) return false;
  settleOn(ledger, task, link, last, () => false);
  return true;
}

/** Every segment before this one must be agreed. Returns whether the dispute has ended. */
export function judge(ledger: Ledger, task: ChainedTask, link: Link): boolean {
  if (ledger.bag(task.bagId).segments === 'differ') {
    dropChain(ledger, task);
    return true;
  }
  const trusted = link.votes.filter((vote) => vote.trusted && counts(ledger, vote));
  if (trusted.length > 0 && judgeByTrusted(ledger, task, link, trusted)) return true;
  // Nobody who has a say vouches for the state, so it is not worth the referee's time.
  if (trusted.length === 0 && votesFor(ledger, link).length === 0) {
    rollBack(ledger, task, link);
    return true;
  }
  return judgeByTied(ledger, task, link);
}
