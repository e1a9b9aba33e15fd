import { Refusal } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { policyNamed } from './registry.ts';

test.for([
  ['FCFS', 'wq'],
  [' Min-Min ', 'min-min'],
  ['KPB:030', 'kpb:30'],
  ['ftsa:2, 1', 'ftsa:2,1'],
])('"%s" is stored as %s', ([given, stored]) => {
  expect(policyNamed(given).name).toBe(stored);
  expect(policyNamed(stored)).toBe(policyNamed(stored));
});

test.for([
  ['minmin', /no policy "minmin".*min-min/],
  ['wq:2', /wq takes no parameters/],
  ...['kpb:', 'kpb:0', 'kpb:101', 'kpb:2.5', 'kpb:20:1'].map((name) => [name, /from 1 to 100/]),
  ...['ftsa:2', 'ftsa:1,2', 'ftsa:4,1', 'ftsa:2,0', 'ftsa:a,b'].map((name) => [name, /K ≤ N ≤ 3/]),
])('"%s" is refused with what to write', ([name, advice]) => {
  expect(() => policyNamed(name)).toThrow(Refusal);
  expect(() => policyNamed(name)).toThrow(advice);
});
