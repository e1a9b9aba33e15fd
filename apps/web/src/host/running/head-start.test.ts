import { expect, test } from 'vitest';
import { firstUnsent, followerOf } from './head-start.ts';

const bag = { id: 1, app: { hash: 'app' }, files: [] };
const task = (attemptId, more = {}) => ({ lease: { attemptId, ...more }, bag });
const queueOf = (ids) => [...ids].map((id) => task(id));
const sent = (attemptId) => ({ headStart: { attemptId } });

test('a core passes over the tasks that other workers have been sent', () => {
  expect(firstUnsent(queueOf('abc'), [sent('a'), {}])).toEqual(task('b'));
  expect(firstUnsent(queueOf('a'), [sent('a')])).toBeUndefined();
  expect(followerOf(task('x'), queueOf('abcdef'), [sent('a'), {}])).toEqual(task('b'));
});

test('the last few tasks stay free for whichever core comes first', () => {
  expect(followerOf(task('x'), queueOf('abcde'), [{}, {}])).toBeUndefined();
});

test.each([
  ['has its own files', task('a', { files: [] })],
  ['has parents', task('a', { hasParents: true })],
  ['continues from a checkpoint', task('a', { checkpoint: { step: 1 } })],
  ['is of another bag', { ...task('a'), bag: { ...bag, id: 2 } }],
  ['has another app', { ...task('a'), bag: { ...bag, app: { hash: 'reduce' } } }],
])('a task that %s is neither sent early nor overtaken', (_, next) => {
  expect(followerOf(task('x'), [next, ...queueOf('bcd')], [{}])).toBeUndefined();
});
