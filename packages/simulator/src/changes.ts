// What a scenario changes at set times, as a replay of a real bag does.
import { type Bag, toNanos, waitingTasks } from '@tabgrid/core';
import { max } from 'd3-array';
import { setPaused } from './actions.ts';
import type { BagChange, Scenario } from './scenario.ts';
import type { World } from './world.ts';

function changeBag(world: World, bag: Bag, change: BagChange): void {
  const { store, server } = world;
  const { paused, budget, tickets, projectTickets } = change;
  if (paused !== undefined) setPaused(world, bag, paused);
  if (tickets !== undefined) bag.tickets = tickets;
  if (projectTickets !== undefined) store.project(bag.projectId).tickets = projectTickets;
  if (budget === undefined) return;
  // Another policy may have spent more by now than the budget that the real run was given.
  const least = bag.spentNanos + bag.reservedNanos;
  bag.budgetNanos = budget === null ? null : Math.max(least, toNanos(budget));
  server.offer(waitingTasks(bag));
}

export function scheduleChanges(world: World): void {
  const { scenario, agenda, server, store } = world;
  const schedule = (bag: Bag, changes: readonly BagChange[] = []): void => {
    for (const change of changes) {
      server.at(agenda.now + 1000 * change.at, () =>
        server.transact(() => changeBag(world, bag, change)),
      );
    }
  };
  schedule(store.bag(), scenario.changes);
  for (const { bag, changes } of store.rivals.values()) schedule(bag, changes);
}

/** The time of the last change or fixed arrival. Until then, a stalled bag may yet go on. */
export function lastChangeSeconds({ changes = [], hosts }: Scenario): number {
  const times = [...changes, ...hosts.flatMap((group) => group.changes ?? [])].map(({ at }) => at);
  const arrivals = hosts.map(({ arrives }) => (typeof arrives === 'number' ? arrives : 0));
  return max([...times, ...arrivals]) ?? 0;
}
