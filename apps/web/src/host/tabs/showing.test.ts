import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Showing } from './showing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function opened() {
  const startMs = performance.now();
  const page = { urgent: false, shownAtMs: [] };
  const showing = new Showing(
    () => page.shownAtMs.push(performance.now() - startMs),
    () => page.urgent,
  );
  const changeEvery10Ms = (change, forMs) => {
    for (let ms = 0; ms < forMs; ms += 10) {
      showing.ask(change);
      vi.advanceTimersByTime(10);
    }
  };
  return { page, changeEvery10Ms };
}

test.each([
  ['turnover', [100, 1100, 2100]],
  ['progress', [100, 600, 1100, 1600, 2100]],
])('steady %s is shown at %j ms, its last change included', (change, expected) => {
  const { page, changeEvery10Ms } = opened();
  changeEvery10Ms(change, 2000);
  vi.runAllTimers();
  expect(page.shownAtMs).toEqual(expected);
});

test('a new status is shown after a tenth of a second, although a later showing was due', () => {
  const { page, changeEvery10Ms } = opened();
  changeEvery10Ms('turnover', 200);
  page.urgent = true;
  changeEvery10Ms('turnover', 100);
  expect(page.shownAtMs).toEqual([100, 300]);
});

test('a status that is over in a moment is not hurried onto the page', () => {
  const { page, changeEvery10Ms } = opened();
  changeEvery10Ms('turnover', 200);
  page.urgent = true;
  changeEvery10Ms('turnover', 20);
  page.urgent = false;
  vi.runAllTimers();
  expect(page.shownAtMs).toEqual([100, 600]);
});
