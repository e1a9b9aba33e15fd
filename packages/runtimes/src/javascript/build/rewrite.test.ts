import { expect, test } from 'vitest';
import { TaskSources } from '../../../../../apps/web/src/sandbox/worker/task-sources.ts';
import { marksFor, powers } from '../adapter/helpers.ts';
import { compileApp } from './bundle.ts';
import { rewrite } from './rewrite.ts';

async function build(source) {
  const { code, sourceMap } = await compileApp({ name: 'app.js', source }, []);
  const rewritten = rewrite(code, sourceMap);
  return { ...rewritten, evaluate: new Function(`'use strict'; return ${rewritten.code}`)() };
}

test.each([
  ['return 2 ** 3 ** 2', 512],
  ['return (-2) ** /* ** */ (1 + 2)', -8],
  ['return String(2n ** 70n)', '1180591620717411303424'],
  ['let x = 3; x **= x **= 2; return x', 19683],
  ['const a = [2, 3]; let i = 0; a[i++] **= 2 ** 1; return [a, i]', [[4, 3], 1]],
  ['const a = { b: { c: 2 } }; return (a.b.c **= await (a.b.c = 3))', 8],
  ['const a = [2]; a[0, 0] **= 2; return a', [4]],
  ['return new (class { #x = 3; y = (this.#x **= 2) })().y', 9],
])('%s keeps its meaning with no ** left', async (body, value) => {
  const { code, evaluate } = await build(`export default async (n) => { ${body} }`);
  expect(code).not.toContain('**');
  expect(await (await evaluate(powers)).default()).toEqual(value);
});

test.each([
  ['eval(text)', true],
  ['(0, eval)(text)', true],
  ['new Function("x", "return x ** 2")', true],
  ['Function("return this")', false],
  ['text.eval(text)', false],
])('whether %s needs a parser on the host: %s', async (call, needed) => {
  expect((await build(`export default (text) => ${call}`)).evaluates).toBe(needed);
});

test('a module with a hashbang and a top-level await is evaluated afresh each time', async () => {
  const { evaluate } = await build('#!/bin/node\nlet n = await 0; export default () => ++n // end');
  expect([(await evaluate()).default(), (await evaluate()).default()]).toEqual([1, 1]);
});

const LOOP = 'while (out.length < 4) { out.push(task.random()); await task.checkpoint(out); }';

test.each([
  `async function simulate(out) { const w = task.random(); ${LOOP} return [w, out]; }
   return simulate(task.restored ?? []);`,
  `const out = task.restored ?? [];
   for (const x of [1, 2, 3].map(task.random).slice(out.length)) { out.push([x, task.random()]); await task.checkpoint(out); }
   return out;`,
  `const out = task.restored ?? [];
   async function phase(end) { let x = task.random(); while (out.length < end) { out.push(x); await task.checkpoint(out); } }
   if (out.length < 2) await phase(2);
   await phase(4); return out;`,
  `const top = task.random(); const out = task.restored ?? []; ${LOOP} return [top, out];`,
  `const out = task.restored ?? [task.random()]; const w = task.random(); ${LOOP} return [w, out];`,
  `let out = task.restored; if (!out) out = [task.random()]; const w = [];
   for (const _ of 'ab') w.push(task.random());
   try { ${LOOP} } finally { w.push(task.random()); } return [w, out];`,
  `const finish = async (out) => { ${LOOP} return out; };
   if (task.restored) return finish(task.restored); return finish([task.random()]);`,
  `const out = task.restored ?? []; ${LOOP.replace('4', '2')} const w = task.random(); ${LOOP} return [w, out];`,
  `const out = task.restored ?? []; function note() { void task.restored; }
   while (out.length < 4) { out.push(task.random()); note(); await task.checkpoint(out); } return out;`,
])('from any checkpoint, a resumed run of %s draws what a straight one does', async (body) => {
  const { evaluate } = await build(`export default async function (input, task) { ${body} }`);
  async function run(from) {
    const sources = new TaskSources({ seed: 1, clock: [] }, 0);
    if (from) sources.resumeFrom(from.random, from.sources);
    const saves = [];
    const task = {
      restored: structuredClone(from?.state),
      random: sources.random,
      checkpoint(state) {
        sources.atCheckpoint();
        saves.push(structuredClone({ state, ...sources.save() }));
      },
    };
    return { output: await (await evaluate(marksFor(sources))).default({}, task), saves };
  }
  const { output, saves } = await run();
  for (const save of saves) expect((await run(save)).output).toEqual(output);
  for (let [from] = saves; from; ) {
    const resumed = await run(from);
    expect(resumed.output).toEqual(output);
    [from] = resumed.saves;
  }
});

test.each([
  ['import fs from "node:fs"', 'fs.promises.readFile("a")', 'promises.readFile of node:fs'],
  ['import { join } from "path"', 'join("a")', 'join of node:path'],
  ['import * as os from "node:os"', '"a" + os.EOL', 'EOL of node:os'],
  ['const { Worker } = require("worker_threads")', 'new Worker()', 'Worker of node:worker_threads'],
  ['', '(await import("node:zlib")).gzipSync("")', 'gzipSync of node:zlib'],
])('an app that names a module of Node as in %j fails only by using it', async (top, use, what) => {
  const { evaluate } = await build(`${top}; export default async (uses) => uses ? ${use} : 1`);
  const run = (await evaluate()).default;
  expect(await run(false)).toBe(1);
  await expect(run(true)).rejects.toThrow(`The app used ${what}, which is Node's.`);
});

test('a package that tries a module of Node still finds that it has none', async () => {
  const source =
    'let has = true; try { require("fs") } catch { has = false } export default () => has';
  expect((await (await build(source)).evaluate()).default()).toBe(false);
});
