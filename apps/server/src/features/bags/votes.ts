// Whether a running bag waits for a vote that nobody present may cast.
import {
  type Host,
  isVerified,
  type Ledger,
  lineageOf,
  openingFor,
  resultsOf,
  type Task,
} from '@tabgrid/core';
import { crowdOf } from '@tabgrid/scheduler';
import type { BagRow } from '../../store/working-set.ts';
import type { Sample } from './samples.ts';

function isStuck(ledger: Ledger, task: Task, present: readonly Host[]): boolean {
  const voters = resultsOf(task).flatMap(lineageOf);
  if (voters.length === 0) return false;
  // A host that rests after errors is given nothing now, but will be.
  const crowd = crowdOf([], present);
  const resting = present.filter(
    (host) => host.cores > 0 && host.maxHeld === 0 && !ledger.owner(host.ownerId).banned,
  );
  if (resting.some((host) => !voters.includes(host.ownerId))) return false;
  return !crowd.some((host) => openingFor(ledger, task, host, crowd));
}

export function needsVolunteer(bag: BagRow, sample: Sample | undefined): boolean {
  if (!sample || !isVerified(bag)) return false;
  return sample.returned.some((task) => isStuck(sample.ledger, task, sample.present));
}
