// What verification asks of the hosts that a bag can use: how often they run a task, and who votes.
import {
  auditChance,
  type Bag,
  type Host,
  hasReferee,
  isProven,
  isTrustedFor,
  type Ledger,
  type Owner,
  powerOf,
  quorumOf,
  untriedTasks,
} from '@tabgrid/core';
import { rollups, sort, sum } from 'd3-array';
import type { Contender, Supply } from './demand.ts';

const ROUNDS = 8;
/** About this many hosts stand for a larger crowd. */
const TYPICAL_HOSTS = 16;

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
function runsAmong(ledger: Ledger, bag: Bag, hosts: readonly Host[], tasks: number): number {
  const quorum = quorumOf(bag);
  if (quorum !== undefined || hosts.length === 0 || tasks <= 0) return quorum ?? 2;
  const stride = Math.ceil(hosts.length / TYPICAL_HOSTS);
  const typical = sort(hosts, powerOf).filter((_, at) => at % stride === Math.floor(stride / 2));
  const power = sum(hosts, powerOf);
  let runs = 1;
  for (let round = 0; round < ROUNDS; round++) {
    const results = runs * tasks;
    const settled = sum(typical, (host) =>
      settledBy(ledger.owner(host.ownerId), (results * powerOf(host)) / power, bag.errorTarget),
    );
    runs = (results * sum(typical, powerOf)) / power / settled;
  }
  return runs;
}

/**
 * An owner casts one vote on a task, so the strongest cannot do the others' part. This is the speed
 * at which owners of these powers settle tasks, or Infinity if none is too strong to be kept busy.
 */
function quorumSpeed(powers: readonly number[], votes: number): number {
  const strongestFirst = sort(powers, (power) => -power);
  for (let idle = 0; idle < votes; idle++) {
    const speed = sum(strongestFirst.slice(idle)) / (votes - idle);
    if ((strongestFirst[idle] ?? 0) <= speed) return idle > 0 ? speed : Number.POSITIVE_INFINITY;
  }
  return Number.POSITIVE_INFINITY;
}

export interface Checking {
  /** The kinds whose results help to settle a task. */
  readonly useful: readonly Supply[];
  /** The runs of a task on untrusted hosts, and on the referee where they are too few. */
  readonly volunteerRuns: number;
  readonly refereeRuns: number;
  /** Nobody present can cast the last votes. */
  readonly lacksVoters: boolean;
  /** The most speed at which tasks can be settled, where the weaker voters hold the others up. */
  readonly mostSpeed: number;
}

export function checkingOf(
  ledger: Ledger,
  { bag, absentVotes }: Contender,
  usable: readonly Supply[],
): Checking {
  const trusted = usable.filter((each) => isTrustedFor(each, bag));
  const hosts = usable.flatMap((each) => (trusted.includes(each) ? [] : each.sample));
  const powers = rollups(
    hosts,
    (own) => sum(own, powerOf),
    (host) => host.ownerId,
  ).map(([, power]) => power);
  const speedOfAll = (some: readonly Supply[]): number => sum(some, (each) => each.speed);
  const quorum = quorumOf(bag);
  const votes = (quorum ?? 2) - (untriedTasks(bag) > 0 ? 0 : Math.round(absentVotes));
  const tasks = ((bag.total - bag.done - bag.failed) * sum(powers)) / (speedOfAll(usable) || 1);
  const runs = runsAmong(ledger, bag, hosts, tasks);
  const plain = {
    useful: usable,
    refereeRuns: 0,
    lacksVoters: false,
    mostSpeed: Number.POSITIVE_INFINITY,
  };
  if (hosts.length === 0) return { ...plain, volunteerRuns: runs };
  if (powers.length >= votes) {
    // The sample may be only a part of the crowd.
    const scale = (speedOfAll(usable) - speedOfAll(trusted)) / sum(powers);
    const mostSpeed = speedOfAll(trusted) + scale * quorumSpeed(powers, quorum ? votes : 1);
    return { ...plain, volunteerRuns: runs, mostSpeed };
  }
  if (trusted.length > 0) return { ...plain, useful: trusted, volunteerRuns: 1 };
  const alone = { ...plain, volunteerRuns: powers.length };
  if (!hasReferee(ledger.rules, bag)) return { ...alone, lacksVoters: true };
  return { ...alone, refereeRuns: quorum ? 1 : runs - 1 };
}
