import { placeTasks, startOf } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../testing/stage.ts';
import { windowProblem } from './window-problem.ts';

test('a planner sees when running parents end, and no task with a parent beyond the window', () => {
  const stage = new Stage('wq', units(6), speeds(1));
  stage.ask(0);
  const parents = [[], [], [0, 1], [2, 4], [], [2]];
  for (const [index, { node }] of placeTasks(parents, units(6), String).entries()) {
    Object.assign(stage.tasks[index], index === 0 ? { node } : startOf(node, parents[index]));
  }
  const graph = stage.tasks.filter(({ index }) => index !== 4);
  const at = { ledger: stage, bag: stage.bag(), crowd: stage.hosts, graph };
  const offered = { expected: [[10_000]], ready: [10_000] };
  expect(windowProblem(offered, stage.hosts, at, [stage.tasks[1]])).toMatchObject({
    tasks: [{ index: 1 }, { index: 2 }, { index: 5 }],
    parents: [[], [{ task: 0 }], [{ task: 1 }]],
    release: [0, 10_000, 0],
    tail: [20_000, 10_000, 0],
  });
});

test('what was planned for a host that has gone is planned again before it lapses', () => {
  const stage = new Stage('heft', units(6), speeds(1, 1));
  expect(stage.planAfter(0)).toEqual([0, 1, 0, 1, 0, 1]);
  stage.leave(1);
  stage.now += 8000;
  stage.host(0).held = 0;
  expect(stage.planAfter(0)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('sheft prefers a proven host to an untried one that claims to be a little faster', () => {
  const chosenBy = (policy) => {
    const stage = new Stage(policy, [1], [{ benchmark: 1.1 }, { results: 99 }]);
    stage.bag().unitErrorMs = 0;
    return stage.planAfter(0);
  };
  expect([chosenBy('heft'), chosenBy('sheft')]).toEqual([[0], [1]]);
});
