import type { Bag, Claim, Task } from '@tabgrid/core';

/**
 * `returned` tasks have been leased before and wait again; they and `untried` ones come in the order
 * of the policy's rank, as do `blocked` ones. `running` tasks come with those due last first. A task
 * that its parents have let go is among the `returned`.
 */
export interface Window {
  readonly bag: Bag;
  readonly queue: 'returned' | 'untried' | 'running' | 'blocked';
  readonly limit: number;
}

export type Assigning = Generator<Window, Claim[], Task[]>;
