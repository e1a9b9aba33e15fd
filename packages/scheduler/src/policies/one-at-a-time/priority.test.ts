import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../testing/stage.ts';

test('wq serves whoever asks first, and pri-cr keeps scarce tasks for the best benchmarks', () => {
  const held = (policy) => new Stage(policy, units(2), speeds(1, 3, 2)).ask(0, 1, 2);
  expect(held('wq')).toEqual([[0], [1], []]);
  expect(held('pri-cr')).toEqual([[], [0], [1]]);
});

test('pri-cr-wait starts as soon as it has hosts to choose among', () => {
  const stage = new Stage('pri-cr-wait', [1], speeds(1));
  expect(stage.ask(0)).toEqual([[]]);
  stage.join({ benchmark: 2 });
  expect(stage.ask(0, 1)).toEqual([[], [0]]);
});

test('pri-cr-wait makes do with the hosts that it has after 30 s', () => {
  const stage = new Stage('pri-cr-wait', units(3), speeds(1));
  const heldAfter = (ms) => {
    stage.now += ms;
    return stage.ask(0)[0];
  };
  expect([0, 29_000, 1_000].map(heldAfter)).toEqual([[], [], [0]]);
});

test('pri-history ranks hosts by what they have delivered', () => {
  // Their records are 2 × 2/10, 1.5 × 1/2 and 1 × 9/10.
  const hosts = [{ benchmark: 2, results: 1, failures: 7 }, { benchmark: 1.5 }, { results: 8 }];
  expect(new Stage('pri-history', units(2), hosts).ask(0, 1, 2)).toEqual([[], [1], [0]]);
});
