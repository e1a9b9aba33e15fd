import { expect, test } from 'vitest';
import { newOwner } from '../ledger/new-records.ts';
import { estimateBag } from './estimate.ts';

const work = { verify: 'none', errorTarget: 0.01, tasks: 16, workSeconds: 160, longestSeconds: 10 };
const host = (id, traits = {}) => ({
  cores: 2,
  speed: 1,
  trusted: false,
  owner: newOwner(id),
  ...traits,
});
const secondsOf = (change, hosts, share = 1) =>
  estimateBag({ ...work, ...change }, hosts, share).seconds;

test('the work is spread over the cores by their speed, and over the share that the bag wins', () => {
  expect(secondsOf({}, [host(1), host(2, { speed: 3 })])).toBeCloseTo(20);
  expect(secondsOf({}, [host(1), host(2)], 0.5)).toBeCloseTo(80);
});

test('no bag ends before its longest task', () => {
  expect(secondsOf({ longestSeconds: 100 }, [host(1, { cores: 64 })])).toBeCloseTo(100);
});

test('a quorum multiplies the work, except on a trusted host', () => {
  expect(secondsOf({ verify: 'quorum:2' }, [host(1), host(2)])).toBeCloseTo(80);
  expect(secondsOf({ verify: 'quorum:3' }, [host(1, { trusted: true })])).toBeCloseTo(80);
});

test('newcomers run a small adaptive bag twice, and a large one little more than once', () => {
  const runs = (tasks) =>
    estimateBag({ ...work, verify: 'adaptive', tasks }, [host(1), host(2)], 1).runsPerTask;
  expect(runs(16)).toBeCloseTo(2);
  expect(runs(1_000_000)).toBeCloseTo(1.025, 2);
});

test('there is no estimate with no host, or with too few owners to check a result', () => {
  expect(secondsOf({}, [])).toBeNull();
  expect(secondsOf({ verify: 'adaptive' }, [host(1), host(1)])).toBeNull();
});
