import { afterEach, expect, test, vi } from 'vitest';
import { keepFresh, noteCrowd } from './refresh.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  { hosts: 1, hidden: false, requests: 201 },
  { hosts: 75, hidden: false, requests: 201 },
  { hosts: 7_500, hidden: false, requests: 3 },
  { hosts: 1, hidden: true, requests: 1 },
])('among $hosts hosts a page (hidden: $hidden) asks $requests times in ten minutes', (each) => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: each.hidden });
  const refresh = vi.fn(() => noteCrowd(each.hosts));
  const stop = keepFresh(refresh, 3_000);
  vi.advanceTimersByTime(600_000);
  stop();
  vi.advanceTimersByTime(600_000);
  expect(refresh).toHaveBeenCalledTimes(each.requests);
});
