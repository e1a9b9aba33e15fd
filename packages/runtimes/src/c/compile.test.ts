import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DATA, load, run } from '../wasi/testing/run.ts';
import { buildProject, compile } from './compile.ts';

/** The first run on a machine fetches the compiler. */
const SET_UP_MS = 1_200_000;
const folder = mkdtempSync(join(tmpdir(), 'tabgrid-c-'));
const at = (name: string) => join(folder, name);
const native = (program: string, ...args: string[]) =>
  execFileSync(program, args, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, OMP_NUM_THREADS: '1' },
  });
const printed = async (module, args, options = {}) =>
  (
    await run(module, args, {
      ...options,
      settings: { memoryMib: 64, stdout: 'printed', checkpointBytes: 2 ** 26, ...options.settings },
    })
  ).files.printed;

beforeAll(() => {
  cpSync(new URL('testing', import.meta.url), folder, { recursive: true });
  writeFileSync(at('data.txt'), DATA);
  vi.spyOn(console, 'log').mockImplementation(() => {});
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('a C program', () => {
  let module: WebAssembly.Module;
  beforeAll(async () => {
    await compile([at('linux.c')], at('linux.wasm'));
    module = await load(readFileSync(at('linux.wasm')), 64);
    native('gcc', '-O2', '-w', '-fopenmp', 'linux.c', '-lz', '-lm', '-o', 'linux');
  }, SET_UP_MS);

  test.each(['numbers', 'files', 'process', 'threads', 'jumps', 'descend 100000'])(
    'prints what it prints on Linux, though moved at every step: %s',
    async (args) => {
      expect(await printed(module, args, { moves: true })).toBe(
        native('./linux', ...args.split(' ')),
      );
    },
  );

  test.each(['threads', 'jumps', 'descend 100000'])('is saved in the midst of %s', async (args) => {
    const { checkpoints } = await run(module, args, {
      saves: true,
      settings: { checkpointBytes: 2 ** 26 },
    });
    expect(checkpoints.length).toBeGreaterThan(1);
  });

  test.each([
    ['null 0', /followed NULL/],
    ['null 2000', /followed NULL/],
    ['descend 9000000', /overflowed its stack/],
    ['fork', /fork/],
    ['socket', /socket/],
    ['system', /system/],
  ])('fails, and says why: %s', async (args, reason) => {
    await expect(run(module, args)).rejects.toThrow(reason);
  });

  test('has its status in its row if that is allowed, and keeps its stdout if not', async () => {
    const settings = { okExit: [0, 10] };
    expect((await run(module, 'exit 10', { settings })).output).toEqual({
      status: 10,
      stdout: 'so far\n',
    });
    await expect(run(module, 'exit 20', { settings })).rejects.toMatchObject({
      message: expect.stringContaining('--ok-exit 0,20'),
      traceback: expect.stringContaining('so far'),
    });
  });

  test('gets a file on stdin and variables from its row', async () => {
    const input = { name: 'long.txt', seed: 7 };
    const data = { 'long.txt': 'ACGT'.repeat(500_000) };
    const settings = { stdin: ['', 'name', ''], env: [['SEED=', 'seed', '']] };
    expect((await printed(module, 'copy', { input, data, settings })) === data['long.txt']).toBe(
      true,
    );
    expect(await printed(module, 'env SEED', { input, data, settings })).toBe('7\n');
    await expect(run(module, 'copy', { input, settings })).rejects.toThrow(
      /--stdin names "long.txt"/,
    );
  });
});

test('a CMake project in C++ builds unchanged, and moves while it handles exceptions', {
  timeout: SET_UP_MS,
}, async () => {
  const script =
    'cmake -S "$0/project" -B "$0/build" >/dev/null && cmake --build "$0/build" >/dev/null';
  expect(await buildProject(['sh', '-c', script, folder])).toEqual([at('build/orbits.wasm')]);
  native(
    'g++',
    '-O2',
    '-std=c++17',
    'project/main.cpp',
    'project/orbit.cpp',
    '-lz',
    '-o',
    'orbits',
  );
  const expected = native('./orbits');
  const module = await load(readFileSync(at('build/orbits.wasm')), 64);
  const { output, steps } = await run(module, '', { moves: true });
  expect(output).toBe(expected);
  expect(steps).toBeGreaterThan(6);
  await expect(run(module, 'word')).rejects.toThrow(/Nothing caught this exception: stoi/);
  // A build may run what it has linked.
  expect(native('build/orbits')).toBe(expected);
});

test('ties and random numbers in C++ are those of g++', { timeout: SET_UP_MS }, async () => {
  await compile([at('choices.cpp')], at('choices.wasm'));
  native('g++', '-w', 'choices.cpp', '-o', 'choices');
  expect((await run(await load(readFileSync(at('choices.wasm'))))).output).toBe(
    native('./choices'),
  );
});

test('a function that is declared with another result is still called', {
  timeout: SET_UP_MS,
}, async () => {
  writeFileSync(at('a.c'), 'void first(long); int main() { first(4); second(5); }');
  writeFileSync(
    at('b.c'),
    '#include <stdio.h>\nint first(long n) { return printf("%ld", n); } void second(int n) { first(n); }',
  );
  await compile(['-w', at('a.c'), at('b.c')], at('old.wasm'));
  expect((await run(await load(readFileSync(at('old.wasm'))))).output).toBe(45);
});

test('a source that does not compile is refused', { timeout: SET_UP_MS }, async () => {
  writeFileSync(at('bad.c'), 'int main() { return missing; }');
  await expect(compile([at('bad.c')], at('bad.wasm'))).rejects.toThrow(/did not compile/);
});
