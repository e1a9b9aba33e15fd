// One bag's turn: the windows that its policy is shown, and the leases that come of them.
import {
  type Bag,
  type Claim,
  type Host,
  isVerified,
  returnsUntried,
  type Task,
  untriedTasks,
  waitingTasks,
} from '@tabgrid/core';
import { keepsTimetable } from '../deadlines/timetable.ts';
import { PLAN_SIZE } from '../policies/planning.ts';
import { policyNamed } from '../policies/registry.ts';
import type { Situation } from '../policy.ts';
import { bookedTurn } from './booked.ts';
import { leaseCopies, leaseOffers } from './grant.ts';
import { appetite, horizonMs, idleCores } from './load.ts';
import type { Assigning, Window } from './window.ts';

/** The most running tasks that a policy is shown. */
const RUNNING_WINDOW = 256;
const GRAPH_WINDOW = 512;
/** Offers beyond what the hosts can take, since some may be barred to them or reserved. */
const SPARE_OFFERS = 32;
const CHOICE_OF_FILES = 256;
/** Keeps a transaction short. A host that still has room asks again at once. */
const MAX_OFFERS = 8_192;

function* graphOf(bag: Bag, offers: readonly Task[]): Generator<Window, Task[], Task[]> {
  const running = yield { bag, queue: 'running', limit: GRAPH_WINDOW };
  const blocked = yield { bag, queue: 'blocked', limit: GRAPH_WINDOW };
  return [...running, ...offers, ...blocked];
}

/** Opens a bag's turn. The returned iterator makes each lease only when it is advanced. */
export function* openTurn(
  asking: readonly Host[],
  at: Situation,
): Generator<Window, Iterator<Claim[]>, Task[]> {
  const { bag } = at;
  const policy = policyNamed(bag.policy);
  if (keepsTimetable(policy, bag)) return yield* bookedTurn(policy.backups, asking, at);
  const owed = policy.copiesFirst ? yield* assignCopies(asking, at) : [];
  const wanted = appetite(asking, at);
  if (wanted === 0) return [owed].values();
  const spare = policy.placesByFiles && bag.hasTaskFiles ? CHOICE_OF_FILES : SPARE_OFFERS;
  const limit = policy.plannedOnly ? PLAN_SIZE : Math.min(wanted + spare, MAX_OFFERS);
  const anyReturned = returnsUntried(bag) || waitingTasks(bag) > untriedTasks(bag);
  const returned = anyReturned ? yield { bag, queue: 'returned', limit } : [];
  const untried = untriedTasks(bag) > 0 ? yield { bag, queue: 'untried', limit } : [];
  const offers = [...returned, ...untried];
  const graph = bag.isWorkflow && policy.seesGraph ? yield* graphOf(bag, offers) : undefined;
  return (function* () {
    yield owed;
    // Under a longer shared horizon, the bag's own horizon limits nothing. Its appetite is the
    // limit.
    let left = horizonMs(at) < (at.sharedHorizonMs ?? 0) ? wanted : Number.POSITIVE_INFINITY;
    for (const claims of leaseOffers(policy, offers, asking, { ...at, graph })) {
      yield claims;
      if (--left === 0) return;
    }
  })();
}

export function* assignCopies(asking: readonly Host[], at: Situation): Assigning {
  const { bag } = at;
  const policy = policyNamed(bag.policy);
  if (keepsTimetable(policy, bag)) {
    // A bag with waiting tasks has had its turn already, which leased its second votes and copies.
    return waitingTasks(bag) > 0 ? [] : [...(yield* bookedTurn(policy.backups, asking, at))].flat();
  }
  const idle = asking.filter((host) => idleCores(host) > 0);
  if (idle.length === 0 || bag.running === 0 || !(policy.copies || isVerified(bag))) return [];
  return leaseCopies(policy, yield { bag, queue: 'running', limit: RUNNING_WINDOW }, idle, at);
}
