// Proportional share, by stride scheduling: of the projects with work the one that has used the least
// for each ticket goes next, and of its bags likewise. Nobody saves up a claim while it has no work.
import { type Bag, type Ledger, meanCost, type Share, workMs } from '@tabgrid/core';
import { group, least, min, sum } from 'd3-array';

/**
 * Tasks that are out count as used already, or a bag would take every core before the first heartbeat
 * told. They count for only this many leases' time, or a bag of long tasks would get its cores late.
 */
const FORESIGHT_LEASES = 2;

function outMs(ledger: Ledger, bag: Bag): number {
  const taskMs = workMs(bag, meanCost(bag));
  return bag.running * Math.min(taskMs, FORESIGHT_LEASES * ledger.rules.leaseMs);
}

/** Which of the bags that `want` work is owed it most. `running` has all bags that have tasks out. */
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
  const stepMs = min(reference, (share) => share.leadMs - slackMs / share.tickets) ?? 0;
  if (stepMs > 0) for (const share of all) share.leadMs = Math.max(0, share.leadMs - stepMs);
}

/**
 * Levels projects, and the bags within each, with the last of `reference`. One that is further behind,
 * such as a bag that no host present suits, stays owed at most about `slackMs` of time on cores.
 */
export function levelShares(
  ledger: Ledger,
  running: readonly Bag[],
  reference: readonly Bag[],
  slackMs = 0,
): void {
  const projectsOf = (bags: readonly Bag[]): Share[] => [
    ...new Set(bags.map((bag) => ledger.project(bag.projectId))),
  ];
  level(projectsOf(running), projectsOf(reference), slackMs);
  const referenceOf = group(reference, (bag) => bag.projectId);
  for (const [id, bags] of group(running, (bag) => bag.projectId)) {
    level(bags, referenceOf.get(id) ?? [], slackMs);
  }
}

/** The part of all hosts that each bag is due, by its id, for as long as all of them have work. */
export function sharesOf(
  running: readonly Pick<Bag, 'id' | 'projectId' | 'tickets'>[],
  projectTickets: (projectId: number) => number,
): Map<number, number> {
  const bagsOf = group(running, (bag) => bag.projectId);
  const allTickets = sum(bagsOf.keys(), projectTickets);
  return new Map(
    running.map(({ id, projectId, tickets }) => {
      const inProject = tickets / sum(bagsOf.get(projectId) ?? [], (bag) => bag.tickets);
      return [id, (inProject * projectTickets(projectId)) / allTickets];
    }),
  );
}
