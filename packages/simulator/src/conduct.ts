// Whether a simulated host tells the truth.
import type { Claim } from '@tabgrid/core';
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
  if (group.lies > 0 && world.store.host(attempt.hostId).results >= group.turnsAfter) {
    const chance = group.colludes ? (world.plots[task.index] ?? 1) : random();
    if (chance < group.lies) return group.colludes ? AGREED_LIE : AGREED_LIE + 1 + random();
  }
  return (attempt.start && world.poison.get(attempt.start)) ?? RIGHT;
}
