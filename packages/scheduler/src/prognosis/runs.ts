// How often volunteers run a task before its result is accepted.
import {
  auditChance,
  type Bag,
  type Host,
  isProven,
  type Ledger,
  type Owner,
  quorumOf,
  speedOf,
} from '@tabgrid/core';
import { sum } from 'd3-array';

const ROUNDS = 8;

export const powerOf = (host: Host): number => host.cores * speedOf(host);

/** The tasks that an owner's next results settle under `adaptive`. A checked one settles half. */
function settledBy(owner: Owner, results: number, errorTarget: number): number {
  let settled = 0;
  // Trust changes slowly once it is earned, so later results are counted in larger strides.
  for (let given = 0; given < results; ) {
    const stride = Math.min(results - given, Math.max(1, given / 8));
    const passes = owner.passes + given;
    const then = { ...owner, passes, checksOwed: Math.max(0, owner.checksOwed - given) };
    settled += stride / (1 + (isProven(then, errorTarget) ? auditChance(then) : 1));
    given += stride;
  }
  return settled;
}

/**
 * The mean runs for each of `tasks` that untrusted hosts settle. Each host returns results in
 * proportion to its power, and an owner that returns more is checked less.
 */
export function runsAmong(ledger: Ledger, bag: Bag, hosts: readonly Host[], tasks: number): number {
  const quorum = quorumOf(bag);
  if (quorum !== undefined || hosts.length === 0 || tasks <= 0) return quorum ?? 2;
  const power = sum(hosts, powerOf);
  let runs = 1;
  for (let round = 0; round < ROUNDS; round++) {
    const results = runs * tasks;
    const settled = sum(hosts, (host) =>
      settledBy(ledger.owner(host.ownerId), (results * powerOf(host)) / power, bag.errorTarget),
    );
    runs = results / settled;
  }
  return runs;
}
