import { expect, test } from 'vitest';
import { policyNamed } from '../registry.ts';
import { Stage, speeds, units } from '../testing/stage.ts';

test('with weight on time alone it plans as mct does', () => {
  const plan = (policy) => new Stage(policy, [3, 1, 4, 1, 5, 9], speeds(1, 2, 0.7)).planAfter(0);
  expect(plan('multi-criteria:1,0,0')).toEqual(plan('mct'));
});

test('a paid host is used once the free one would be later by more than the weight of cost', () => {
  const plan = (policy) => new Stage(policy, units(4), [{}, { price: 1 }]).planAfter(0);
  // The free host ends its tasks at 1, 2, 3 and 4 times the paid host's first.
  expect(plan('multi-criteria:2,3,0')).toEqual([0, 0, 1, 0]);
  expect(plan('multi-criteria:1,9,0')).toEqual([0, 0, 0, 0]);
});

test('the weight of error prefers a well known host to a slightly faster newcomer', () => {
  const hosts = [{ benchmark: 1.1 }, { results: 99 }];
  expect(new Stage('multi-criteria:1,0,0', units(1), hosts).planAfter(0)).toEqual([0]);
  expect(new Stage('multi-criteria:1,0,1', units(1), hosts).planAfter(0)).toEqual([1]);
});

test.for(['1,1', '0,1,1', '1,10,1', 'a,b,c'])('the weights %s are refused', (text) => {
  expect(() => policyNamed(`multi-criteria:${text}`)).toThrow('Write multi-criteria:T,C,E');
});
