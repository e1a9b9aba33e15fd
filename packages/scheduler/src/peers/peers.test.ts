import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOverdrawn, NEW_ACCOUNT, rankPeers, settleAccount } from './favours.ts';
import { offerHost } from './offers.ts';

const peer = (name, account = {}) =>
  ({ name, ...NEW_ACCOUNT, policy: 'network-of-favors', trialMs: 10, ...account }) as const;
const names = (peers) => peers.map(({ name }) => name).join('');

test('a debt is not kept, so a favour after it counts in full', () => {
  const debtor = settleAccount(NEW_ACCOUNT, 0, 100);
  expect(debtor.balanceMs).toBe(0);
  expect(settleAccount(debtor, 30, 100).balanceMs).toBe(30);
  expect(settleAccount(settleAccount(debtor, 30, 100), 30, 110).balanceMs).toBe(20);
});

test('whatever a peer states, its balance stays between 0 and what it gave', () => {
  const histories = fc.array(fc.tuple(fc.nat(1000), fc.nat(5000)));
  const holds = (history: [number, number][]) => {
    let account = NEW_ACCOUNT;
    for (const [gave, stated] of history) {
      account = settleAccount(account, account.receivedMs + gave, stated);
      expect(account.balanceMs).toBeGreaterThanOrEqual(0);
      expect(account.balanceMs).toBeLessThanOrEqual(account.receivedMs);
    }
  };
  fc.assert(fc.property(histories, holds), { seed: 1 });
});

test('the peer owed most comes first, and a new name ranks with a free rider', () => {
  const peers = [
    peer('a', { givenMs: 900 }),
    peer('b', { balanceMs: 5 }),
    peer('c'),
    peer('d', { balanceMs: 7 }),
  ];
  expect([0, 1].map((hostId) => names(rankPeers(peers, hostId, 0)))).toEqual(['dbac', 'dbca']);
  expect(names(rankPeers(peers, 0, 60_000))).toBe('dbca');
});

test('tit-for-tat cooperates first, stops at the trial, and forgives when work comes back', () => {
  const after = (givenMs, receivedMs) => peer('a', { policy: 'tit-for-tat', givenMs, receivedMs });
  expect([after(0, 0), after(9, 0), after(10, 0), after(10, 1)].map(isOverdrawn)).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(rankPeers([after(10, 0)], 0, 0)).toEqual([]);
});

/** `wants` is how many tasks each peer has for the host, held ones included. */
function offered(cores, ranked, holding, wants) {
  const offers = offerHost<string>(cores, ranked, new Map(Object.entries(holding)));
  const made: string[] = [];
  for (let next = offers.next(); !next.done; ) {
    const { peer, cores, draining } = next.value;
    made.push(draining ? `${peer} drains` : `${peer} ${cores}`);
    next = offers.next(draining ? holding[peer] : Math.min(cores, wants[peer]));
  }
  return made;
}

test('cores go to the first peer, and those that it leaves to the next', () => {
  expect(offered(4, ['a', 'b'], {}, { a: 9, b: 9 })).toEqual(['a 4']);
  expect(offered(4, ['a', 'b'], {}, { a: 1, b: 9 })).toEqual(['a 4', 'b 3']);
});

test('a peer that has fallen behind keeps its tasks, and loses each core as it frees', () => {
  expect(offered(4, ['a', 'b'], { b: 4 }, { a: 9, b: 9 })).toEqual(['b drains']);
  expect(offered(4, ['a', 'b'], { b: 3 }, { a: 9, b: 9 })).toEqual(['a 1', 'b drains']);
  expect(offered(4, ['a', 'b'], { b: 3 }, { a: 0, b: 9 })).toEqual(['a 1', 'b 4']);
  expect(offered(4, [], { b: 1 }, { b: 9 })).toEqual(['b drains']);
});
