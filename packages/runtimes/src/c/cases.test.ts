// Small programs whose wrong value every volunteer would confirm.

import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { skipUnless } from '../../../../scripts/skipped/skip-unless.ts';
import { buildWasm, hasClang, NO_CLANG } from '../wasi/testing/clang.ts';
import { load, run } from '../wasi/testing/run.ts';
import { compiledProgram } from './compile.ts';

const pathOf = (name: string) => fileURLToPath(new URL(`testing/cases/${name}.c`, import.meta.url));
const built = async (name: string) => load(await (await compiledProgram(pathOf(name))).app.read());

/** The first run on a machine fetches the compiler. */
describe('as we build it', { timeout: 1_200_000 }, () => {
  test.each([
    ['sum', '100', { sum: 745_000 }],
    ['squares', '3000', { sum: 9_004_500_500 }],
    ['fill', '200', { cluster: 40_000 }],
    ['wait', '1', expect.objectContaining({ u: 0.8402 })],
    ['wait', '2', expect.objectContaining({ u: 0.701 })],
    ['wait', '3', expect.objectContaining({ u: 0.5614 })],
    ['dev', '', '/dev/null:ok /dev/stdout:ok /dev/stdin:ok /dev/urandom:ok '],
    ['errno', '', expect.any(Number)],
  ])('%s %s gives what Linux gives', async (name, args, expected) => {
    expect((await run(await built(name), args)).output).toEqual(expected);
  });

  test('a misspelt file name fails, and gives no total of 0', async () => {
    await expect(run(await built('total'), 'Mass.txt')).rejects.toThrow(/followed NULL/);
  });
});

describe('as another compiler builds it', skipUnless(hasClang, NO_CLANG), () => {
  test('a stack overflow fails', async () => {
    await expect(run(await load(buildWasm(pathOf('sum'))), '100')).rejects.toThrow(
      /overflowed its stack/,
    );
  });

  test('a read through NULL fails', async () => {
    await expect(run(await load(buildWasm(pathOf('total'))), 'Mass.txt')).rejects.toThrow(
      /followed NULL/,
    );
  });

  test.each([[[]], [['-Wl,--strip-all']]])('localtime works, with the flags %j', async (flags) => {
    const module = await load(buildWasm(pathOf('year'), ...flags));
    expect((await run(module)).output).toBe(2001);
  });

  test('deep recursion is right', async () => {
    const module = await load(buildWasm(pathOf('fill'), '-Wl,-z,stack-size=8388608'));
    expect((await run(module, '200')).output).toEqual({ cluster: 40_000 });
  });
});
