// A message to the page and back can take a tenth as long as a quick task. So a worker with quick tasks
// is sent its next one early, and the attempt takes over a run that has already begun.
import type { Assignment } from './assignment.ts';
import type { SandboxWorker } from './sandbox.ts';
import { programOf } from './worker-pool.ts';

/** A worker whose last task took longer is sent nothing early. */
export const QUICK_TASK_MS = 100;
/**
 * With a shorter queue no task is sent early. Another core might soon need that task, and taking it
 * back means ending the worker.
 */
const QUEUED_PER_CORE = 3;

export interface HeadStart {
  attemptId: string;
  worker: SandboxWorker;
  output: Promise<string | undefined>;
}

type Running = readonly { headStart?: Pick<HeadStart, 'attemptId'> }[];

/** The first of the queue that no worker has been sent. */
export function firstUnsent(
  queue: readonly Assignment[],
  running: Running,
): Assignment | undefined {
  const sent = running.map(({ headStart }) => headStart?.attemptId);
  return queue.find(({ lease }) => !sent.includes(lease.attemptId));
}

/** What may follow `current` in its worker: the next in turn, if it needs nothing but its input. */
export function followerOf(
  current: Assignment,
  queue: readonly Assignment[],
  running: Running,
): Assignment | undefined {
  const next = queue.length >= QUEUED_PER_CORE * running.length && firstUnsent(queue, running);
  if (
    !next ||
    next.lease.marks ||
    next.lease.files ||
    next.lease.hasParents ||
    next.lease.checkpoint
  )
    return undefined;
  return programOf(next.bag) === programOf(current.bag) ? next : undefined;
}

export function sendAhead(worker: SandboxWorker, { lease, bag }: Assignment): HeadStart {
  const output = worker.api.run({ bag, index: lease.index, input: lease.input });
  // The head start may be dropped, and its rejection must not then be reported as unhandled.
  output.catch(() => {});
  return { attemptId: lease.attemptId, worker, output };
}
