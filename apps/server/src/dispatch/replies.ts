// The engine's answers, as hosts are sent them.
import {
  type Attempt,
  type BagBrief,
  type Claim,
  type Lease,
  type Limits,
  marksAhead,
  type SyncReply,
} from '@tabgrid/core';
import type { Answer } from '@tabgrid/engine';
import { isOfTasks } from '../platform/database/bulk.ts';
import { keyOf, type LoadedTask } from '../store/loaded-task.ts';
import { tasks } from '../store/schema/schema.ts';
import type { WorkingSet } from '../store/working-set.ts';

/** Leases past this much input go with the next reply. */
const REPLY_INPUT_BYTES = 4 * 1024 * 1024;

function briefOf(set: WorkingSet, bagId: number, limits: Limits): BagBrief {
  const bag = set.bag(bagId);
  const { outputBytes, nestingDepth, checkpointBytes, logBytes, resultFiles, resultBytes } = limits;
  return {
    id: bag.id,
    name: bag.name,
    project: set.project(bag.projectId).name,
    app: { runtime: 'js', hash: bag.appHash },
    files: [...bag.files],
    webgpu: bag.requires.webgpu,
    straight: bag.resuming === 'unsound' || undefined,
    seed: bag.seed,
    clock: [...bag.clock],
    timeoutMs: bag.timeoutMs,
    mostComputeMs: bag.mostComputeMs ?? undefined,
    limits: { outputBytes, nestingDepth, checkpointBytes, logBytes, resultFiles, resultBytes },
  };
}

function resumePoint(
  { task, attempt: { checkpoint, start } }: Claim,
  now: number,
): Lease['checkpoint'] {
  if (!checkpoint) return undefined;
  const ageMs = task.chain ? now - (task.attempts[0] as Attempt).leasedAt : undefined;
  return {
    step: checkpoint.step,
    progress: checkpoint.progress ?? undefined,
    ageMs,
    totalMs: start?.totalMs || undefined,
  };
}

function thatFit(leases: readonly Claim[]): Claim[] {
  let bytes = 0;
  return leases.filter(({ task }) => {
    if (bytes > REPLY_INPUT_BYTES) return false;
    bytes += (task as LoadedTask).inputBytes;
    return true;
  });
}

async function loadInputs(set: WorkingSet, claims: readonly Claim[]): Promise<Map<string, string>> {
  const large = claims.map(({ task }) => task as LoadedTask).filter((task) => !task.smallInput);
  if (large.length === 0) return new Map();
  const rows = await set.tx
    .select({ bagId: tasks.bagId, index: tasks.index, input: tasks.input })
    .from(tasks)
    .where(isOfTasks(tasks.index, large));
  return new Map(rows.map((row) => [keyOf(row.bagId, row.index), row.input]));
}

export async function repliesTo(
  set: WorkingSet,
  answers: readonly Answer[],
  limits: Limits,
): Promise<SyncReply[]> {
  const sent = answers.map(({ leases }) => thatFit(leases));
  const inputs = await loadInputs(set, sent.flat());
  const leaseOf = ({ task, attempt }: Claim): Lease => {
    const { bagId, index, smallInput, files, hasParents } = task as LoadedTask;
    return {
      attemptId: attempt.id,
      bagId,
      index,
      input: smallInput ?? (inputs.get(keyOf(bagId, index)) as string),
      files: files?.map(({ name, hash }) => ({ name, hash })),
      hasParents: hasParents || undefined,
      checkpoint: resumePoint({ task, attempt }, set.now),
      marks: attempt.course?.marks.length ? marksAhead(attempt.course) : undefined,
      toStep: attempt.toStep ?? undefined,
    };
  };
  return answers.map(({ acknowledged, revoked }, at) => {
    const leases = (sent[at] as Claim[]).map(leaseOf);
    const bagIds = new Set(leases.map(({ bagId }) => bagId));
    const bags = [...bagIds].map((id) => briefOf(set, id, limits));
    return { acknowledged, revoked, leases, bags, heartbeatMs: set.rules.heartbeatMs };
  });
}
