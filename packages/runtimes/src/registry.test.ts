import { expect, test } from 'vitest';
import { runtimeFor } from './registry.ts';

test('an ending chooses the runtime, in any letter case', () => {
  expect(runtimeFor('APP.TS')).toBe(runtimeFor('app.js'));
});

test('an unknown ending, and arguments for an app that takes none, are refused', () => {
  expect(() => runtimeFor('model.jl')).toThrow(/^model\.jl is not an app: give a \.js/);
  expect(() => runtimeFor('app.js', { args: '{n}' })).toThrow(
    '--args is for commands and plain scripts',
  );
});
