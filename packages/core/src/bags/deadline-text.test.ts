import { expect, test } from 'vitest';
import { deadlineAtOf, readDeadline } from './deadline-text.ts';

const local = (day, hour, minute = 0, second = 0) =>
  new Date(2031, 2, day, hour, minute, second).getTime();
const now = local(4, 10);

test.each([
  ['90s', now + 90_000],
  [' 2H ', now + 7_200_000],
  ['1h30m', now + 5_400_000],
  ['1 hour, 30 minutes', now + 5_400_000],
  ['1.5h', now + 5_400_000],
  ['in 2 hours', now + 7_200_000],
  ['in 2 days', local(6, 10)],
  [45, now + 45_000],
  ['17:00', local(4, 17)],
  ['9:00', local(5, 9)],
  ['tomorrow 9am', local(5, 9)],
  ['Friday 5pm', local(7, 17)],
  ['2031-03-05 09:30', local(5, 9, 30)],
  ['2031-03-05T09:30', local(5, 9, 30)],
  ['5 March 2031', local(5, 23, 59, 59)],
  ['2031-03-05', local(5, 23, 59, 59)],
  ['2031-03-06T09:30:00+02:00', Date.UTC(2031, 2, 6, 7, 30)],
  ['2031-03-06T09:30:00.250Z', Date.UTC(2031, 2, 6, 9, 30, 0, 250)],
])('the deadline %s is read as it is meant', (text, at) => {
  expect(deadlineAtOf(text, now)).toBe(at);
});

test.each([
  ['90', /no unit/],
  ['1h30', /not understood/],
  ['1,5h', /not understood/],
  ['soon', /not understood/],
  ['', /not understood/],
  ['2031-02-30 10:00', /not understood/],
  ['5/4/2031 10:00', /either way round/],
  ['05.04.2031', /either way round/],
  ['0s', /has passed/],
  ['-5m', /has passed|not understood/],
  ['2030-01-01 10:00', /has passed/],
  ['400d', /over a year/],
])('the deadline "%s" is refused with the cause', (text, cause) => {
  expect(() => readDeadline(text, now)).toThrow(cause);
});
