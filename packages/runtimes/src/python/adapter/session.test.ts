import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { appOf, taskOf } from '../testing/harness.ts';

const evaluator = appOf('import collections, fractions\ndef run(input, task): return eval(input)');
const returning = (expression) => evaluator(expression, taskOf());

test('inputs and outputs cross over unchanged', async () => {
  const input = { n: 2 ** 53 - 1, x: [0.1, 1e300, null, true], text: 'é😀\ud83d\0', empty: {} };
  const app = appOf('def run(input, task): return (input, task.index, task.parents, -0.0)');
  expect(await app(input, taskOf({ index: 3 }))).toEqual([input, 3, { a: [1] }, -0]);
});

test('a list, rows of numbers and rows of colours are pictures, made only when asked for', async () => {
  const app = appOf(`def run(input, task):
    task.preview(lambda: 1 / 0)
    for picture in [(1, float("nan")), lambda: [[1, 2], [3, 4]], [[(9, 8, 7)]], range(10**9), "<b>"]:
        task.preview(picture)`);
  const drawn = [];
  const preview = (draw) => {
    try {
      drawn.push(drawn.length > 0 && draw());
    } catch (error) {
      drawn.push(error.message);
    }
  };
  await app({}, { ...taskOf(), preview });
  expect(drawn).toEqual([
    false,
    [1, null],
    { width: 2, height: 2, values: [1, 2, 3, 4] },
    { width: 1, height: 1, pixels: [9, 8, 7, 255] },
    expect.objectContaining({ length: 192 }),
    expect.stringContaining('Give a list of numbers'),
  ]);
});

test.each([
  ['{"s": {1}}', "output['s'] is of type set, which JSON cannot hold. Return sorted(value)."],
  ['collections.Counter([4])', 'output is a dict with the key 4'],
  ['fractions.Fraction(1, 3)', 'output is of type Fraction'],
  ['(a := [], a.append(a))', 'output[0][0] is a cycle'],
])('the output %s fails by name', async (expression, message) => {
  await expect(returning(expression)).rejects.toThrow(message);
});

test('numbers keep their kinds and their digits, both ways', async () => {
  const app = appOf('def run(input, task): return [repr(input), input, 10**5000 // 10**4980]');
  const input = [2n ** 64n - 1n, 1e20, Number.NaN, -Infinity, { $number: 'NaN' }];
  expect(await app(input, taskOf())).toEqual([
    "[18446744073709551615, 1e+20, nan, -inf, {'$number': 'NaN'}]",
    input,
    10n ** 20n,
  ]);
});

test("each parent's input is beside its output", async () => {
  expect(await returning('task.parent_rows')).toEqual([{ id: 'a', input: { n: 2 }, output: [1] }]);
});

test('files left in the working folder are returned, and those in the temporary folder are not', async () => {
  const app = appOf(
    `import os, tempfile
def run(input, task):
    global unclosed
    os.mkdir("plots")
    unclosed = open("plots/a.txt", "w"); unclosed.write("left")
    for name in ["b.txt", tempfile.gettempdir() + "/c.txt"]:
        with open(name, "w") as file: file.write("draft")
    task.save_file("b.txt", "saved")
    return 0`,
    { data: { 'data.txt': 'given' } },
  );
  const task = taskOf({ data: { 'data.txt': 'given' } });
  await app({}, task);
  const files = task.saveFile.mock.calls.map(([name, bytes]) => `${name}: ${Buffer.from(bytes)}`);
  expect(files).toEqual(['b.txt: saved', 'plots/a.txt: left']);
});

const WALK = `import dataclasses, random
@dataclasses.dataclass
class Walk:
    draws: list
    big: int
def run(input, task):
    walk = task.restored or Walk([], 1)
    while len(walk.draws) < 4:
        walk.draws.append([task.random(), random.random(), random.gauss()])
        walk.big *= 10**20
        task.checkpoint(walk, len(walk.draws) / 4)
    return {"draws": walk.draws, "big": str(walk.big)}`;

test('a run resumed from any checkpoint, after other tasks, ends as a straight one', async () => {
  const app = appOf(WALK);
  const task = taskOf();
  const straight = await app({}, task);
  expect(straight.big).toBe(String(10n ** 80n));
  expect(straight.draws.map(([own]) => own)).toEqual(Array.from({ length: 4 }, taskOf().random));
  expect(task.saves.map(({ progress }) => progress)).toEqual([0.25, 0.5, 0.75, 1]);

  expect((await app({}, taskOf({ index: 1 }))).draws[0][1]).not.toBe(straight.draws[0][1]);
  expect(await app({}, taskOf())).toEqual(straight);
  for (const [at, { bytes }] of task.saves.entries()) {
    const resumed = taskOf({ from: bytes });
    expect(await app({}, resumed)).toEqual(straight);
    expect(resumed.saves.length).toBe(3 - at);
  }
});

test.each([
  { pickle: Uint8Array.of(128, 5, 1) },
  { pickle: Uint8Array.of(78, 46) },
  { n: 1 },
  null,
])('the checkpoint %j is unreadable, and the app does not run', async (restored) => {
  await expect(appOf(WALK)({}, { ...taskOf(), restored })).rejects.toThrow(
    'checkpoint is unreadable',
  );
});

test('a state is pickled only when a save is due, and one that cannot be fails there', async () => {
  const app = appOf('def run(input, task):\n  task.checkpoint(x for x in [])\n  return 1');
  expect(await app({}, { ...taskOf(), checkpoint() {} })).toBe(1);
  await expect(app({}, taskOf())).rejects.toMatchObject({
    message: "task.checkpoint cannot save the state: cannot pickle 'generator' object",
    traceback: expect.stringContaining('File "app.py", line 2, in run'),
  });
});

test('an async app may await the task, or not', async () => {
  const app = appOf(`import asyncio
async def run(input, task):
    await asyncio.sleep(0)
    await task.checkpoint(1)
    task.checkpoint(2)
    await task.save_file("b.txt", await task.file("a"))
    return task.file("a").decode()`);
  const task = taskOf({ data: { a: 'hi' } });
  expect(await app({}, task)).toBe('hi');
  expect(task.saves.length).toBe(2);
  expect(task.saveFile.mock.calls).toEqual([['b.txt', Uint8Array.of(104, 105)]]);
});

test('each task finds its own files, unchanged, and nothing that another left', async () => {
  const app = appOf(
    `import os
TABLE = open("table.txt").read()
os.mkdir("scratch")
def run(input, task):
    seen = sorted(os.listdir()) + os.listdir("scratch")
    open("scratch/left", "w").close()
    try:
        open("table.txt", "w")
    except PermissionError:
        return [TABLE, seen, task.file(input).decode()]`,
    { data: { 'table.txt': 'T' } },
  );
  const first = taskOf({ data: { 'table.txt': 'T', 'in/a': 'A' } });
  expect(await app('in/a', first)).toEqual(['T', ['app.py', 'in', 'scratch', 'table.txt'], 'A']);
  const second = taskOf({ data: { 'table.txt': 'T', b: 'B' } });
  expect(await app('b', second)).toEqual(['T', ['app.py', 'b', 'scratch', 'table.txt'], 'B']);
  expect(second.file.mock.calls).toEqual([['b']]);
  await expect(app('c', second)).rejects.toThrow("no file named 'c'. It has 'table.txt', 'b'.");
});

test('a file may be named by a roundabout path, task after task', async () => {
  const app = appOf('def run(input, task): return open(input).read()');
  for (const name of ['./in/a', './in/a', 'in//a', 'b']) {
    expect(await app(name, taskOf({ data: { [name]: 'A', './b': 'A' } }))).toBe('A');
  }
});

test("the starter's types name every member of task", async () => {
  const stub = readFileSync('starters/python/tabgrid.pyi', 'utf8');
  const declared = [...stub.matchAll(/^ {4}(?:def )?(\w+)[(:]/gm)].map(([, name]) => name);
  expect(await returning('[name for name in dir(task) if name[0] != "_"]')).toEqual(
    declared.sort(),
  );
});

test('print goes to the log, with or without a line end', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const app = appOf(`import sys
def run(input, task):
    print("größe", 1); print("oh", file=sys.stderr); print("a", end=""); print("b", end="")`);
  await app({}, taskOf());
  expect(log.mock.calls.flat()).toEqual(['größe 1', 'oh', 'ab']);
  log.mockRestore();
});

test("a traceback holds the scientist's files and lines, and no others", async () => {
  const app = appOf('from lab import maths\n\ndef run(input, task):\n  return maths.invert(0)', {
    modules: { 'lab/maths.py': 'def invert(x):\n  return 1 / x' },
  });
  const { message, traceback } = await app({}, taskOf()).catch((error) => error);
  expect(message).toBe('ZeroDivisionError: division by zero');
  expect(traceback.match(/File .*/g)).toEqual([
    'File "app.py", line 4, in run',
    'File "lab/maths.py", line 2, in invert',
  ]);
  expect(traceback).toContain('return 1 / x');
});

test.each([
  ['def run(input, task)\n  pass', /^SyntaxError: expected ':'$/],
  ['run = 1', /no function named run/],
  ['import sys\ndef run(input, task): sys.exit(3)', /^SystemExit: 3$/],
  ['def run(input, task): return run(input, task)', /^RecursionError/],
  ['import numpy.linalg', /'numpy'\nThe server fetches.*`import numpy`/],
  ['import ourlab', /give ourlab\.py with --file/],
  ['import tkinter', /does not exist in a browser/],
])('%j fails with its cause', async (source, message) => {
  await expect(appOf(source)({}, taskOf())).rejects.toThrow(message);
});

const ACCENT = 'def run(input, task):\n  return """é\n"""\n';
test.each([
  ['a byte-order mark', `\ufeff${ACCENT}`, 'app.py'],
  ['CRLF', ACCENT.replaceAll('\n', '\r\n'), 'app.py'],
  ['a coding line', Buffer.from(`# -*- coding: latin-1 -*-\n${ACCENT}`, 'latin1'), 'app.py'],
  ['a name that is no identifier', ACCENT, 'my app.v2.PY'],
  ["a standard module's name", ACCENT, 'random.py'],
])('a source with %s runs', async (_, source, name) => {
  expect(await appOf(source, { name })({}, taskOf())).toBe('é\n');
});
