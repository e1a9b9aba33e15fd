import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from './replay.ts';

const job = (submittedAt, seconds, user = 1, executable = 1, waited = 0) => ({
  submittedAt,
  endedAt: submittedAt + waited + seconds,
  seconds,
  attributes: { user, executable, processors: 1, requestedSeconds: -1 },
});

test('a prediction is the same whatever becomes of the jobs that had not ended', () => {
  const jobs = fc.array(fc.tuple(fc.nat(40), fc.nat(9), fc.nat(2), fc.nat(2), fc.nat(5)), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  const property = fc.property(jobs, fc.constantFrom('specific', 'supported'), (rows, choice) => {
    const log = rows.map((row) => job(...row));
    const otherwise = log.map((one) =>
      one.endedAt < log[0].submittedAt ? one : { ...one, seconds: 999, endedAt: one.endedAt + 999 },
    );
    expect(replay(otherwise, choice)[0]).toEqual(replay(log, choice)[0]);
  });
  fc.assert(property, { seed: 1 });
});

test('a job counts only once it has ended', () => {
  const estimates = replay([job(11, 1), job(10, 5), job(0, 10)], 'specific');
  expect(estimates.map((made) => made?.estimate)).toEqual([10, undefined, undefined]);
});

test('the most specific rule and the best supported one can differ', () => {
  const log = [job(0, 10, 1, 1), job(20, 14, 1, 1), job(40, 90, 1, 2), job(200, 1, 1, 2)];
  expect(replay(log, 'specific')[3]).toMatchObject({ estimate: 90, error: 90 });
  expect(replay(log, 'supported')[3]).toMatchObject({ estimate: 14, error: (4 + 78) / 2 });
});

test("a new user's job is predicted from everyone's", () => {
  expect(replay([job(0, 10), job(20, 5, 2)], 'specific')[1]).toMatchObject({
    estimate: 10,
    template: [],
  });
});
