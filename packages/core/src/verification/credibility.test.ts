import { expect, test } from 'vitest';
import { newOwner } from '../ledger/new-records.ts';
import { answerCredibilities, isProven, lineageCredibility } from './credibility.ts';

const owner = (record = {}) => ({ ...newOwner(1), ...record });

test.for([
  [[[0.8, 0.8]], 0.941176],
  [[[0.8, 0.8], [0.8]], 0.761905],
  [[[0.8, 0.8, 0.8, 0.8, 0.8]], 0.999024],
] as const)(
  "where all wrong results agree, votes %j have Sarmenta's credibility",
  ([votes, expected]) => {
    expect(answerCredibilities(votes, 1)[0]).toBeCloseTo(expected, 6);
  },
);

test('a lineage is as credible as all its members together', () => {
  expect(lineageCredibility([owner({ passes: 4 })])).toBeCloseTo(0.95);
  expect(lineageCredibility([owner({ passes: 4 }), owner()])).toBeCloseTo(0.95 * 0.8);
});

test('an owner is proven by 20 checks, and by 100 after it has been caught', () => {
  const provenAt = (record) =>
    [...Array(500).keys()].find((passes) => isProven(owner({ passes, ...record }), 0.01));
  expect([provenAt({}), provenAt({ strikes: 1 }), provenAt({ checksOwed: 1 })]).toEqual([
    20,
    100,
    undefined,
  ]);
});
