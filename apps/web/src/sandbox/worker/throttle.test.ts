import { expect, test } from 'vitest';
import { sleeper, Throttle } from './throttle.ts';

function simulatedCore(share, overshootMs = 0) {
  const core = { nowMs: 0, workMs: 0, rests: [], announced: [] };
  const throttle = new Throttle({
    now: () => core.nowMs,
    sleep(ms) {
      core.rests.push(ms);
      core.nowMs += ms + overshootMs;
    },
    announce: (ms) => core.announced.push(ms),
  });
  throttle.setShare(share);
  const work = (ms) => {
    core.nowMs += ms;
    core.workMs += ms;
  };
  const task = (steps, stepMs, checkpoints = true) => {
    throttle.begin();
    for (let step = 0; step < steps; step++) {
      work(stepMs);
      if (checkpoints) throttle.atCheckpoint(core.nowMs);
    }
    throttle.atEnd();
  };
  return Object.assign(core, { throttle, work, task });
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test.each([0.1, 0.5, 0.9])('at a share of %f, checkpoints rest little and often', (share) => {
  const core = simulatedCore(share, 3);
  core.task(50_000, 0.1);
  expect(core.workMs / core.nowMs).toBeCloseTo(share, 2);
  expect(Math.max(...core.rests)).toBeLessThan(100);
  expect(sum(core.announced)).toBeCloseTo(sum(core.rests));
  expect(core.announced.length).toBeLessThanOrEqual(core.nowMs / 250 + 1);
});

test.each([0.2, 7, 900])('tasks of %f ms with no checkpoint keep to the share', (taskMs) => {
  const core = simulatedCore(0.5);
  while (core.nowMs < 20_000) {
    core.task(1, taskMs, false);
    core.work(0.5);
  }
  expect(core.workMs / core.nowMs).toBeCloseTo(0.5, 2);
});

test('a whole core never rests', () => {
  const core = simulatedCore(1);
  core.task(100, 100);
  expect([core.rests, core.announced]).toEqual([[], []]);
});

test('a result does not wait out a long rest, and the next task does not inherit it', () => {
  const core = simulatedCore(0.5);
  core.task(1, 600_000, false);
  core.task(10, 1);
  expect(core.rests).toEqual([]);
});

test('waiting for work or for a file is rest, not work', () => {
  const core = simulatedCore(0.5);
  core.task(1, 40, false);
  core.nowMs += 5000;
  core.throttle.begin();
  core.throttle.idle();
  core.nowMs += 30_000;
  core.task(1, 40);
  expect(core.rests).toEqual([]);
});

test("a laptop's night asleep costs one minute's rest", () => {
  const core = simulatedCore(0.5);
  core.throttle.begin();
  core.nowMs += 8 * 3_600_000;
  core.task(40, 1);
  expect(core.rests).toEqual([60_000]);
});

test('the sleep blocks the thread', () => {
  const startMs = performance.now();
  sleeper()(20);
  expect(performance.now() - startMs).toBeGreaterThan(15);
});
