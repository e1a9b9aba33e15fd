import { expect, test } from 'vitest';
import { macrotask, takingTurns } from './turns.ts';

test('calls run in order, each after the answer to the one before, even a failure', async () => {
  const events = [];
  const run = takingTurns(async (name) => {
    events.push(`start ${name}`);
    await macrotask();
    if (name === 'b') throw new Error(name);
  });
  const note = (name) => () => events.push(`answer ${name}`);
  const call = (name) => run(name).then(note(name), note(name));
  // c arrives while nothing runs and b has yet to start.
  await Promise.all([call('a').then(() => call('c')), call('b')]);
  expect(events).toEqual([...'abc'].flatMap((name) => [`start ${name}`, `answer ${name}`]));
});

test('a call with none before it starts at once', async () => {
  const started = [];
  const run = takingTurns(async (name) => started.push(name));
  await run('a');
  run('b');
  expect(started).toEqual(['a', 'b']);
});
