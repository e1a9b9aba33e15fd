import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { firstReadingMs } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { appOf, interpreter, START_SECONDS, taskOf } from '../testing/harness.ts';

const firstReading = (index) => expect.closeTo(firstReadingMs(START_SECONDS + index) / 1000, 6);

const rows = async (app, indexes, options = {}) => {
  const outputs = [];
  for (const index of indexes) outputs.push(await app({}, taskOf({ index, ...options })));
  return outputs;
};

test.each([
  ['a global', 'LEFT = []', 'LEFT.append(1); return LEFT'],
  ['a default argument', 'def f(left=[]): left.append(1); return left', 'return f()'],
  ["a standard module's member", 'import math', 'math.pi += 1; return math.pi'],
  [
    'a context',
    'import decimal',
    'decimal.getcontext().prec += 1; return decimal.getcontext().prec',
  ],
  [
    'the limit of recursion',
    'import sys',
    'sys.setrecursionlimit(sys.getrecursionlimit() + 1); return sys.getrecursionlimit()',
  ],
  ['the current folder', 'import os', 'os.mkdir("in"); os.chdir("in"); return os.getcwd()'],
  ['a file in the home folder', 'import os', 'os.mkdir(os.path.expanduser("~/left"))'],
  [
    'a file that the import wrote',
    'open("a", "w").write("x")',
    'open("a", "a").write("y"); return open("a").read()',
  ],
  [
    'a file that the import opened',
    'open("a", "w").write("xyz"); A = open("a", "rb", 0)',
    'return A.read(1).decode()',
  ],
  ['an open descriptor', 'import os', 'return os.open("app.py", os.O_RDONLY)'],
  ["the app's own source", 'import os', 'os.rename("app.py", "b.py"); return os.listdir()'],
  ["an object's address", '', 'global a; a = [object() for _ in range(9)]; return id(a[-1])'],
  ["setup's result", 'def setup(): return [0]', 'task.shared[0] += 1; return task.shared'],
])('no task sees what another did to %s', async (_, top, body) => {
  const [first, ...later] = await rows(appOf(`${top}\ndef run(input, task): ${body}`), [0, 0, 0]);
  expect(later).toEqual([first, first]);
});

test('work that a task left with asyncio never runs in the next', async () => {
  const app = appOf(`import asyncio
left = []
async def litter():
    while True:
        left.append(1)
        await asyncio.sleep(0.001)
async def run(input, task):
    await asyncio.sleep(0.02)
    count = len(left)
    global littering
    littering = asyncio.create_task(litter())
    await asyncio.sleep(0.005)
    return count`);
  expect(await rows(app, [0, 1, 2])).toEqual([0, 0, 0]);
});

test("JavaScript's garbage collector frees nothing in the memory of a later task", async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  const app = appOf(`import asyncio
def run(input, task):
    if task.index == 0: asyncio.get_event_loop().call_later(0.04, print)`);
  await rows(app, [0, 1]);
  await pause();
  const before = Buffer.from(interpreter.engine.HEAPU8);
  collectGarbage();
  await pause();
  expect(before.equals(interpreter.engine.HEAPU8)).toBe(true);
});

test('hundreds of tasks do not make the interpreter grow', async () => {
  const app = appOf(`def run(input, task):
    task.checkpoint(bytes(10_000))
    task.save_file("a", "text")`);
  await rows(app, [0, 1, 2]);
  const heapBytes = interpreter.engine.HEAPU8.length;
  await rows(
    app,
    Array.from({ length: 200 }, () => 0),
  );
  expect(interpreter.engine.HEAPU8.length).toBe(heapBytes);
  expect(() => interpreter.engine.__hiwire_get(200)).toThrow();
});

test.each([
  ['', 'os.urandom(8).hex()'],
  ['', 'secrets.randbits(50)'],
  ['', 'random.Random().random()'],
  ['', 'random.SystemRandom().random()'],
  ['', 'random.Random(time.time()).random()'],
  ['', 'random.Random(time.perf_counter_ns()).random()'],
  ['', 'open("app.py").read() and datetime.datetime.now().isoformat()'],
  ['SEED = secrets.randbits(32)', 'random.Random(SEED).random()'],
  [
    'import dataclasses as d\n@d.dataclass\nclass C: t: float = d.field(default_factory=time.time)\nc = C()',
    'c.t',
  ],
  [
    'open("late.py", "w").write("import random; rng = random.Random(1)")',
    '__import__("late").rng.random()',
  ],
  ['random.seed(1)', 'random.random()'],
  ['draw = random.Random(1).random', 'draw()'],
  ['class Model: rng = random.Random()', 'Model.rng.random()'],
  ['def setup(): return random.Random(1)', 'task.shared.random()'],
  [
    'def now(): return int(time.time())\nSEED = now(); os.mkdir("a")',
    'random.Random(SEED).random()',
  ],
])('after %j, %s is the same in each run of a row, and differs between rows', async (top, draw) => {
  const app = appOf(
    `import datetime, os, random, secrets, time\n${top}\ndef run(input, task): return ${draw}`,
  );
  const [a, b, c, again] = await rows(app, [0, 1, 2, 0]);
  expect(new Set([a, b, c]).size).toBe(3);
  expect(again).toBe(a);
});

test('the top level draws what CPython does, and setup draws by the seed of the bag', async () => {
  const source = `import os, random
random.seed(7)
DATA = random.randrange(1000)
def setup(bag): return [os.urandom(4).hex(), bag.random(), bag.file("a").decode()]
def run(input, task): return [DATA, task.shared]`;
  const options = { data: { a: 'text' } };
  const [first, second] = await rows(appOf(source, options), [0, 1], options);
  expect(first).toEqual([331, [expect.any(String), expect.any(Number), 'text']]);
  expect(second).toEqual(first);
  expect(await rows(appOf(source, options), [5], options)).toEqual([first]);
  const [other] = await rows(appOf(source, { ...options, seed: 1 }), [0], options);
  expect(other[1][0]).not.toBe(first[1][0]);
});

test('setup still holds in an app that is imported for each task', async () => {
  const app = appOf(`import os, time
T0, TABLE = time.time(), {}
def setup(task): TABLE["a"] = os.urandom(4).hex(); open("made", "w").write(str(task.random()))
def run(input, task): return [TABLE["a"], open("made").read(), T0]`);
  const [first, second] = await rows(app, [0, 1]);
  expect(second).toEqual([first[0], first[1], firstReading(1)]);
});

test("the processor's clock runs, and does not take the wall clock's first reading", async () => {
  const app = appOf(`import time
def run(input, task):
    start = time.process_time()
    while time.process_time() - start < 0.02: pass
    return time.time()`);
  expect(await rows(app, [0, 5000])).toEqual([firstReading(0), firstReading(5000)]);
});

test('a helper that is called setup is left alone', async () => {
  const app = appOf(`made = []
def setup(): made.append(1)
def run(input, task): setup(); return made`);
  expect(await rows(app, [0])).toEqual([[1]]);
});

test("the clock's first reading is the task's second, and it then runs", async () => {
  const app = appOf(`import logging, time
def run(input, task):
    time.sleep(0.01)
    first = time.time()
    time.sleep(0.05)
    return [first, time.time() - first]`);
  const [[first, elapsed]] = await rows(app, [4]);
  expect(first).toEqual(firstReading(4));
  expect(elapsed).toBeGreaterThan(0.045);
});

test("a seed from the clock's microseconds is each row's own", async () => {
  const app = appOf(`import datetime
def run(input, task): return datetime.datetime.now().microsecond`);
  expect(await rows(app, [0, 1, 2, 3])).toEqual([0, 61_803, 23_606, 85_409]);
});
