import { defaultLimits } from '@tabgrid/core';
import binaryen from 'binaryen';
import { expect, test } from 'vitest';
import { wasi } from './wasi.ts';

const MEMORY = '(memory (export "memory") 1)';
const START = '(func (export "_start"))';

function wasm(...fields: string[]) {
  const module = binaryen.parseText(`(module ${fields.join(' ')})`);
  module.setFeatures(binaryen.Features.Atomics);
  return module.emitBinary();
}

function build(bytes, { memoryMib = 0, ...settings } = {}) {
  const app = { name: 'app.wasm', read: async () => bytes };
  const rest = { modules: [], files: [], limits: defaultLimits, checkpoints: false };
  return wasi.build({ app, requires: { webgpu: false, memoryMib }, ...rest, ...settings });
}

test.each([
  ['nothing', Buffer.of(), /app.wasm is empty/],
  ['source', Buffer.from('int main() {}'), /not a WebAssembly binary.*tabgrid build/],
  ['a native program', Buffer.from('\x7fELF\x02\x01\x01\0'), /a native program/],
  ['a component', Buffer.from('\0asm\x0d\0\x01\0'), /component.*wasip1/],
  ['half a module', wasm(MEMORY, START).slice(0, -3), /is damaged/],
  ['a reactor', wasm(MEMORY, '(func (export "_initialize"))'), /reactor/],
  ['a library', wasm(MEMORY), /exports no _start/],
  ['an unknown import', wasm('(import "env" "mpi" (func))', MEMORY, START), /imports env.mpi,/],
  [
    'a socket call',
    wasm('(import "wasi_snapshot_preview1" "sock_connect" (func))', MEMORY, START),
    /imports wasi_snapshot_preview1.sock_connect/,
  ],
  ['threads', wasm('(import "wasi" "thread-spawn" (func))', MEMORY, START), /uses WASI's threads/],
  ['shared memory', wasm('(memory (export "memory") 1 1 shared)', START), /needs shared/],
  ['a huge array', wasm('(memory (export "memory") 9600)', START), /600 MiB.*512 MiB.*--memory/],
])('%s is refused by name', async (_, bytes, reason) => {
  await expect(build(bytes)).rejects.toThrow(reason);
});

test.each([
  [0, '1', 512 * 16],
  [3, '1', 3 * 16],
  [100_000, '1', 4095 * 16],
  [0, '1 20', 20],
])('with --memory %i, a memory of %s pages grows to %i', async (memoryMib, limits, pages) => {
  const { assets } = await build(wasm(`(memory (export "memory") ${limits})`, START), {
    memoryMib,
  });
  expect(binaryen.readBinary(await assets[0].read()).getMemoryInfo().max).toBe(pages);
});

test('a module that cannot be rewritten is refused, with the way to run it', async () => {
  const bytes = wasm(MEMORY, START, '(func $f) (start $f)');
  await expect(build(bytes, { checkpoints: true })).rejects.toThrow(
    /as it is loaded.*--no-checkpoints/,
  );
  await expect(build(bytes)).resolves.toBeDefined();
});

test.each([
  ["'{n}", /inside a quote/],
  ['{n', /stray \{\. .*\{\{/],
  ['{}', /stray \{\}/],
])('--args %s is refused', async (args, reason) => {
  await expect(build(wasm(MEMORY, START), { args })).rejects.toThrow(reason);
});

test('a row that cannot fill the arguments is refused', async () => {
  const { checkInput } = await build(wasm(MEMORY, START), { args: '-x {size} {toString}' });
  expect(() => checkInput({ size: 1, toString: 2 }, 0)).not.toThrow();
  expect(() => checkInput({ Size: 1, n: 2 }, 4)).toThrow(/\{size\}, but task 4 .*it has Size, n\./);
  expect(() => checkInput({ size: 1 }, 0)).toThrow(/\{toString\}/);
  expect(() => checkInput(null, 0)).toThrow(/it has none/);
  expect(() => checkInput({ size: 'a\0b', toString: 2 }, 1)).toThrow(/Task 1 has a NUL/);
});
