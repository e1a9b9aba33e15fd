import { expect, test } from 'vitest';
import { changesIn, clashesWith, rebased } from './edits.ts';

const edits = { name: { was: 'A', value: 'B' }, runBy: { was: 'Ada', value: 'Ada' } };

test('a field that was edited and put back is no change, and clashes with nothing', () => {
  expect(changesIn(edits)).toEqual({ name: 'B' });
  expect(clashesWith(edits, { name: 'A', runBy: 'Bob' })).toEqual([]);
});

test('only a third value clashes, and only until it has been seen', () => {
  expect(clashesWith(edits, { name: 'B', runBy: 'Ada' })).toEqual([]);
  const latest = { name: 'C', runBy: 'Bob' };
  expect(clashesWith(edits, latest)).toEqual(['name']);
  expect(clashesWith(rebased(edits, latest), latest)).toEqual([]);
  expect(changesIn(rebased(edits, latest))).toEqual({ name: 'B' });
});
