// Proportional share, by stride scheduling. Among the projects with waiting tasks, the one that has
// used the least core time for each ticket goes next. Its bags are chosen by the same rule. A
// project or bag with no waiting tasks saves up no claim.
import { type Bag, type Ledger, meanCost, type Share, workMs } from '@tabgrid/core';
import { group, least, min, sum } from 'd3-array';

/**
 * A leased task counts as used time at once. Otherwise one bag would take every core before the
 * first heartbeat reported any use. The task counts for at most this many lease periods, or a bag
 * of long tasks would get its cores late.
 */
const FORESIGHT_LEASES = 2;

function outMs(ledger: Ledger, bag: Bag): number {
  const taskMs = workMs(bag, meanCost(bag));
  return bag.running * Math.min(taskMs, FORESIGHT_LEASES * ledger.rules.leaseMs);
}

/**
 * The bag in `want` that is furthest behind its share. `running` has every bag with leased tasks.
 */
export function nextInLine(
  ledger: Ledger,
  want: readonly Bag[],
  running: readonly Bag[],
): Bag | undefined {
  const place = (share: Share, bags: readonly Bag[]): number =>
    share.leadMs + sum(bags, (bag) => outMs(ledger, bag)) / share.tickets;
  const bagsOf = group(running, (bag) => bag.projectId);
  const first = least(new Set(want.map((bag) => bag.projectId)), (id) =>
    place(ledger.project(id), bagsOf.get(id) ?? []),
  );
  return least(
    want.filter((bag) => bag.projectId === first),
    (bag) => place(bag, [bag]),
  );
}

/** Leads are kept relative to the last in line, so that a newcomer, at 0, starts level with it. */
function level(all: readonly Share[], reference: readonly Share[], slackMs: number): void {
  const shiftMs = min(reference, (share) => share.leadMs - slackMs / share.tickets) ?? 0;
  if (shiftMs > 0) for (const share of all) share.leadMs = Math.max(0, share.leadMs - shiftMs);
}

/**
 * Resets the leads of projects, and of the bags in each, so that the last of `reference` is at 0. A
 * bag can be further behind still, as when no host present suits it. Such a bag keeps a claim to at
 * most about `slackMs` of core time.
 */
export function levelShares(
  ledger: Ledger,
  running: readonly Bag[],
  reference: readonly Bag[],
  slackMs = 0,
): void {
  if (reference.length === 0) return;
  const projectsOf = (bags: readonly Bag[]): Share[] => [
    ...new Set(bags.map((bag) => ledger.project(bag.projectId))),
  ];
  level(projectsOf(running), projectsOf(reference), slackMs);
  const referenceOf = group(reference, (bag) => bag.projectId);
  for (const [id, bags] of group(running, (bag) => bag.projectId)) {
    level(bags, referenceOf.get(id) ?? [], slackMs);
  }
}
