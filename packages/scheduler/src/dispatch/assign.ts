// Finds work for hosts. This asks its caller for each window of tasks as it needs it, so the server
// can answer from the database and the simulator from memory.
import {
  type Bag,
  type Claim,
  type Host,
  isVerified,
  type Ledger,
  suits,
  type Task,
  untriedTasks,
  waitingTasks,
} from '@tabgrid/core';
import { sort } from 'd3-array';
import { PLAN_SIZE } from '../policies/planning.ts';
import { policyNamed } from '../policies/registry.ts';
import type { Situation } from '../policy.ts';
import { leaseCopies, leaseOffers } from './grant.ts';
import { appetite, hasRoom, idleCores } from './load.ts';

/**
 * `returned` tasks have been leased before and wait again; they and `untried` ones come in the order
 * of the policy's rank, as do `blocked` ones. `running` tasks come with those due last first. A task
 * that its parents have let go is among the `returned`.
 */
export interface Window {
  readonly bag: Bag;
  readonly queue: 'returned' | 'untried' | 'running' | 'blocked';
  readonly limit: number;
}

type Assigning = Generator<Window, Claim[], Task[]>;

/** The most hosts, and the most running tasks, that a policy is shown. */
export const CROWD_SIZE = 256;
const RUNNING_WINDOW = 256;
export const GRAPH_WINDOW = 512;
/** Offers beyond what the hosts can take, since some may be barred to them or reserved. */
const SPARE_OFFERS = 32;
const CHOICE_OF_FILES = 256;
/** Keeps one step short. A host left wanting asks again at once. */
const MAX_OFFERS = 8_192;

function* assignTasks(asking: readonly Host[], at: Situation): Assigning {
  const first = policyNamed(at.bag.policy).copiesFirst && waitingTasks(at.bag) > 0;
  const owed = first ? yield* assignCopies(asking, at) : [];
  return [...owed, ...(yield* assignOffers(asking, at))];
}

function* assignOffers(asking: readonly Host[], at: Situation): Assigning {
  const { bag } = at;
  const wanted = waitingTasks(bag) > 0 ? appetite(asking, at) : 0;
  if (wanted === 0) return [];
  const policy = policyNamed(bag.policy);
  const spare = policy.placesByFiles && bag.hasTaskFiles ? CHOICE_OF_FILES : SPARE_OFFERS;
  const limit = policy.plannedOnly ? PLAN_SIZE : Math.min(wanted + spare, MAX_OFFERS);
  const anyReturned = bag.isWorkflow || waitingTasks(bag) > untriedTasks(bag);
  const returned = anyReturned ? yield { bag, queue: 'returned', limit } : [];
  const untried = untriedTasks(bag) > 0 ? yield { bag, queue: 'untried', limit } : [];
  const offers = [...returned, ...untried];
  if (!bag.isWorkflow || !policy.seesGraph) return leaseOffers(policy, offers, asking, at);
  const running = yield { bag, queue: 'running', limit: GRAPH_WINDOW };
  const blocked = yield { bag, queue: 'blocked', limit: GRAPH_WINDOW };
  return leaseOffers(policy, offers, asking, { ...at, graph: [...running, ...offers, ...blocked] });
}

function* assignCopies(asking: readonly Host[], at: Situation): Assigning {
  const { bag } = at;
  const policy = policyNamed(bag.policy);
  const idle = asking.filter((host) => idleCores(host) > 0);
  if (idle.length === 0 || bag.running === 0 || !(policy.copies || isVerified(bag))) return [];
  return leaseCopies(policy, yield { bag, queue: 'running', limit: RUNNING_WINDOW }, idle, at);
}

/** `present` is a sample of the hosts present, at most `CROWD_SIZE`. */
export function crowdOf(asking: readonly Host[], present: Iterable<Host>): Host[] {
  return [...new Set([...asking, ...present])].filter((host) => host.cores > 0 && host.maxHeld > 0);
}

export function crowdFor(bag: Bag, crowd: readonly Host[]): readonly Host[] {
  return crowd.filter((host) => suits(host, bag));
}

/** Every bag's waiting tasks go out before any bag's copies, other than those it puts first. */
export function* assignWork(
  ledger: Ledger,
  hosts: readonly Host[],
  bags: readonly Bag[],
  crowd: readonly Host[],
): Assigning {
  // The bag with the fewest tasks out goes first, so that a new bag need not wait for an old one.
  const running = sort(
    bags.filter((bag) => bag.state === 'running'),
    (bag) => bag.running,
  );
  const granted: Claim[][] = [];
  for (const assign of [assignTasks, assignCopies]) {
    for (const bag of running) {
      const asking = hosts.filter((host) => hasRoom(ledger, host) && suits(host, bag));
      if (asking.length === 0) continue;
      granted.push(yield* assign(asking, { ledger, bag, crowd: crowdFor(bag, crowd) }));
    }
  }
  return granted.flat();
}
