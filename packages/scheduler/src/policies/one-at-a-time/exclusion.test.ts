import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../testing/stage.ts';

test('excl-speed leaves out a host below half the median, until the others have gone', () => {
  const stage = new Stage('excl-speed', units(20), speeds(0.4, 0.6, 1, 1, 1));
  expect(stage.ask(0, 1).slice(0, 2)).toEqual([[], [0]]);
  for (const id of [1, 2, 3, 4]) stage.leave(id);
  expect(stage.ask(0)[0]).toEqual([0]);
});

test('excl-pred uses a slow host only while the bag would outlast its task', () => {
  // It takes 100 s for a task. The other ends nine before that.
  const held = (tasks) => new Stage('excl-pred', units(tasks), speeds(0.1, 1)).ask(0)[0];
  expect(held(10)).toEqual([0]);
  expect(held(9)).toEqual([]);
});

/** A task of 100 s is a fifth done when another host comes. */
function afterArrival(policy, benchmark) {
  const stage = new Stage(policy, [10], speeds(1));
  stage.ask(0);
  stage.now += 20_000;
  stage.report(0, 0.2);
  stage.join({ benchmark });
  return stage;
}

test('excl-pred-chkpt moves a task to a faster host, and stops the old attempt once the new one runs', () => {
  const stage = afterArrival('excl-pred-chkpt', 2);
  expect(stage.ask(1)).toEqual([[0], [0]]);
  expect(stage.tasks[0].attempts[1].start.progress).toBe(0.2);
  stage.report(0, 0.2);
  expect(stage.ask()).toEqual([[0], [0]]);
  stage.report(1, 0.21);
  stage.report(0, 0.21);
  expect(stage.ask(0)).toEqual([[], [0]]);
});

test('a task stays where it is for a small gain, and always under excl-pred', () => {
  // 2 s + 80 s / 1.2 is more than four fifths of 80 s.
  expect(afterArrival('excl-pred-chkpt', 1.2).ask(1)).toEqual([[0], []]);
  expect(afterArrival('excl-pred', 2).ask(1)).toEqual([[0], []]);
});
