import { expect, test } from 'vitest';
import type { TaskView } from '../../host/index.ts';
import { reseat, type Seat } from './seats.ts';

const picture = { kind: 'line', width: 1, height: 1, bytes: Uint8Array.of(7) } as const;

function task(attemptId: string, more: Partial<TaskView> = {}): TaskView {
  return { attemptId, bagName: 'magnets', index: 0, resumed: false, ...more };
}

const ids = (seats: Seat[]) => seats.map((seat) => seat.task?.attemptId);

test('a task keeps its seat when an earlier one ends', () => {
  const seats = reseat([], [task('a'), task('b')], 3);
  expect(ids(reseat(seats, [task('b')], 3))).toEqual([undefined, 'b', undefined]);
  expect(ids(reseat(seats, [task('b'), task('c')], 3))).toEqual(['c', 'b', undefined]);
});

test('a task moves up when its seat is taken away', () => {
  expect(ids(reseat(reseat([], [task('a'), task('b')], 2), [task('b')], 1))).toEqual(['b']);
});

test("a picture stays until the next is drawn, but never beside another bag's task", () => {
  const seats = reseat([], [task('a', { picture })], 1);
  expect(reseat(seats, [], 1)[0]?.drawn?.picture).toBe(picture);
  expect(reseat(seats, [task('b')], 1)[0]?.drawn?.picture).toBe(picture);
  expect(reseat(seats, [task('b', { bagName: 'primes' })], 1)[0]?.drawn).toBeUndefined();
});
