// Looking through a bag's running tasks is costly, and idle hosts would do it at every heartbeat. So a
// bag that had nothing for them rests for a while. Forgetting a rest costs only one more look.
import {
  type Bag,
  type Host,
  isTrustedFor,
  type Ledger,
  meanCost,
  speedOf,
  waitingTasks,
  workMs,
} from '@tabgrid/core';

/** A rest lasts this share of a task's time, or of the time that the bag has had nothing to give. */
const TASK_SHARE = 1 / 16;
const QUIET_SHARE = 1 / 4;
/** Once this many owners got nothing, a host that is like theirs is taken to fare no better. */
const ENOUGH_OWNERS = 16;
/** A vote may wait for a host on another network, so a few networks do not stand for the rest. */
const ENOUGH_NETWORKS = 16;
const FASTER = 1.05;

interface Rest {
  /** What must stay the same for the rest to hold. */
  readonly offers: string;
  readonly since: number;
  readonly until: number;
  /** For each owner that got nothing, the speed of its fastest host that asked. */
  readonly refused: Map<number, number>;
  /** Of all the hosts that got nothing. */
  readonly networks: Set<string>;
  fastest: number;
  leastPrice: number;
}

function offersOf(bag: Bag): string {
  const waiting = waitingTasks(bag);
  return waiting === 0 ? '' : `${waiting} ${bag.done} ${bag.failed} ${bag.budgetNanos}`;
}

/** Whether the host has no advantage over those that got nothing, other than its speed. */
function isLikeOthers({ refused, networks, leastPrice }: Rest, host: Host, bag: Bag): boolean {
  return (
    refused.size >= ENOUGH_OWNERS &&
    (networks.size >= ENOUGH_NETWORKS || networks.has(host.network)) &&
    !isTrustedFor(host, bag) &&
    host.price >= leastPrice
  );
}

function coversHost(rest: Rest, host: Host, bag: Bag): boolean {
  const refusedSpeed =
    rest.refused.get(host.ownerId) ?? (isLikeOthers(rest, host, bag) ? rest.fastest : 0);
  return speedOf(host) <= FASTER * refusedSpeed;
}

/** One process's memory of the bags in which it has lately found nothing. */
export class Rests {
  readonly #rests = new Map<number, Rest>();

  /** Whether a look at the bag for these hosts would very likely find nothing again. */
  covers({ now }: Ledger, bag: Bag, hosts: readonly Host[]): boolean {
    const rest = this.#rests.get(bag.id);
    if (!rest || now >= rest.until || now < rest.since || rest.offers !== offersOf(bag))
      return false;
    return hosts.every((host) => coversHost(rest, host, bag));
  }

  /** The bag had nothing for these hosts. */
  begin({ now, rules }: Ledger, bag: Bag, hosts: readonly Host[]): void {
    const offers = offersOf(bag);
    const last = this.#rests.get(bag.id);
    let rest = last?.offers === offers && last.since <= now ? last : undefined;
    if (!rest || now >= rest.until) {
      const since = rest?.since ?? now;
      const restMs = Math.max(TASK_SHARE * workMs(bag, meanCost(bag)), QUIET_SHARE * (now - since));
      const until = now + Math.min(rules.leaseMs, restMs);
      rest = {
        offers,
        since,
        until,
        refused: new Map(),
        networks: new Set(),
        fastest: 0,
        leastPrice: Number.POSITIVE_INFINITY,
      };
      this.#rests.set(bag.id, rest);
    }
    for (const host of hosts) {
      const speed = speedOf(host);
      rest.refused.set(host.ownerId, Math.max(speed, rest.refused.get(host.ownerId) ?? 0));
      rest.networks.add(host.network);
      rest.fastest = Math.max(speed, rest.fastest);
      rest.leastPrice = Math.min(host.price, rest.leastPrice);
    }
  }

  end(bagId: number): void {
    this.#rests.delete(bagId);
  }

  /** Forgets the bags that no longer run. */
  keepOnly(bags: readonly Bag[]): void {
    for (const id of this.#rests.keys()) if (!bags.some((bag) => bag.id === id)) this.end(id);
  }
}
