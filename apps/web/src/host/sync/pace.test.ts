import { expect, test } from 'vitest';
import { busyGapMs, meanTaskMs, reserveOf } from './pace.ts';

test('only results say how long a task takes', () => {
  const error = { outcome: 'error', computeMs: 900 };
  const results = [10, 30].map((computeMs) => ({ outcome: 'result', computeMs }));
  expect([meanTaskMs([error, ...results]), meanTaskMs([error])]).toEqual([20, Infinity]);
});

test.each([
  { taskMs: 10, heartbeatMs: 2000, gapMs: 2000 },
  { taskMs: 10, heartbeatMs: 30_000, gapMs: 2000 },
  { taskMs: 10, heartbeatMs: 200, gapMs: 200 },
  { taskMs: 60_000, heartbeatMs: 2000, gapMs: 1000 },
])('tasks of $taskMs ms at a heartbeat of $heartbeatMs ms are reported every $gapMs ms', (each) => {
  expect(busyGapMs(each.taskMs, each.heartbeatMs)).toBe(each.gapMs);
});

test('a slow link keeps more tasks in reserve', () => {
  expect([reserveOf(10, 2, 0), reserveOf(10, 2, 250), reserveOf(0, 2, 0)]).toEqual([
    100,
    200,
    Infinity,
  ]);
});
