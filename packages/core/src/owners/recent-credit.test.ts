import { expect, test } from 'vitest';
import { newOwner } from '../ledger/new-records.ts';
import { addRecentCredit, dailyCredit } from './recent-credit.ts';

const HOUR = 3_600_000;
const WEEK = 168 * HOUR;

test('the average tends to a steady rate, and halves in a week of rest', () => {
  const owner = newOwner(1);
  for (let at = 0; at <= 12 * WEEK; at += HOUR) addRecentCredit(owner, 1, at);
  expect(dailyCredit(owner, 12 * WEEK)).toBeCloseTo(24, 0.8);
  expect(dailyCredit(owner, 13 * WEEK)).toBeCloseTo(12, 1);
});

test('taking back old credit leaves what was earned since', () => {
  const [recalled, clean] = [newOwner(1), newOwner(2)];
  addRecentCredit(recalled, 100, 0);
  for (const owner of [recalled, clean]) addRecentCredit(owner, 10, WEEK);
  addRecentCredit(recalled, -100, 0);
  expect(dailyCredit(recalled, 2 * WEEK)).toBeCloseTo(dailyCredit(clean, 2 * WEEK), 9);
});
