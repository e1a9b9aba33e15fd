import { join } from 'node:path';
import { constants, createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const [{ text }] = buildSync({
  entryPoints: [join(import.meta.dirname, 'built-ins.ts')],
  bundle: true,
  globalName: 'bundled',
  write: false,
}).outputFiles;

/** A realm of its own, with its built-ins recorded. */
function newRealm() {
  const context = createContext(constants.DONT_CONTEXTIFY);
  const run = (code) => runInContext(code, context);
  const builtIns = run(`${text}; new bundled.BuiltIns()`);
  return { run, restore: () => builtIns.restore() };
}

test.each([
  ['globalThis.left = 1', 'typeof left'],
  ['Array.prototype.sum = 1', '[].sum'],
  ['[].__proto__.push(1)', '[][0]'],
  ['Math.max = Math.min', 'Math.max(1, 2)'],
  ['delete JSON.parse', 'typeof JSON.parse'],
  ['Date = 1', 'typeof Date'],
  ['Object.prototype[Symbol.for("a")] = 1', '({})[Symbol.for("a")]'],
  ['Object.defineProperty(String.prototype, "a", { get: () => 1, configurable: true })', '"".a'],
  ['Object.defineProperty(Math, "abs", { writable: false })', 'Reflect.set(Math, "abs", Math.abs)'],
  ['Math.__defineGetter__("a", () => 1)', 'Math.a'],
  ['Object.setPrototypeOf(Math, { a: 1 })', 'Math.a'],
  ['[].values().__proto__.next = () => ({ done: true })', '[...[1].values()].length'],
  [
    'Array.prototype[Symbol.iterator] = null; Object.prototype.get = 1',
    'typeof [][Symbol.iterator]',
  ],
  ['/(left)/.test("left")', 'RegExp.$1'],
])('after %s, %s is as it was', (change, probe) => {
  const wanted = newRealm().run(probe);
  const { run, restore } = newRealm();
  for (const _ of ['first task', 'second task']) {
    run(change);
    expect(run(probe)).not.toEqual(wanted);
    expect(restore()).toBe(true);
    expect(run(probe)).toEqual(wanted);
  }
});

test.each([
  'Object.freeze(Math)',
  'Object.preventExtensions(Array.prototype)',
  'Object.defineProperty(Array.prototype, "a", { value: 1 })',
])('%s cannot be undone, and is reported', (change) => {
  const { run, restore } = newRealm();
  run(change);
  expect(restore()).toBe(false);
});
