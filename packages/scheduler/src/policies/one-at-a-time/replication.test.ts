import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../testing/stage.ts';

test('wqr copies only once no task waits, and up to three attempts', () => {
  const stage = new Stage('wqr', units(2), speeds(...units(7)));
  expect(stage.ask(0, 1, 2, 3, 4, 5, 6)).toEqual([[0], [1], [0], [1], [0], [1], []]);
});

test("dfts starts a task's replica on another network before it starts the next task", () => {
  const hosts = ['a', 'a', 'b', 'b'].map((network) => ({ network }));
  expect(new Stage('dfts', units(9), hosts).ask(0, 1, 2, 3)).toEqual([[0], [1], [0], [1]]);
});

test('dfts keeps the next free host for a replica, on the same network if there is no other', () => {
  const stage = new Stage('dfts', units(9), [{ network: 'a' }]);
  stage.ask(0);
  stage.join({ network: 'a' });
  expect(stage.ask(1)).toEqual([[0], [0]]);
});

test('ftsa starts a task on the n fastest idle hosts', () => {
  const stage = new Stage('ftsa:2,1', [1], speeds(1, 4, 2, 3));
  expect(stage.ask(0, 1, 2, 3)).toEqual([[], [0], [], [0]]);
});

test('ftsa replaces a lost replica only when fewer than k are left', () => {
  const stage = new Stage('ftsa:3,2', units(9), speeds(...units(5)));
  expect(stage.ask(0, 1, 2)).toEqual([[0], [0], [0], [], []]);
  stage.leave(0);
  expect(stage.ask(3)[3]).toEqual([1]);
  stage.leave(1);
  expect(stage.ask(4)[4]).toEqual([0]);
});
