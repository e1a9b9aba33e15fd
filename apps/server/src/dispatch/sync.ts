// Report and lease in one step, for any number of hosts.
import {
  type Attempt,
  type BagBrief,
  type Claim,
  type Lease,
  type Limits,
  MAX_HELD,
  type SyncReply,
} from '@tabgrid/core';
import { hasRoom, reviewHost } from '@tabgrid/scheduler';
import { isAnyOf, isOfTasks } from '../platform/database/bulk.ts';
import type { Backend } from '../store/backend.ts';
import { isForgotten } from '../store/forgotten.ts';
import { hosts, tasks } from '../store/schema/schema.ts';
import { keyOf, type LoadedTask } from '../store/task-set.ts';
import { tellChildren } from '../store/tell-children.ts';
import { transact } from '../store/transact.ts';
import type { BagRow, WorkingSet } from '../store/working-set.ts';
import { findWork } from './assign.ts';
import { attemptsNamed, hearHosts, type SyncCall } from './hear.ts';

export interface SyncOutcome {
  readonly reply: SyncReply;
  /** Whether new work would interest the host. */
  readonly hasRoom: boolean;
  readonly banned: boolean;
  /** Its page is from version 1, and has nothing left to finish or to report. */
  readonly mustReload: boolean;
  readonly at: number;
}

/** Leases past this much input go with the next reply. */
const REPLY_INPUT_BYTES = 4 * 1024 * 1024;

function briefOf(bag: BagRow, limits: Limits): BagBrief {
  const { outputBytes, nestingDepth, checkpointBytes, logBytes, resultFiles, resultBytes } = limits;
  return {
    id: bag.id,
    name: bag.name,
    app: { runtime: 'js', hash: bag.appHash },
    files: [...bag.files],
    webgpu: bag.requires.webgpu,
    seed: bag.seed,
    clock: [...bag.clock],
    timeoutMs: bag.timeoutMs,
    limits: { outputBytes, nestingDepth, checkpointBytes, logBytes, resultFiles, resultBytes },
  };
}

function resumePoint({ checkpoint }: Attempt): Lease['checkpoint'] {
  return checkpoint
    ? { step: checkpoint.step, progress: checkpoint.progress ?? undefined }
    : undefined;
}

/** What is leased to the host and was not named by it: new, or sent in a reply that got lost. */
function undelivered({ request }: SyncCall, held: readonly Claim[]): Claim[] {
  const named = new Set(attemptsNamed(request));
  let bytes = 0;
  return held.filter(({ task, attempt }) => {
    if (named.has(attempt.id) || bytes > REPLY_INPUT_BYTES) return false;
    bytes += (task as LoadedTask).inputBytes;
    return true;
  });
}

async function loadInputs(set: WorkingSet, claims: readonly Claim[]): Promise<Map<string, string>> {
  if (claims.length === 0) return new Map();
  const rows = await set.tx
    .select({ bagId: tasks.bagId, index: tasks.index, input: tasks.input })
    .from(tasks)
    .where(
      isOfTasks(
        tasks.index,
        claims.map(({ task }) => task),
      ),
    );
  return new Map(rows.map((row) => [keyOf(row.bagId, row.index), row.input]));
}

async function answer(
  backend: Backend,
  set: WorkingSet,
  calls: readonly SyncCall[],
): Promise<SyncOutcome[]> {
  set.wakeups.answered = calls.map((call) => call.hostId);
  const claimsOf = await hearHosts(backend, set, calls);
  await tellChildren(set);
  const asking = calls.map((call) => set.host(call.hostId));
  const heldBy = new Map(asking.map((h) => [h.id, reviewHost(set, h, claimsOf.get(h.id) ?? [])]));
  for (const { hostId, request } of calls) {
    const host = set.host(hostId);
    host.maxHeld = request.draining ? 0 : Math.min(host.maxHeld, request.holdsAtMost ?? MAX_HELD);
  }
  for (const claim of await findWork(set, asking)) heldBy.get(claim.attempt.hostId)?.push(claim);

  const answers = calls.map((call) => {
    const held = heldBy.get(call.hostId) ?? [];
    return { call, held, leases: undelivered(call, held) };
  });
  const inputs = await loadInputs(
    set,
    answers.flatMap(({ leases }) =>
      leases.filter(({ task }) => (task as LoadedTask).smallInput === null),
    ),
  );

  return answers.map(({ call: { hostId, request }, held, leases }) => {
    const stillHeld = new Set(held.map((claim) => claim.attempt.id));
    const bagIds = new Set(leases.map((claim) => claim.task.bagId));
    const { abilities, guest } = set.host(hostId);
    const isIdle = attemptsNamed(request).length === 0;
    return {
      hasRoom: hasRoom(set, set.host(hostId)),
      banned: set.owner(set.host(hostId).ownerId).banned,
      mustReload: abilities.outdated === true && isIdle && !guest,
      at: set.now,
      reply: {
        acknowledged: request.reports.map((report) => report.attemptId),
        revoked: request.holding.map((each) => each.attemptId).filter((id) => !stillHeld.has(id)),
        leases: leases.map(({ task, attempt }) => ({
          attemptId: attempt.id,
          bagId: task.bagId,
          index: task.index,
          input:
            (task as LoadedTask).smallInput ?? inputs.get(keyOf(task.bagId, task.index)) ?? 'null',
          files: (task as LoadedTask).files?.map(({ name, hash }) => ({ name, hash })),
          hasParents: (task as LoadedTask).hasParents || undefined,
          checkpoint: resumePoint(attempt),
        })),
        bags: [...bagIds].map((id) => briefOf(set.bag(id), backend.limits)),
        heartbeatMs: backend.rules.heartbeatMs,
      },
    };
  });
}

/** A poll can stay open after its host has said something newer, which repeating it would undo. */
function isOutdated(set: WorkingSet, { hostId, heardAt }: SyncCall): boolean {
  if (isForgotten(set.host(hostId))) return true;
  const { seenAt, leaving, leaseUntil } = set.host(hostId);
  return heardAt !== undefined && (seenAt !== heardAt || leaving || leaseUntil === null);
}

/**
 * No host may appear twice in `calls`. Nothing is replied before it is durable. An outdated poll has
 * no outcome.
 */
export function syncHosts(
  backend: Backend,
  calls: readonly SyncCall[],
): Promise<(SyncOutcome | undefined)[]> {
  return transact(backend, async (set) => {
    await set.loadHosts(
      isAnyOf(
        hosts.id,
        calls.map((call) => call.hostId),
      ),
    );
    const current = calls.filter((call) => !isOutdated(set, call));
    const outcomes = await answer(backend, set, current);
    const outcomeOf = new Map(current.map((call, at) => [call, outcomes[at]]));
    return calls.map((call) => outcomeOf.get(call));
  });
}
