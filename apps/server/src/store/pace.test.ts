import { defaultRules } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { paceFor } from './pace.ts';

test.for([
  [0, 2_000, 15_000],
  [500, 2_000, 15_000],
  [5_000, 20_000, 69_000],
  [100_000, 30_000, 99_000],
])('%i hosts beat every %i ms, on a lease of %i', ([hosts, heartbeatMs, leaseMs]) => {
  expect(paceFor(hosts, defaultRules, 500)).toEqual({ heartbeatMs, leaseMs });
});

test('when a crowd leaves, those who stay are not hurried within a heartbeat', () => {
  const slow = paceFor(5_000, defaultRules, 0);
  expect(paceFor(1, slow, slow.heartbeatMs).heartbeatMs).toBe(15_000);
  expect(paceFor(1, slow, Number.POSITIVE_INFINITY).heartbeatMs).toBe(2_000);
});
