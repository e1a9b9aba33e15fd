import { waitingTasks } from '../bags/progress.ts';
import { availableNanos } from '../budgets/bills.ts';
import { keptCheckpoints, MOST_LINKS, statesOf, stepOf } from '../segments/chain.ts';
import { isFinal, leasedAttempts, racesOf } from '../tasks/queries.ts';
import { lineageOf } from '../verification/lineage.ts';
import { isVerified, quorumOf } from '../verification/mode.ts';
import type { Ledger } from './ledger.ts';
import type { Bag, Owner, Task } from './records.ts';

function broken(subject: string, claims: Record<string, boolean>): string[] {
  return Object.keys(claims)
    .filter((claim) => !claims[claim])
    .map((claim) => `${subject}: ${claim}`);
}

const allDiffer = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

/** The invariants that the task breaks. */
export function taskViolations(ledger: Ledger, task: Task): string[] {
  const bag = ledger.bag(task.bagId);
  const leased = leasedAttempts(task);
  const decider = task.attempts.find((attempt) => attempt.id === task.decidedBy);
  // Credit for segments goes to many attempts, before the task is done.
  const votes = task.attempts.filter((attempt) => attempt.credit > 0 && !attempt.course);
  const steps = task.chain ? statesOf(task.chain).map(stepOf) : [];
  const done = task.state === 'done';
  const needed = decider?.trusted || task.unchecked ? 1 : (quorumOf(bag) ?? 2);
  return broken(`task ${task.bagId}/${task.index}`, {
    'runs exactly while it has a lease': (task.state === 'running') === leased.length > 0,
    'is decided exactly when it is final by itself':
      (isFinal(task) && task.failedParents === 0) === (decider !== undefined) ||
      (task.state === 'failed' && bag.unrepeatable !== null),
    'is done only by a result': !done || decider?.state === 'finished',
    'is done only by a vote that ran to its end': !done || decider?.toStep === null,
    'is done only with enough votes': !done || decider?.course !== null || votes.length >= needed,
    'is unchecked only under adaptive': !task.unchecked || (done && bag.verify === 'adaptive'),
    'has one vote for each owner': allDiffer(votes.flatMap(lineageOf)),
    'pays only for its accepted answer': votes.every((v) => done && v.answer === decider?.answer),
    'has copies within the cap': racesOf(task).every(
      (r) => r.attempts.length <= ledger.rules.maxCopies,
    ),
    'has one race unless it is verified': isVerified(bag) || racesOf(task).length <= 1,
    'keeps within the budget': availableNanos(bag) >= 0,
    'reserves money only under a lease': task.attempts.every(
      (a) => a.state === 'leased' || !a.bill?.reservedNanos,
    ),
    'runs once on a host': allDiffer(leased.map((attempt) => attempt.hostId)),
    'has only leases that can expire': leased.every(
      (a) => ledger.host(a.hostId).leaseUntil !== null,
    ),
    'keeps no checkpoint once final': !isFinal(task) || keptCheckpoints(task).length === 0,
    'has a bounded chain, in the order of its steps':
      steps.length <= MOST_LINKS + 1 && steps.every((step, at) => step > (steps[at - 1] ?? -1)),
    'has at most one leader': leased.filter(({ course }) => course?.leads).length <= 1,
    'leases only along its chain': leased.every(
      (a) => (task.chain !== null) === (a.course !== null),
    ),
  });
}

/** The invariants that the task breaks, given all of its parents. */
export function parentViolations(task: Task, parents: readonly Task[]): string[] {
  const unmet = parents.filter((parent) => parent.state !== 'done');
  const failed = unmet.filter((parent) => parent.state === 'failed');
  const readyAt = parents.reduce((last, parent) => Math.max(last, parent.stateSince), 0);
  return broken(`task ${task.bagId}/${task.index}`, {
    'counts its unmet and failed parents':
      task.unmetParents === unmet.length && task.failedParents === failed.length,
    'has no attempt that counts from before its parents were accepted': task.attempts.every(
      (attempt) => attempt.annulled || (unmet.length === 0 && attempt.leasedAt >= readyAt),
    ),
    'fails with a parent': failed.length === 0 || task.state === 'failed',
    // Any other unfinished task is on offer, or has a lease and with it a timer.
    'is blocked exactly while it has an unfinished parent and no failed one':
      (task.state === 'blocked') === (unmet.length > 0 && failed.length === 0),
  });
}

function graphViolations(tasks: readonly Task[]): string[] {
  const parentsOf = new Map(tasks.map((task): [number, Task[]] => [task.index, []]));
  for (const task of tasks)
    for (const child of task.node?.children ?? []) parentsOf.get(child)?.push(task);
  return tasks.flatMap((task) => parentViolations(task, parentsOf.get(task.index) ?? []));
}

/** The invariants that the bag breaks, given all of its tasks. */
export function bagViolations(bag: Bag, tasks: readonly Task[]): string[] {
  const count = (test: (task: Task) => boolean): number => tasks.filter(test).length;
  const bills = tasks.flatMap((task) => task.attempts.flatMap((attempt) => attempt.bill ?? []));
  const addsUp = (key: 'spentNanos' | 'reservedNanos'): boolean =>
    bag[key] === bills.reduce((sum, bill) => sum + bill[key], 0);
  return broken(`bag ${bag.id}`, {
    'counts its blocked tasks': bag.blocked === count((task) => task.state === 'blocked'),
    'has a budget that adds up':
      addsUp('spentNanos') && addsUp('reservedNanos') && availableNanos(bag) >= 0,
    'counts its waiting tasks': waitingTasks(bag) === count((task) => task.state === 'waiting'),
    'counts its running tasks': bag.running === count((task) => task.state === 'running'),
    'counts its done tasks': bag.done === count((task) => task.state === 'done'),
    'counts its failed tasks': bag.failed === count((task) => task.state === 'failed'),
    'counts its tried tasks': bag.tried === count((task) => task.attempts.length > 0),
    'counts its changed tasks': bag.changed === count((task) => task.revision === 'changed'),
    'is done exactly when every task is final':
      (bag.state === 'done') === (tasks.every(isFinal) && bag.openJobs === 0),
    'holds leases only while it runs':
      bag.state === 'running' || bag.running === 0 || bag.openJobs > 0,
  }).concat(bag.openJobs === 0 ? graphViolations(tasks) : []);
}

/** The invariants that the owners break, given every task of every bag. */
export function ownerViolations(owners: Iterable<Owner>, tasks: readonly Task[]): string[] {
  const earned = new Map<number, { credit: number; unchecked: number }>();
  for (const task of tasks) {
    for (const vote of task.attempts.filter((attempt) => attempt.credit > 0)) {
      const lineage = lineageOf(vote);
      for (const id of lineage) {
        const sums = earned.get(id) ?? { credit: 0, unchecked: 0 };
        sums.credit += vote.credit / lineage.length;
        sums.unchecked += Number(task.unchecked);
        earned.set(id, sums);
      }
    }
  }
  return [...owners].flatMap((owner) => {
    const parts = [owner.id, ...owner.formerIds].flatMap((id) => earned.get(id) ?? []);
    const credit = parts.reduce((sum, part) => sum + part.credit, 0);
    const unchecked = parts.reduce((sum, part) => sum + part.unchecked, 0);
    return broken(`owner ${owner.id}`, {
      'has the credit of its votes':
        Math.abs(owner.credit - owner.pastCredit - credit) <=
        1e-6 * (1 + owner.pastCredit + credit),
      'counts its unchecked results': owner.unchecked === unchecked,
    });
  });
}
