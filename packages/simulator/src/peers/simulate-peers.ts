// Each server is a whole simulated world, with the production state machine, on one shared clock.
import { Refusal } from '@tabgrid/core';
import { NEW_ACCOUNT, settleAccount } from '@tabgrid/scheduler';
import { max, mean, range, sum } from 'd3-array';
import { retryFailures } from '../actions.ts';
import { Agenda, START_MS } from '../agenda.ts';
import { lastChangeSeconds } from '../changes.ts';
import type { Random } from '../distribution.ts';
import { healsAt } from '../faults.ts';
import { createWorld, disturb, isFinished, PATIENCE, type RunOptions, seatHosts } from '../run.ts';
import type { SimulateOptions } from '../simulate.ts';
import { streamsOf } from '../streams.ts';
import type { World } from '../world.ts';
import type { Federation } from './federation.ts';
import { LentHost, type Peer } from './lent-host.ts';

/** In seconds. `makespan` runs from the server's own submission. */
export interface ServerFigures {
  name: string;
  makespan: number;
  received: number;
  given: number;
  wrongAccepted: number;
}

/** As often as a real server asks for statements. */
const SETTLE_MS = 1_000;

function lendHosts(world: World, peers: readonly Peer[], random: Random): void {
  const lent = new Map<number, LentHost>();
  world.server.onCommit(({ leased }) => {
    for (const { attempt } of leased) lent.get(attempt.hostId)?.recall();
  });
  world.visits = {
    arrive: (visitor, group, speed): void => {
      lent.set(visitor.host.id, new LentHost(world, visitor, group, speed, peers, random));
    },
    setSpeed: ({ host }, speed): void => lent.get(host.id)?.setSpeed(speed),
    leave: ({ host }, announced): void => {
      lent.get(host.id)?.leave(announced);
      lent.delete(host.id);
    },
  };
}

function keepAccounts(agenda: Agenda, books: ReadonlyMap<World, Peer[]>): () => void {
  const acceptedMs = ({ world, guestsOwnerId }: Peer): number =>
    world.store.owner(guestsOwnerId).acceptedMs;
  const settle = (): void => {
    for (const [world, peers] of books) {
      for (const peer of peers) {
        const back = books.get(peer.world)?.find((each) => each.world === world) as Peer;
        Object.assign(peer, settleAccount(peer, acceptedMs(back), acceptedMs(peer)));
      }
    }
  };
  const repeat = (): void => {
    settle();
    agenda.after(SETTLE_MS, repeat);
  };
  repeat();
  return settle;
}

function runToEnd(agenda: Agenda, worlds: readonly World[], dueFrom: number): void {
  const bags = worlds.map(({ store }) => store.bag());
  const longestMs =
    max(worlds, ({ workMs, store }) => Math.max(max(workMs) ?? 0, store.rules.leaseMs)) ?? 0;
  const total = sum(bags, (bag) => bag.total);
  for (let best = { done: 0, at: dueFrom }; !bags.every(isFinished); agenda.advance()) {
    const done = sum(bags, (bag) => bag.done);
    if (done > best.done) best = { done, at: Math.max(agenda.now, dueFrom) };
    if (agenda.now - best.at < PATIENCE * longestMs) continue;
    throw new Refusal(
      `The bags do not finish: ${done} of ${total} tasks were done when progress stopped.`,
    );
  }
}

function runOnce(
  { servers, sharing, trialSeconds }: Federation,
  options: RunOptions,
): ServerFigures[] {
  const stream = streamsOf(options.seed);
  const agenda = new Agenda();
  const sites = servers.map((server) => ({
    ...server,
    submitAt: START_MS + 1000 * server.submitSeconds,
    world: createWorld(server.scenario, options, stream, agenda),
  }));
  const worlds = sites.map((site) => site.world);
  const terms = { ...NEW_ACCOUNT, policy: sharing, trialMs: 1000 * trialSeconds };
  const peersOf = (home: World): Peer[] =>
    worlds
      .filter((world) => world !== home)
      .map((world) => ({ ...terms, world, guestsOwnerId: world.store.register().ownerId }));
  const books = new Map(worlds.map((world) => [world, peersOf(world)]));

  for (const { world, lends, submitAt } of sites) {
    const bag = world.store.bag();
    bag.state = 'paused';
    agenda.at(submitAt, () => {
      bag.state = 'running';
      world.server.offer(bag.total);
      disturb(world, stream);
    });
    const conduct = stream();
    if (lends) lendHosts(world, books.get(world) ?? [], conduct);
    retryFailures(world);
    seatHosts(world, stream);
  }
  const settle = keepAccounts(agenda, books);
  const dueFrom = max(sites, (site) =>
    Math.max(site.submitAt + 1000 * lastChangeSeconds(site.scenario), healsAt(site.scenario) ?? 0),
  );
  runToEnd(agenda, worlds, dueFrom ?? START_MS);
  settle();

  return sites.map(({ name, world, submitAt }) => ({
    name,
    makespan: ((world.store.bag().finishedAt ?? agenda.now) - submitAt) / 1000,
    received: sum(books.get(world) ?? [], (peer) => peer.receivedMs) / 1000,
    given: sum(books.get(world) ?? [], (peer) => peer.givenMs) / 1000,
    wrongAccepted: world.store.close().wrong,
  }));
}

/** Each server's means over the seeds. */
export function simulatePeers(federation: Federation, options: SimulateOptions): ServerFigures[] {
  const { policy, verify = 'none', handover = true, seeds = 1, firstSeed = 1 } = options;
  const runs = range(seeds).map((i) =>
    runOnce(federation, { policy, verify, handover, seed: firstSeed + i }),
  );
  return federation.servers.map(({ name }, at) => {
    const meanOf = (key: Exclude<keyof ServerFigures, 'name'>): number =>
      mean(runs, (run) => run[at]?.[key]) ?? Number.NaN;
    return {
      name,
      makespan: meanOf('makespan'),
      received: meanOf('received'),
      given: meanOf('given'),
      wrongAccepted: meanOf('wrongAccepted'),
    };
  });
}
