// Which checkpoints the server keeps, and which of them an attempt may start from.
import { costAfter } from '../bags/progress.ts';
import type { Attempt, Checkpoint, Task } from '../ledger/records.ts';
import { asStart, headOf } from '../segments/chain.ts';
import { isShared, lineageOf, overlap } from '../verification/lineage.ts';
import { resultsSince } from './lateness.ts';
import { errorsOf, hasReported, isFinal } from './queries.ts';

/** Checkpoints of ended attempts that one task may keep, each of another lineage. */
const MAX_WAITING = 3;

/** A checkpoint is not offered again once another owner has erred on it, or on one that it is built on. */
function isTainted(task: Task, { lineage }: Checkpoint): boolean {
  return errorsOf(task).some(
    (error) => isShared(error) && error.start?.lineage.every((id) => lineage.includes(id)),
  );
}

interface Holder {
  readonly attempt: Attempt;
  readonly checkpoint: Checkpoint;
}

function holders(task: Task): Holder[] {
  const found: Holder[] = [];
  for (const attempt of task.attempts)
    if (attempt.checkpoint) found.push({ attempt, checkpoint: attempt.checkpoint });
  return found.sort((a, b) => b.checkpoint.step - a.checkpoint.step);
}

/** The checkpoints that another attempt could start from, the furthest first. */
export function soundCheckpoints(task: Task): Checkpoint[] {
  return holders(task)
    .map(({ checkpoint }) => checkpoint)
    .filter((checkpoint) => !isTainted(task, checkpoint));
}

/** The cost of what comes after the task's furthest checkpoint. */
export function costLeft(task: Task): number {
  if (task.chain) return costAfter(task, asStart(headOf(task.chain), false));
  return task.attempts.length === 0
    ? task.cost
    : costAfter(task, soundCheckpoints(task)[0] ?? null);
}

/** A leased attempt keeps its newest checkpoint. An ended one loses it once a better one exists. */
export function dropSpareCheckpoints(task: Task): void {
  if (task.attempts.every((attempt) => !attempt.checkpoint || attempt.state === 'leased')) return;
  if (task.chain) {
    for (const attempt of task.attempts) if (attempt.state !== 'leased') attempt.checkpoint = null;
    return;
  }
  const all = holders(task);
  const kept = all
    .filter(({ attempt }) => attempt.state === 'leased')
    .map((each) => each.checkpoint);
  const room = kept.length + MAX_WAITING;

  for (const { attempt, checkpoint } of all) {
    if (attempt.state === 'leased') continue;
    const { lineage, step } = checkpoint;
    const spent = resultsSince(task, attempt).some((result) => overlap(lineageOf(result), lineage));
    const surpassed = kept.some((other) => other.step >= step && overlap(other.lineage, lineage));
    const useless = isFinal(task) || hasReported(attempt) || isTainted(task, checkpoint);
    if (useless || spent || surpassed || kept.length >= room) attempt.checkpoint = null;
    else kept.push(checkpoint);
  }
}
