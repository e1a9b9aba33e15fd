import { expect, test } from 'vitest';
import { compileApp } from '../../../../../packages/runtimes/src/javascript/build/bundle.ts';
import { checkComparator, compareOutputs as timedComparison } from './comparator.ts';

async function compareOutputs(code: string, a: string, b: string) {
  const { tookMs, ...finding } = await timedComparison(code, a, b);
  expect(tookMs).toBeGreaterThan(0);
  return finding;
}

async function comparatorOf(source: string) {
  const app = { name: 'app.js', source: `export default () => 'only for run';\n${source}` };
  return (await compileApp(app, [])).comparator;
}
const withBody = (body: string) => comparatorOf(`export function compare(a, b) { ${body} }`);

test('a comparator holds what compare needs, and nothing that only run does', async () => {
  const code = await comparatorOf(`
    const decoder = new TextDecoder();
    const near = (x, y) => Math.abs(x - y) < 0.5;
    export const compare = (a, b) => (console.log(a), near(a.mean, b.mean));`);
  expect(code).not.toMatch(/only for run/);
  expect(await compareOutputs(code, '{"mean":1}', '{"mean":1.4}')).toEqual({ agree: true });
  expect(await compareOutputs(code, '{"mean":1}', '{"mean":1.6}')).toEqual({ agree: false });
  expect(await comparatorOf('')).toBeUndefined();
});

test('compare has no process, require, network or files', async () => {
  const code = await withBody(`
    const outside = a.constructor.constructor('return this')();
    throw new Error(a.filter((name) => name in outside).join());`);
  const names = 'Math process require fetch Buffer WebAssembly std os setTimeout JSON'.split(' ');
  const { fault } = await compareOutputs(code, JSON.stringify(names), '0');
  expect(fault).toMatch(/: Math,JSON$/);

  const importer = "await import('node:fs'); export const compare = () => true;";
  await expect(checkComparator('app.js', importer)).rejects.toThrow(/load module 'node:fs'/);
});

test('one call leaves nothing behind for the next', async () => {
  const code = await comparatorOf(`let calls = 0;
    export function compare() {
      const fresh = calls++ === 0 && !{}.seen;
      Object.prototype.seen = true;
      return fresh;
    }`);
  for (const _ of [1, 2]) expect(await compareOutputs(code, '1', '2')).toEqual({ agree: true });
});

test('two outputs of the greatest size can be compared number by number', async () => {
  const code = await withBody('return a.every((x, i) => Math.abs(x - b[i]) < 2);');
  const filled = (value) => JSON.stringify(Array(100_000).fill(value));
  expect(await compareOutputs(code, filled(0.1234567), filled(1.1234567))).toEqual({ agree: true });
});

test.for([
  ['throw new RangeError("no mean")', /threw RangeError: no mean/],
  ['return 1', /returned number, not true or false/],
  ['return Promise.resolve(true)', /returned a promise/],
  ['for (;;) try { for (;;); } catch {}', /stopped after 1,000,010 steps/],
  ['for (;;) new Uint8Array(5e7).fill(1)', /stopped after 2000 ms/],
  ['return new Uint8Array(2e8).length > 0', /out of memory/],
  ['const all = []; for (;;) all.push(new Uint8Array(1e6))', /out of memory/],
  ['return compare(a, b)', /stack overflow/],
] as const)('"%s" means that the outputs differ, and harms no later call', async ([body, why]) => {
  expect(await compareOutputs(await withBody(body), '1', '2')).toEqual({
    agree: false,
    fault: expect.stringMatching(why),
  });
  expect(await compareOutputs(await withBody('return a < b'), '1', '2')).toEqual({ agree: true });
});

test.for([
  ['export const compare = 0.1;', /app.js exports a compare that is not a function/],
  ['performance.mark("a"); export const compare = () => true;', /cannot load.*performance/],
  ['for (;;); export const compare = () => true;', /cannot load: it was stopped/],
  ['export const compare = (a) => a === "BULK";', /256 KiB/],
] as const)('%s is refused with the cause', async ([source, cause]) => {
  const code = await comparatorOf(source.replace('BULK', 'x'.repeat(300_000)));
  await expect(checkComparator('app.js', code)).rejects.toThrow(cause);
});
