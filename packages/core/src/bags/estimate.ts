// How long a bag that has not been submitted would take on the hosts present.
import type { Owner } from '../ledger/records.ts';
import type { Estimate, EstimateRequest } from '../protocol/previews.ts';
import { auditChance, isProven } from '../verification/credibility.ts';
import { quorumOf } from '../verification/mode.ts';

export interface PresentHost {
  cores: number;
  /** Of one core. */
  speed: number;
  trusted: boolean;
  owner: Owner;
}

type Work = Pick<
  EstimateRequest,
  'verify' | 'errorTarget' | 'tasks' | 'workSeconds' | 'longestSeconds'
>;

const sumOf = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);
const powerOf = (host: PresentHost): number => host.cores * host.speed;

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

/** Each host returns results in proportion to its power. An owner that returns more is checked less. */
function runsPerTask(work: Work, hosts: readonly PresentHost[]): number {
  const quorum = quorumOf(work);
  if (hosts.length === 0) return quorum ?? 2;
  const power = sumOf(hosts, powerOf);
  let runs = 1;
  for (let round = 0; round < 8; round++) {
    const results = runs * work.tasks;
    const settled = sumOf(hosts, (host) => {
      const own = (results * powerOf(host)) / power;
      if (host.trusted) return own;
      return quorum ? own / quorum : settledBy(host.owner, own, work.errorTarget);
    });
    runs = results / settled;
  }
  return runs;
}

/** `share` is the part of the hosts that the bag's tickets would win. */
export function estimateBag(work: Work, present: readonly PresentHost[], share: number): Estimate {
  const voters = new Set(present.filter((host) => !host.trusted).map((host) => host.owner.id));
  // Volunteers who are too few to check one another settle nothing.
  const useful = voters.size >= (quorumOf(work) ?? 2) ? present : present.filter((h) => h.trusted);
  const runs = runsPerTask(work, useful);
  const cores = sumOf(useful, (host) => host.cores);
  const busyCores = Math.min(cores * share, runs * work.tasks);
  const secondsAtOne = Math.max((runs * work.workSeconds) / busyCores, work.longestSeconds);
  return {
    seconds: cores === 0 ? null : secondsAtOne / (sumOf(useful, powerOf) / cores),
    runsPerTask: runs,
    hosts: present.length,
    cores: sumOf(present, (host) => host.cores),
    share,
  };
}
