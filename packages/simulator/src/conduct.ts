// Whether a simulated host tells the truth.
import type { Attempt, Claim } from '@tabgrid/core';
import type { Random } from './distribution.ts';
import type { HostGroup } from './scenario.ts';
import type { World } from './world.ts';

export const RIGHT = 0;
const AGREED_LIE = 1;

/** The answer in a result of this attempt, or the answer that a checkpoint of it leads to. */
export function answerOf(
  world: World,
  group: HostGroup,
  random: Random,
  { task, attempt }: Claim,
): number {
  if (group.lies > 0 && honestWork(world, attempt) >= group.turnsAfter) {
    const chance = group.colludes ? (world.plots[task.index] ?? 1) : random();
    if (chance < group.lies) return group.colludes ? AGREED_LIE : AGREED_LIE + 1 + random();
  }
  return attempt.start?.hash ? Number.parseFloat(attempt.start.hash) : RIGHT;
}

/** Stands for the hash of a state. A spoilt state leads to a wrong answer, which its hash begins with. */
export function stateHash(answer: number, step: number): string {
  return `${answer} at ${step}`;
}

function honestWork({ store }: World, { hostId, ownerId }: Attempt): number {
  const { passes, strikes } = store.owner(ownerId);
  return strikes > 0 ? Number.POSITIVE_INFINITY : Math.max(store.host(hostId).results, passes);
}
