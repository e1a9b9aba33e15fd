import { expect, test } from 'vitest';
import { Ids } from './workflow-ids.ts';

function parentsIn(after: unknown) {
  const ids = new Ids();
  for (const id of ['a', 'b', 7, 'fit, all', 'step one', 'none', 'é']) ids.add(id);
  return ids.parentsIn(after, 0).map((index) => ids.names[index]);
}

test.for([
  'a b',
  'a,b',
  'a, b',
  'a;b;',
  'a | b',
  'a\nb',
  ' a  b a ',
  '["a", "b"]',
  "['a' 'b']",
  'c("a", "b")',
  '{a,b}',
])('%j names two parents', (cell) => expect(parentsIn(cell)).toEqual(['a', 'b']));

test.for([null, '', ' ', '-', 'NA', '[]'])('%j names none', (cell) =>
  expect(parentsIn(cell)).toEqual([]),
);

test('an id is found however it is typed, and is never split', () => {
  expect([7, '7', '7.0'].flatMap(parentsIn)).toEqual(['7', '7', '7']);
  expect(['fit, all', 'none', 'e\u0301'].flatMap(parentsIn)).toEqual(['fit, all', 'none', 'é']);
  expect(parentsIn('step one; a')).toEqual(['step one', 'a']);
  expect(parentsIn(['fit, all', 7])).toEqual(['fit, all', '7']);
});

test('the refusal names the id that is unknown', () => {
  expect(() => parentsIn('a c')).toThrow('comes after "c"');
  expect(() => parentsIn('a, step two')).toThrow('comes after "step two"');
  expect(() => parentsIn([{ id: 'a' }])).toThrow('is not an id');
});
