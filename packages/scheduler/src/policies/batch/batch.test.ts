import { expect, test } from 'vitest';
import { Stage, speeds } from '../testing/stage.ts';

// The tasks take 20, 50, 10 and 40 s on host 0, and half of that on host 1.
const plan = (policy) => new Stage(policy, [2, 5, 1, 4], speeds(1, 2)).planAfter(0);

test('min-min places the shortest task first', () => {
  // Tasks 2, 0, 3, 1 end at 10|5, 20|15, 40|35, 50|60.
  expect(plan('min-min')).toEqual([1, 0, 1, 1]);
});

test.for(['max-min', 'sort-median', 'fpltf'])('%s places the longest task first', (policy) => {
  // Tasks 1, 3, 0, 2 end at 50|25, 40|45, 60|35, 50|40.
  expect(plan(policy)).toEqual([1, 1, 1, 0]);
});

test('rasa places the shortest and the longest in turn', () => {
  // Tasks 2, 1, 0, 3 end at 10|5, 50|30, 20|40, 60|50.
  expect(plan('rasa')).toEqual([0, 1, 1, 1]);
});

test('sufferage gives a host to the task that would lose most without it', () => {
  // Task 1 would lose 25 s. Then task 2 would lose 20 s without host 0, task 0 15 s and task 3 5 s.
  // Then task 3 ends at 50|45 and task 0 at 30|35.
  expect(plan('sufferage')).toEqual([0, 1, 0, 1]);
});

test('xsufferage counts a network as one site', () => {
  const planOf = (networks) => {
    const hosts = [{ benchmark: 2 }, { benchmark: 2, busySeconds: 30 }, { busySeconds: 4 }];
    const placed = hosts.map((host, i) => ({ ...host, network: networks[i] }));
    return new Stage('xsufferage', [4, 3, 1], placed).planAfter(0);
  };
  // Task 0 takes host 0 until 20 s. Task 1 then ends at 35|45|34, and task 2 at 25|35|14. Among
  // three sites task 2 has more to lose, 11 s against 1 s. In one site, the larger goes first.
  expect(planOf(['a', 'b', 'c'])).toEqual([0, 0, 2]);
  expect(planOf(['a', 'a', 'a'])).toEqual([0, 2, 0]);
});

test('fpltf believes a benchmark, and dynamic-fpltf the measured times', () => {
  const hosts = [{ benchmark: 2, slowness: 4 }, { benchmark: 1 }];
  expect(new Stage('fpltf', [1], hosts).planAfter(0)).toEqual([0]);
  expect(new Stage('dynamic-fpltf', [1], hosts).planAfter(0)).toEqual([1]);
});

test("psm adds a host's failures to its time, weighted by the share of the bag that is done", () => {
  const chosen = (failedTasks) => {
    const stage = new Stage('psm', [1, 1], [{ benchmark: 2, failedTasks }, {}]);
    stage.tasks[0].state = 'done';
    Object.assign(stage.bag(), { done: 1, tried: 1 });
    return stage.planAfter(0)[1];
  };
  // 5 s + 0.5 × f against 10 s.
  expect(chosen(0.9)).toBe(0);
  expect(chosen(1.1)).toBe(1);
});
