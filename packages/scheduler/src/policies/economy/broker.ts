// Makes a policy of a rule that says which paid hosts to hire. Free hosts always work, the largest
// tasks go first, and late tasks are copied as under the default policy.
import { type Host, type Race, speedOf, type Task } from '@tabgrid/core';
import { least, max, min } from 'd3-array';
import type { Policy, Situation } from '../../policy.ts';
import { completionMs } from '../outlook.ts';
import { copyLatest, isOvertaken } from '../wqr-psm/copies.ts';
import { endsInMs } from '../wqr-psm/prospects.ts';
import { type Bid, type Hire, type Market, marketOf } from './market.ts';

interface Broker extends Pick<Policy, 'name' | 'summary' | 'withParameters'> {
  hire(market: Market, at: Situation): Hire;
  /** Whether to pay this host for a speed copy of a task that is on time. */
  paysForCopies?(host: Host, at: Situation): boolean;
}

/** A hire, restated as the most attempts that each host may hold by the end of this transaction. */
interface Contract {
  readonly mayHold: ReadonlyMap<Host, number>;
  readonly withinMs: number;
}

const isFree = (host: Host): boolean => host.price === 0;

function mayRun(task: Task, host: Host, { mayHold, withinMs }: Contract, at: Situation): boolean {
  const isHired = (each: Host): boolean => isFree(each) || each.held < (mayHold.get(each) ?? 0);
  const endMs = (each: Host): number => completionMs(task, each, at);
  const isInTime = (each: Host): boolean =>
    isHired(each) && endMs(each) < withinMs + at.ledger.rules.heartbeatMs;
  if (isInTime(host)) return true;
  if (at.crowd.some(isInTime)) return false;

  // No hired host is in time: the task is unusually large, or needs a vote that none may cast.
  const able = at.crowd.filter((each) => Number.isFinite(endMs(each)));
  const hired = able.filter(isHired);
  if (hired.length > 0) return endMs(host) === min(hired, endMs) && isHired(host);
  return host === least(able, (each) => each.price / speedOf(each));
}

function missesDeadline({ task, attempts }: Race, { ledger, bag }: Situation): boolean {
  const leftMs = (bag.deadlineAt ?? Number.POSITIVE_INFINITY) - ledger.now;
  return attempts.every((attempt) => endsInMs(ledger, task, attempt) > leftMs);
}

/** Plans all that is left of the bag afresh, as if no task were running. */
function partsOf(hire: Broker['hire'], at: Situation, share: number): Map<Host, number> {
  const afresh = { ...at, bag: { ...at.bag, running: 0, reservedNanos: 0 } };
  const { tasks, bids } = marketOf(afresh);
  const shared = bids.map((bid) => {
    const readyMs = Array<number>(bid.host.cores).fill(0);
    return { ...bid, runMs: bid.runMs / share, readyMs };
  });
  const { shares } = hire({ tasks, bids: shared }, afresh);
  const busyMs = ({ host, runMs }: Bid): number => ((shares.get(host) ?? 0) * runMs) / host.cores;
  const longestMs = max(shared, busyMs) ?? 0;
  const partOf = (bid: Bid): number =>
    Number.isFinite(longestMs) ? busyMs(bid) / longestMs : Number(shares.has(bid.host));
  return new Map(shared.map((bid) => [bid.host, isFree(bid.host) ? 1 : partOf(bid)]));
}

export function broker({ hire, paysForCopies, ...described }: Broker): Policy {
  // A contract is drafted once for each situation, and is null when every host is free.
  const contracts = new WeakMap<Situation, Contract | null>();
  const draft = (at: Situation): Contract => {
    const { shares, withinMs } = hire(marketOf(at), at);
    const mayHold = new Map([...shares].map(([host, share]) => [host, host.held + share]));
    return { mayHold, withinMs };
  };

  return {
    ...described,
    rank: (cost) => -cost,

    admits(task, host, at) {
      if (!contracts.has(at)) contracts.set(at, at.crowd.every(isFree) ? null : draft(at));
      const contract = contracts.get(at);
      return !contract || mayRun(task, host, contract, at);
    },

    hires: (at, share) => partsOf(hire, at, share),

    *copies(races, idle, at) {
      const willing = at.crowd.filter((host) => isFree(host) || paysForCopies?.(host, at));
      yield* copyLatest(races, idle, { ...at, crowd: willing });
      if (willing.length === at.crowd.length) return;
      const late = races.filter((race) => missesDeadline(race, at));
      yield* copyLatest(late, idle, at);
    },

    retires: isOvertaken,
  };
}
