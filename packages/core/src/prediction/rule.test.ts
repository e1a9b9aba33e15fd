import { expect, test } from 'vitest';
import { observe } from './rule.ts';

const ruleOf = (times, sourceOf = (i) => i) =>
  times.reduce((rule, time, i) => observe(rule, time, sourceOf(i)), null);

test('a rule holds the count, range, deviation and mean error of its times', () => {
  const rule = ruleOf([2, 4, 4, 4, 5, 5, 7, 9]);
  expect(rule).toMatchObject({ count: 8, min: 2, max: 9, estimate: 4.5 });
  expect(rule.mean).toBeCloseTo(5);
  expect(Math.sqrt(rule.variance)).toBeCloseTo(2);
  // The estimates were 2, 3, 4, 4, 4, 4 and 4.
  expect(rule.meanError).toBeCloseTo((2 + 1 + 0 + 1 + 1 + 3 + 5) / 7);
});

test('the estimate follows a lasting change', () => {
  expect(ruleOf([...Array(100).fill(10), ...Array(5).fill(70)]).estimate).toBe(70);
});

test.for([0, 1e9])('one source that keeps saying %d cannot move the estimate', (lie) => {
  const rule = ruleOf([10, 12, ...Array(500).fill(lie)], (i) => Math.min(i, 2));
  expect([10, 12]).toContain(rule.estimate);
});
