import type { Bag, Claim, Task } from '@tabgrid/core';

/**
 * A request for the head of one of a bag's queues. A `returned` task was leased before and waits
 * again, or was unblocked by its parents. `returned`, `untried` and `blocked` tasks come in the
 * order of the policy's rank. `running` tasks start with the one that is expected to end last.
 */
export interface Window {
  readonly bag: Bag;
  readonly queue: 'returned' | 'untried' | 'running' | 'blocked';
  readonly limit: number;
}

export type Assigning = Generator<Window, Claim[], Task[]>;
