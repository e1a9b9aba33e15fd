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

test('a page asks every 9 s while its host computes, and within 3 s when that starts or ends', () => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('document', { hidden: false });
  noteCrowd(1);
  const seconds = [];
  const isBusy = () => Date.now() > 4_000 && Date.now() < 25_000;
  const stop = keepFresh(() => seconds.push(Date.now() / 1000), 3_000, isBusy);
  vi.advanceTimersByTime(30_000);
  stop();
  expect(seconds).toEqual([0, 3, 6, 15, 24, 27, 30]);
});
