// The referee is a trusted host that the server runs itself.
import type { Rules } from '../ledger/ledger.ts';
import type { Bag } from '../ledger/records.ts';

/** Holds the secret that makes a host the referee. It opens nothing else. */
export const REFEREE_COOKIE = 'tabgrid-referee';

/** Whether the server has a referee that can run the bag. It may not have started yet. */
export function hasReferee({ referee }: Rules, { requires }: Pick<Bag, 'requires'>): boolean {
  if (!referee) return false;
  return (referee.webgpu || !requires.webgpu) && referee.memoryMib >= requires.memoryMib;
}

/** How long a conflict waits for the referee. If it is busy for longer, volunteers vote. */
export function refereePatienceMs({ leaseMs }: Rules): number {
  return 2 * leaseMs;
}
