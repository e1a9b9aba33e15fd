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
import { max, sort, sum } from 'd3-array';
import { keepsTimetable } from '../deadlines/timetable.ts';
import { PLAN_SIZE } from '../policies/planning.ts';
import { policyNamed } from '../policies/registry.ts';
import type { Situation } from '../policy.ts';
import { bookedTurn } from './booked.ts';
import { leaseCopies, leaseOffers } from './grant.ts';
import { appetite, hasRoom, horizonMs, idleCores } from './load.ts';
import { levelShares, nextInLine } from './tickets.ts';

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
/** A bag keeps its turn for this much work, so that tiny tasks do not each need a decision. */
const TURN_MS = 100;

function* graphOf(bag: Bag, offers: readonly Task[]): Generator<Window, Task[], Task[]> {
  const running = yield { bag, queue: 'running', limit: GRAPH_WINDOW };
  const blocked = yield { bag, queue: 'blocked', limit: GRAPH_WINDOW };
  return [...running, ...offers, ...blocked];
}

/** A bag's leases in this step, made as they are asked for. */
function* openTurn(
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
  const anyReturned = bag.isWorkflow || waitingTasks(bag) > untriedTasks(bag);
  const returned = anyReturned ? yield { bag, queue: 'returned', limit } : [];
  const untried = untriedTasks(bag) > 0 ? yield { bag, queue: 'untried', limit } : [];
  const offers = [...returned, ...untried];
  const graph = bag.isWorkflow && policy.seesGraph ? yield* graphOf(bag, offers) : undefined;
  return (function* () {
    yield owed;
    // Its own horizon does not hold back a bag that queues behind others, so its appetite must.
    let left = horizonMs(at) < (at.sharedHorizonMs ?? 0) ? wanted : Number.POSITIVE_INFINITY;
    for (const claims of leaseOffers(policy, offers, asking, { ...at, graph })) {
      yield claims;
      if (--left === 0) return;
    }
  })();
}

function* assignCopies(asking: readonly Host[], at: Situation): Assigning {
  const { bag } = at;
  const policy = policyNamed(bag.policy);
  if (keepsTimetable(policy, bag)) {
    // With tasks waiting it has had its turn, which includes its second votes and its copies.
    return waitingTasks(bag) > 0 ? [] : [...(yield* bookedTurn(policy.backups, asking, at))].flat();
  }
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

/** Hands out waiting tasks, each to the bag that is next in line by its tickets. */
function* assignTasks(
  hosts: readonly Host[],
  running: readonly Bag[],
  { ledger, crowd }: Pick<Situation, 'ledger' | 'crowd'>,
): Assigning {
  const situation = (bag: Bag): Situation => ({ ledger, bag, crowd: crowdFor(bag, crowd) });
  let want = running.filter((bag) => waitingTasks(bag) > 0);
  levelShares(ledger, running, want);
  const shared = want.length > 1;
  const sharedHorizonMs = shared ? max(want, (bag) => horizonMs(situation(bag))) : undefined;

  const turns = new Map<Bag, Iterator<Claim[]>>();
  const granted: Claim[] = [];
  for (let bag = want[0]; bag; bag = want[0]) {
    if (want.length > 1) bag = nextInLine(ledger, want, running) ?? bag;
    let turn = turns.get(bag);
    if (!turn) {
      const asking = askingFor(bag, hosts, ledger);
      const at = { ...situation(bag), sharedHorizonMs };
      turn = asking.length > 0 ? yield* openTurn(asking, at) : [].values();
      turns.set(bag, turn);
    }
    let next = turn.next();
    for (let givenMs = 0; !next.done; next = turn.next()) {
      granted.push(...next.value);
      givenMs += sum(next.value, ({ attempt }) => attempt.expectedMs);
      if (givenMs >= TURN_MS) break;
    }
    if (next.done) want = want.filter((other) => other !== bag);
  }
  if (shared) {
    const served = new Set(granted.map(({ task }) => ledger.bag(task.bagId)));
    const slackMs = ledger.rules.leaseMs * sum(crowd, (host) => host.cores);
    levelShares(ledger, running, [...served], slackMs);
  }
  return granted;
}

function askingFor(bag: Bag, hosts: readonly Host[], ledger: Ledger): Host[] {
  return hosts.filter((host) => hasRoom(ledger, host) && suits(host, bag));
}

/** Every bag's waiting tasks go out before any bag's copies, other than those it puts first. */
export function* assignWork(
  ledger: Ledger,
  hosts: readonly Host[],
  bags: readonly Bag[],
  crowd: readonly Host[],
): Assigning {
  const running = bags.filter((bag) => bag.state === 'running');
  const granted = [yield* assignTasks(hosts, running, { ledger, crowd })];
  for (const bag of sort(running, (each) => each.running / each.tickets)) {
    const asking = askingFor(bag, hosts, ledger);
    if (asking.length === 0) continue;
    granted.push(yield* assignCopies(asking, { ledger, bag, crowd: crowdFor(bag, crowd) }));
  }
  return granted.flat();
}
