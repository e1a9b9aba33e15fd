// Owners can earn their ties honestly and then collude. So the referee reruns a share of the work that
// has enough votes. The draw is made after the votes are in, and no host is told of it.
import { taskMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Task } from '../ledger/records.ts';
import { leasedAttempts, resultsOf } from '../tasks/queries.ts';
import { hasReferee, refereePatienceMs } from './referee.ts';

/** In a small crowd the referee would otherwise repeat much of the work. */
const LEAST_CORES = 8;
/** However short a task is, rerunning it costs about this much. */
const LEAST_RERUN_MS = 200;
const ONE_NETWORK_FACTOR = 4;

export function drawsSample(
  ledger: Ledger,
  task: Task,
  votes: readonly Pick<Attempt, 'network' | 'trusted'>[],
): boolean {
  const { rules } = ledger;
  const bag = ledger.bag(task.bagId);
  if (!hasReferee(rules, bag) || votes.some(({ trusted }) => trusted)) return false;
  const isOneNetwork = votes.every(({ network }) => network === votes[0]?.network);
  // The work to choose from grows with the busy cores. Short tasks count as running while in a core's queue.
  const perCore = Math.max(
    1,
    rules.batchMs / Math.max(LEAST_RERUN_MS, taskMs(bag, task, task.cost)),
  );
  const chance = (rules.sampleShare * votes.length) / Math.max(LEAST_CORES, bag.running / perCore);
  return ledger.random() < chance * (isOneNetwork ? ONE_NETWORK_FACTOR : 1);
}

/** A sample that the referee has no time for is accepted without it. */
export function awaitsSample(ledger: Ledger, task: Task): boolean {
  if (!task.sampled || resultsOf(task).some(({ trusted }) => trusted)) return false;
  if (leasedAttempts(task).some(({ hostId }) => ledger.host(hostId).referee)) return true;
  const lastMs = Math.max(...resultsOf(task).map(({ endedAt }) => endedAt ?? 0));
  return ledger.now - lastMs < refereePatienceMs(ledger.rules);
}
