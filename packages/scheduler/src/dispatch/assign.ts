// Finds work for hosts. This asks its caller for each window of tasks as it needs it, so the server
// can answer from the database and the simulator from memory.

import { type Bag, type Claim, type Host, type Ledger, suits, waitingTasks } from '@tabgrid/core';
import { max, sort, sum } from 'd3-array';
import type { Situation } from '../policy.ts';
import { crowdFor } from './crowd.ts';
import { assignDuties } from './duties.ts';
import { hasRoom, horizonMs } from './load.ts';
import { levelShares, nextInLine } from './tickets.ts';
import { assignCopies, openTurn } from './turn.ts';
import type { Assigning } from './window.ts';

/** A bag keeps its turn for this much work, so that tiny tasks do not each need a decision. */
const TURN_MS = 100;

/** Hands out waiting tasks, each to the bag that is next in line by its tickets. */
function* assignTasks(
  hosts: readonly Host[],
  running: readonly Bag[],
  open: readonly Bag[],
  { ledger, crowd }: Pick<Situation, 'ledger' | 'crowd'>,
): Assigning {
  const situation = (bag: Bag): Situation => ({ ledger, bag, crowd: crowdFor(bag, crowd) });
  const waiting = running.filter((bag) => waitingTasks(bag) > 0);
  levelShares(ledger, running, waiting);
  const shared = waiting.length > 1;
  let want = waiting.filter((bag) => open.includes(bag));
  const sharedHorizonMs = shared ? max(waiting, (bag) => horizonMs(situation(bag))) : undefined;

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

const isTrustedSomewhere = (host: Host): boolean => host.trusted || host.trustedIn.length > 0;

function askingFor(bag: Bag, hosts: readonly Host[], ledger: Ledger): Host[] {
  return hosts.filter((host) => hasRoom(ledger, host) && suits(host, bag));
}

/**
 * All bags' waiting tasks are leased before any copies, except under a policy with `copiesFirst`.
 * Only the `open` bags get a turn. The others still count towards their projects' shares.
 */
export function* assignWork(
  ledger: Ledger,
  hosts: readonly Host[],
  bags: readonly Bag[],
  crowd: readonly Host[],
  open: readonly Bag[] = bags,
): Assigning {
  const running = bags.filter((bag) => bag.state === 'running');
  const taking = open.filter((bag) => bag.state === 'running');
  let granted: Claim[] = [];
  for (const bag of hosts.some(isTrustedSomewhere)
    ? sort(taking, (each) => each.hasLongTasks)
    : []) {
    const at = { ledger, bag, crowd: crowdFor(bag, crowd) };
    granted = granted.concat(yield* assignDuties(askingFor(bag, hosts, ledger), at));
  }
  const volunteers = hosts.filter((host) => !host.referee);
  if (volunteers.length === 0) return granted;
  granted = granted.concat(yield* assignTasks(volunteers, running, taking, { ledger, crowd }));
  for (const bag of taking.sort((a, b) => a.running / a.tickets - b.running / b.tickets)) {
    const asking = askingFor(bag, volunteers, ledger);
    if (asking.length === 0) continue;
    const copies = yield* assignCopies(asking, { ledger, bag, crowd: crowdFor(bag, crowd) });
    granted = granted.concat(copies);
  }
  return granted;
}
