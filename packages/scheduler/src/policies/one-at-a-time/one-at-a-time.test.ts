import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../testing/stage.ts';

// A task takes 10 s on host 0 and 4 s on host 1.
const plan = (policy, tasks) => new Stage(policy, units(tasks), speeds(1, 2.5)).planAfter(0);

test('olb gives each task to the host that is free first, however slow', () => {
  // Free at 0|0, 10|0, 10|4, 10|8, 10|12.
  expect(plan('olb', 5)).toEqual([0, 1, 1, 1, 0]);
});

test('mct gives each task to the host that ends it first', () => {
  // Ends at 10|4, 10|8, 10|12, 20|12, 20|16.
  expect(plan('mct', 5)).toEqual([1, 1, 0, 1, 1]);
});

test('met gives every task to the fastest host, until its queue is longer than 43 s', () => {
  expect(plan('met', 12)).toEqual([...Array(11).fill(1), 0]);
});

test('switching turns to the fastest host while loads are even, and back when they are not', () => {
  const hosts = [{ busySeconds: 19 }, { benchmark: 2.5, busySeconds: 20, held: 0 }];
  // 19/20 is over 0.9, and host 1 fills up until 19/32 is under 0.6. MCT turns a task earlier.
  expect(new Stage('switching', units(4), hosts).planAfter(1)).toEqual([1, 1, 1, 0]);
  expect(new Stage('mct', units(4), hosts).planAfter(1)).toEqual([1, 1, 0, 1]);
});

test('kpb plans as mct on its share of the hosts', () => {
  const planOf = (policy) => new Stage(policy, units(4), speeds(1, 1, 1.25, 2)).planAfter(0);
  // Tasks take 8 s on host 2 and 5 s on host 3.
  expect(planOf('kpb:50')).toEqual([3, 2, 3, 3]);
  expect(planOf('kpb')).toEqual([3, 3, 3, 3]);
});

test.for(['met', 'kpb', 'excl-speed', 'excl-pred'])(
  '%s uses a slow host when the fast one is taken up with another bag',
  (policy) => {
    const hosts = [{ benchmark: 0.2 }, { benchmark: 2, busySeconds: 3600 }];
    expect(new Stage(policy, [1], hosts).ask(0)).toEqual([[0], []]);
  },
);

test('a host too slow for any task in a window works all the same, unless the bag ends first', () => {
  // It takes 2,000 s for a task, in which the other does 200.
  const held = (tasks) => new Stage('mct', units(tasks), speeds(0.005, 1)).ask(0)[0];
  expect(held(300)).toHaveLength(1);
  expect(held(150)).toHaveLength(0);
});

test('rtsa passes over a faster stranger for a host that is sure to meet the deadline', () => {
  // The deadline is 20 s. The stranger may take 2 × 10.5 s, and the regular 1.1 × 12.5 s.
  const hosts = [
    { benchmark: 0.95 },
    { benchmark: 0.8, results: 99 },
    { benchmark: 1, busySeconds: 60 },
    { benchmark: 1, busySeconds: 60 },
    { benchmark: 1, busySeconds: 60 },
  ];
  expect(new Stage('rtsa', [1], hosts).planAfter(0)).toEqual([1]);
});

test('deadline-first takes the closest deadline that can still be met', () => {
  const next = (lostAfterMs) => {
    const stage = new Stage('deadline-first', [3, 1, 2], speeds(1, 1));
    expect(stage.ask(0)[0]).toEqual([1]);
    stage.now += lostAfterMs;
    stage.leave(0);
    return stage.ask(1)[1];
  };
  // Task 1 takes 10 s and is due 20 s after it first started.
  expect(next(9_000)).toEqual([1]);
  expect(next(11_000)).toEqual([2]);
});

function withDeadline(stage, seconds) {
  Object.assign(stage.bag(), { deadlineAt: stage.now + 1000 * seconds });
  return stage;
}

test("rtsa judges hosts by the bag's deadline, when it has one", () => {
  // The stranger is free and may take 2 × 10 s. The regular may end after 1 s + 1.1 × 10 s.
  const hosts = [{}, { results: 99, busySeconds: 1 }];
  const planned = (seconds) => withDeadline(new Stage('rtsa', [1], hosts), seconds).planAfter(0);
  expect(planned(21)).toEqual([0]);
  expect(planned(19)).toEqual([1]);
});

test("deadline-first takes up a lost task again for as long as the bag's deadline allows", () => {
  const stage = withDeadline(new Stage('deadline-first', [3, 1, 2], speeds(1, 1)), 60);
  stage.ask(0);
  stage.now += 11_000;
  stage.leave(0);
  expect(stage.ask(1)[1]).toEqual([1]);
});
