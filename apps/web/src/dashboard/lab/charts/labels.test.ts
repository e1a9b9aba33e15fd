import { expect, test } from 'vitest';
import { spreadOut } from './labels.ts';

test('labels that have room stay, and those that crowd each other spread around their middle', () => {
  expect(spreadOut([5, 50, 50, 50, 95], 10, 100)).toEqual([5, 40, 50, 60, 95]);
});

test('labels are pushed away from both edges', () => {
  expect(spreadOut([0, 0, 1, 100, 100], 10, 100)).toEqual([0, 10, 20, 90, 100]);
});
