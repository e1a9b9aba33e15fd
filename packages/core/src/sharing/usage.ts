import type { Ledger } from '../ledger/ledger.ts';
import type { Bag } from '../ledger/records.ts';

/** Counts time on a core against a bag and its project, which puts both further back in line. */
export function countUsage(ledger: Ledger, bag: Bag, computeMs: number): void {
  bag.computeMs += computeMs;
  for (const share of [bag, ledger.project(bag.projectId)]) {
    share.leadMs += computeMs / share.tickets;
  }
}
