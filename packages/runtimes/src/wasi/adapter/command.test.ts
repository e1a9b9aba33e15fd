import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { hashOfCheckpoint } from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import { skipUnless } from '../../../../../scripts/skipped/skip-unless.ts';
import { buildWasm, hasClang, NO_CLANG, programPath, runNative } from '../testing/clang.ts';
import { DATA, load, loadPlain, run } from '../testing/run.ts';
import { MIB } from './settings.ts';

async function build(name, ...flags) {
  const bytes = buildWasm(programPath(name), ...flags);
  return { plain: loadPlain(bytes), stepped: await load(bytes) };
}

afterEach(() => vi.restoreAllMocks());

describe('a C program', skipUnless(hasClang, NO_CLANG), () => {
  let plain: WebAssembly.Module, stepped: WebAssembly.Module;
  beforeAll(async () => {
    ({ plain, stepped } = await build('toolbox', '-mbulk-memory'));
  });

  test('prints what its native build prints, even when moved at every step', async () => {
    const journey = await build('journey', '-msimd128', '-mbulk-memory');
    const { stdout, trail } = runNative(programPath('journey'), ['7'], DATA);
    const expected = { output: stdout, files: { 'trail.txt': trail } };
    expect(await run(journey.plain, '7')).toMatchObject({ ...expected, steps: 0 });
    const straight = await run(journey.stepped, '7');
    expect(straight).toMatchObject(expected);
    expect(straight.steps).toBeGreaterThan(8);
    const moved = await run(journey.stepped, '7', { moves: true });
    expect(moved).toMatchObject({ ...expected, steps: straight.steps });
    const saved = await run(journey.stepped, '7', { saves: true });
    expect(moved.checkpoints).toHaveLength(straight.steps);
    expect(moved.checkpoints.map(hashOfCheckpoint)).toEqual(
      saved.checkpoints.map(hashOfCheckpoint),
    );
  });

  test('gets each cell as one argument, and its row on stdin', async () => {
    const input = { 'the name': `naïve "$(x)" 🙂 {n}`, n: 2.5, none: null, list: [1] };
    const { output } = await run(plain, "args {the name} -n={n} {none} '{list} {{}}'", { input });
    expect(output).toBe(`[naïve "$(x)" 🙂 {n}][-n=2.5][][[1] {}]`);
    expect((await run(plain, 'stdin', { input })).output).toEqual(input);
  });

  test.each([false, true])('reads data files, and writes its own (moved: %s)', async (moves) => {
    expect(await run(stepped, 'files', { moves })).toMatchObject({
      output: `${'cannot write data.txt\n'.repeat(3)}still here${DATA} . .. data.txt out tmp`,
      files: { 'deep/final.txt': 'one two' },
    });
  });

  test("reads each parent's output from a file named by its id", async () => {
    const parents = { fit: { slope: 2 }, '../50%': [1] };
    expect((await run(plain, 'cat parents/fit.json', { parents })).output).toEqual({ slope: 2 });
    expect((await run(plain, 'cat parents/..%2F50%25.json', { parents })).output).toEqual([1]);
  });

  test('draws random numbers that depend on the task alone', async () => {
    const { output } = await run(plain, 'random');
    expect(new Set(output.trim().split(' ')).size).toBe(3);
    expect((await run(stepped, 'random', { moves: true })).output).toBe(output);
    expect((await run(plain, 'random', { index: 1 })).output).not.toBe(output);
  });

  test.each(['loop', 'recursion', 'memset'])('can be paused in an endless %s', async (args) => {
    const resumes = [];
    run(stepped, args, { pause: () => new Promise((resume) => resumes.push(resume)) });
    await expect.poll(() => resumes, { timeout: 30_000 }).toHaveLength(1);
    await setImmediate();
    expect(resumes).toHaveLength(1);
    resumes[0]();
    await expect.poll(() => resumes, { timeout: 30_000 }).toHaveLength(2);
  });

  test("gets a seed of its own from the clock's microseconds alone", async () => {
    const rows = await Promise.all(
      [0, 1, 2].map((index) => run(stepped, 'microseconds', { index })),
    );
    expect(rows.map(({ output }) => output)).toEqual([0, 61_803, 23_606]);
  });

  test('starts at its own second, and times itself by its work, with or without checkpoints', async () => {
    const { output } = await run(stepped, 'timing', { index: 3 });
    const [start, once, twice] = output;
    expect(start).toBe(1e9 + 3);
    expect(once).toBeGreaterThan(0.01);
    expect(twice / once).toBeCloseTo(2, 0);
    expect((await run(stepped, 'timing', { index: 3, moves: true })).output).toEqual(output);
    const unsaved = await run(stepped, 'timing', { settings: { checkpoints: false } });
    expect(unsaved.steps).toBe(0);
    expect(unsaved.output[1] / once).toBeCloseTo(1, 0);
  });

  test('sleeps without waiting, and its clock survives a move', async () => {
    expect((await run(stepped, 'sleep', { moves: true })).output).toBe(1);
  });

  test.each([
    ['mostly zeros', 'fill 24 0', 0.1 * MIB],
    ['compressible', 'fill 4 1', 2 * MIB],
  ])('is saved when its memory is over the limit but %s', async (_, args, mostBytes) => {
    const { output, steps, checkpoints } = await run(stepped, args, { moves: true });
    expect(output).toBe((await run(plain, args)).output);
    expect(steps).toBeGreaterThan(0);
    expect(checkpoints).toHaveLength(steps);
    for (const { length } of checkpoints) expect(length).toBeLessThan(mostBytes);
  });

  test('carries on, and says so once, when its state cannot fit', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const { output, steps, checkpoints } = await run(stepped, 'fill 4 255', { saves: true });
    expect(output).toBe((await run(plain, 'fill 4 255')).output);
    expect(steps).toBeGreaterThan(1);
    expect(checkpoints).toEqual([]);
    expect(log.mock.calls).toEqual([[expect.stringMatching(/checkpointBytes.*carries on/)]]);
  });

  test.each([
    ['cat missing.txt', /exited with status 3\.\nmissing.txt: No such file/],
    ['assert', /crashed \(unreachable\) in .*main.*\nAssertion failed: argc == 99/],
    ['wild', /out of bounds.*bad pointer/],
    ['fill 40 0', /status 1\.\nout of memory\n.*capped at 32 MiB.*--memory/],
    ['flood', /printed is over the limit outputBytes/],
    ['flood out/big', /files are over its cap of memory/],
  ])('fails with a reason: %s', async (args, reason) => {
    vi.spyOn(console, 'log').mockImplementation(() => {});
    await expect(run(stepped, args)).rejects.toThrow(reason);
  });
});
