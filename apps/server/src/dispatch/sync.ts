// One transaction for the syncs of any number of hosts.
import type { SyncReply } from '@tabgrid/core';
import {
  type Answer,
  attemptsNamed,
  type SyncCall as EngineCall,
  isOutdated,
  type Rests,
  run,
  syncHosts,
} from '@tabgrid/engine';
import { sum } from 'd3-array';
import type { Backend } from '../store/backend.ts';
import type { DatabaseStore } from '../store/database-store.ts';
import { isForgotten } from '../store/forgotten.ts';
import { joinPool } from '../store/pools.ts';
import { transactBeside } from '../store/transact.ts';
import { SyncInbox } from './inbox.ts';
import { repliesTo } from './replies.ts';
import type { Findings, Question } from './verification/findings.ts';

export interface SyncCall extends EngineCall {
  /** The pool that it asked to be in, with the administrator's session. */
  readonly pool?: string;
  /** What comparing its results has found so far. */
  findings?: Findings;
}

export interface SyncOutcome {
  readonly reply: SyncReply;
  /** The comparisons that its unacknowledged results wait for. */
  readonly questions: readonly Question[];
  /** Whether new work would interest the host. */
  readonly hasRoom: boolean;
  readonly banned: boolean;
  /** Its page is from version 1, and has nothing left to finish or to report. */
  readonly mustReload: boolean;
  /** When the host was heard. */
  readonly at: number;
}

/** The bags that hand out nothing in a transaction, and those that it does not touch at all. */
export interface Precautions {
  readonly closed: readonly number[];
  readonly withheld: readonly number[];
  /** Is told of the bag that was being worked on, if the transaction throws. */
  suspect?(bagId: number): void;
}

async function answer(
  backend: Backend,
  store: DatabaseStore,
  calls: readonly SyncCall[],
  rests: Rests,
): Promise<SyncOutcome[]> {
  store.wakeups.answered = calls.map((call) => call.hostId);
  for (const { hostId, pool } of calls)
    if (pool) await joinPool(store.tx, store.host(hostId), pool);
  for (const { hostId, referee } of calls) if (referee) store.host(hostId).label = 'The referee';
  const inbox = new SyncInbox(store, backend.limits, calls);
  const answers = await run(syncHosts(store, calls, { inbox, rests }));
  // Postgres writes the leases while the replies are made.
  store.flushTasks();
  const replies = await repliesTo(store, answers, backend.limits);

  // A bag whose tasks another sync was looking at has not been seen to have nothing.
  for (const bagId of store.hiddenOffers.keys()) rests.end(bagId);
  if (answers.some(({ hasRoom }) => hasRoom)) {
    backend.parking.wakeSoon(sum(store.hiddenOffers.values()));
  }
  return calls.map(({ hostId, request }, at) => {
    const { abilities, guest, ownerId, seenAt } = store.host(hostId);
    return {
      reply: replies[at] as SyncReply,
      questions: inbox.questionsFor(hostId),
      hasRoom: (answers[at] as Answer).hasRoom,
      banned: store.owner(ownerId).banned,
      mustReload: abilities.outdated === true && !guest && attemptsNamed(request).length === 0,
      at: seenAt,
    };
  });
}

/**
 * No host may appear twice in `calls`. Nothing is replied before it is durable. An outdated poll has
 * no outcome.
 */
export function syncGroup(
  backend: Backend,
  calls: readonly SyncCall[],
  rests: Rests,
  { closed, withheld, suspect }: Precautions,
): Promise<(SyncOutcome | undefined)[]> {
  return transactBeside(backend, async (store) => {
    store.closedBags = closed;
    store.withheldBags = withheld;
    await store.lockHosts(calls.map((call) => call.hostId));
    const current = calls.filter((call) => {
      const host = store.host(call.hostId);
      return !isForgotten(host) && !isOutdated(host, call);
    });
    const outcomes = await answer(backend, store, current, rests).catch((error) => {
      if (store.lastBagId !== undefined) suspect?.(store.lastBagId);
      throw error;
    });
    const outcomeOf = new Map(current.map((call, at) => [call, outcomes[at]]));
    return calls.map((call) => outcomeOf.get(call));
  });
}
