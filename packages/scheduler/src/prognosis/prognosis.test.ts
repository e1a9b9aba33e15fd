import { defaultRules, type Ledger, NO_EQUIPMENT, newBag, newHost, newOwner } from '@tabgrid/core';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { prognose } from './prognosis.ts';

const GPU = { webgpu: true, memoryMib: 0 };

/** A host of two cores, as a kind by itself. */
function host(owner: number, { speed = 1, ...traits } = {}) {
  const made = { ...newHost(owner, owner), cores: 2, benchmark: speed, ...traits };
  return { ...made, speed: made.cores * speed, sample: [made] };
}

/** By default, 16 tasks of 10 s. */
function bag(id: number, { total = 16, unitMs = 10_000, ...settings } = {}, more = {}) {
  const fixed = { policy: 'wq', verify: 'none', errorTarget: 0.01, timeoutMs: 0 };
  const made = newBag({ ...fixed, id, total, totalCost: total, ...settings });
  return {
    bag: { ...made, unitMs },
    projectTickets: 1,
    votesCast: 0,
    absentVotes: 0,
    chainCost: 0,
    longestCost: 0,
    ...more,
  };
}

function told(supplies, contenders, referee = null) {
  const ledger = { now: 0, rules: { ...defaultRules, referee }, owner: newOwner } as Ledger;
  return [...prognose({ ledger, supplies, refereeSpeed: 0.5 }, contenders).values()];
}
const seconds = (...given) =>
  told(...given).map(({ endsInMs }) => endsInMs && Math.round(endsInMs / 1000));
const pair = [host(1), host(2)];

test('the work is spread over the cores by their speed', () => {
  expect(seconds([host(1), host(2, { speed: 3 })], [bag(1)])).toEqual([20]);
});

test('no bag ends before its longest chain', () => {
  expect(seconds([host(1, { cores: 64 })], [bag(1, {}, { chainCost: 10 })])).toEqual([100]);
});

test('no bag ends before its longest task does on the fastest core', () => {
  expect(seconds([host(1), host(2, { speed: 2 })], [bag(1, {}, { longestCost: 10 })])).toEqual([
    50,
  ]);
});

test('a quorum multiplies the work, except on a trusted host', () => {
  expect(seconds(pair, [bag(1, { verify: 'quorum:2' })])).toEqual([80]);
  expect(seconds([host(1, { trusted: true })], [bag(1, { verify: 'quorum:3' })])).toEqual([80]);
});

test('newcomers run a small adaptive bag twice, and a large one little more than once', () => {
  const runs = (total) => told(pair, [bag(1, { verify: 'adaptive', total })])[0].runs;
  expect(runs(16)).toBeCloseTo(2);
  expect(runs(1_000_000)).toBeCloseTo(1.025, 2);
});

test('a bag does not end with no host, or with too few owners unless the referee votes', () => {
  const checked = [bag(1, { verify: 'quorum:2' })];
  expect(told([], checked)).toMatchObject([{ endsInMs: null, obstacle: 'hosts', share: 0 }]);
  expect(told([host(1), host(1)], checked)).toMatchObject([{ endsInMs: null, obstacle: 'voters' }]);
  expect(seconds([host(1)], checked, NO_EQUIPMENT)).toEqual([320]);
});

test('a lone voter cannot check its own results, but may check those of one who has left', () => {
  const voted = (absentVotes) => {
    const made = bag(1, { verify: 'quorum:2' }, { votesCast: 1, absentVotes });
    made.bag.tried = 16;
    return told([host(1)], [made])[0];
  };
  expect(voted(0).obstacle).toBe('voters');
  expect(voted(1).endsInMs).toBeCloseTo(80_000);
});

test('under a quorum, a strong volunteer waits for the weak one who checks it', () => {
  const crowd = [host(1, { cores: 16 }), host(2, { cores: 1 })];
  expect(seconds(crowd, [bag(1, { verify: 'quorum:2', total: 1000 })])).toEqual([10_000]);
});

test('a budget that cannot pay the only other voter to the end is too small', () => {
  const crowd = [host(1), host(2, { price: 36 })];
  const [own] = told(crowd, [bag(1, { verify: 'quorum:2', budgetNanos: 0.4e9 })]);
  expect(own).toMatchObject({ obstacle: 'budget', shortfall: { part: expect.closeTo(0.25) } });
});

test('under adaptive, the referee checks only a part of what a lone volunteer does', () => {
  const large = bag(1, { verify: 'adaptive', total: 100_000 });
  expect(seconds([host(1, { cores: 8 })], [large], NO_EQUIPMENT)).toEqual([125_000]);
});

test('a rival has its share only until it ends', () => {
  expect(seconds(pair, [bag(1, { total: 100 }), bag(2, { total: 20 })])).toEqual([300, 100]);
});

test('a project gains nothing from more bags, and a bag that no host suits has no share', () => {
  const bags = [bag(1), bag(2), bag(3, { projectId: 2 }), bag(4, { projectId: 3, requires: GPU })];
  const shares = told(pair, bags).map(({ share }) => share.toFixed(2));
  expect(shares).toEqual(['0.25', '0.25', '0.50', '0.00']);
});

test('a bag that alone suits some hosts leaves the common ones to its rival', () => {
  const bags = [bag(1, { requires: GPU, total: 100 }), bag(2, { total: 100 })];
  expect(seconds([host(1), host(2, { abilities: GPU })], bags)).toEqual([500, 500]);
});

test("a new bag waits for a rival's long tasks, which are never interrupted", () => {
  const underway = { tasks: 4, attempts: 4, cost: 0, computeMs: 0 };
  const long = bag(2, { total: 4, unitMs: 3_600_000 }, { underway });
  long.bag.running = 4;
  expect(seconds(pair, [bag(1), long])).toEqual([3640, 3600]);
});

test('a rival that has timed no task may end at once, or never', () => {
  const [own] = told(pair, [bag(1), bag(2, { unitMs: null })]);
  expect([own.soonestMs, own.endsInMs].map(Math.round)).toEqual([40_000, 80_000]);
});

test('among hundreds of bags, the last ends when all the work is done', () => {
  const bags = range(1, 301).map((id) => bag(id, { total: id, projectId: id % 7 }));
  const allSeconds = (10 * 300 * 301) / 2 / 4;
  expect(Math.max(...seconds(pair, bags)) / allSeconds).toBeCloseTo(1.03, 1);
});
