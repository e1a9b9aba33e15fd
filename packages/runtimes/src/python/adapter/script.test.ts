import { expect, test } from 'vitest';
import { appOf, taskOf } from '../testing/harness.ts';

const script = (source, settings = {}, options = {}) =>
  appOf(source, { script: settings, ...options });
const printed = (source) => script(source)({}, taskOf());
const savedBy = (task) =>
  Object.fromEntries(task.saveFile.mock.calls.map(([name, bytes]) => [name, Buffer.from(bytes)]));

test('a script is __main__, with the arguments, environment and stdin of its row', async () => {
  const run = script(
    `import argparse, json, os, pickle, sys
class Point: pass
if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--n", type=int)
    parser.add_argument("word")
    kind = type(pickle.loads(pickle.dumps(Point()))).__name__
    print(json.dumps([vars(parser.parse_args()), os.environ["N"], json.load(sys.stdin), kind]))`,
    { args: '--n {n} "{word}"', env: 'N=a={n}' },
  );
  for (const row of [
    { n: 1, word: 'a b' },
    { n: 2, word: 'é' },
  ])
    expect(await run(row, taskOf())).toEqual([row, `a=${row.n}`, row, 'Point']);
});

test('what a script leaves unread or unprinted does not reach the next task', async () => {
  const run = script('print(input(), end="")', { stdin: '{file}' });
  const data = { a: 'one\ntwo\n', b: 'three\n' };
  expect(await run({ file: 'a' }, taskOf({ data }))).toBe('one');
  expect(await run({ file: 'b' }, taskOf({ data }))).toBe('three');
});

test('files in out/ are returned by their own names, though the script left them open', async () => {
  const task = taskOf();
  const run = script(
    `import atexit, gzip, sys
table = open("out/table.csv", "w"); table.write("n")
packed = gzip.open("log.gz", "wt"); packed.write("kept")
atexit.register(table.write, ",m")
sys.stdout.buffer.write(bytes([0, 255]))`,
    { stdout: 'raw.bin' },
  );
  expect(await run({}, task)).toEqual({ status: 0 });
  const files = savedBy(task);
  expect(String(files['table.csv'])).toBe('n,m');
  expect(String((await import('node:zlib')).gunzipSync(files['log.gz']))).toBe('kept');
  expect([...files['raw.bin']]).toEqual([0, 255]);
});

test('an exit status fails the task unless it was named, and an exception always does', async () => {
  const source = 'import sys\nprint("so far")\nsys.exit(eval(sys.argv[1]))';
  const run = script(source, { args: '{code}', okExit: '0,10' });
  expect(await run({ code: '10' }, taskOf())).toEqual({ status: 10, stdout: 'so far\n' });
  await expect(run({ code: '"no such gene"' }, taskOf())).rejects.toThrow(
    'exited with status 1.\nno such gene',
  );
  const error = await run({ code: '1/0' }, taskOf()).catch((thrown) => thrown);
  expect(error.message).toBe('ZeroDivisionError: division by zero');
  expect(error.traceback).toMatch(/^Traceback.*\n {2}File "app.py", line 3.*Its stdout:\nso far/s);
});

test('a script that prints too much is told of --stdout', async () => {
  await expect(printed('while True: print("x" * 1000)')).rejects.toThrow('Give --stdout NAME');
});

test("a script's seed gives CPython's numbers, and without one each row has its own", async () => {
  const run = script(
    'import random\nown = random.random()\nrandom.seed(1)\nprint([own, random.random()])',
  );
  const [first, second] = [await run({}, taskOf()), await run({}, taskOf({ index: 1 }))];
  expect([first[1], second[1]]).toEqual([0.13436424411240122, 0.13436424411240122]);
  expect(first[0]).not.toBe(second[0]);
});

test('pools and executors run their work in turn', async () => {
  const source = `import json, multiprocessing, random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from multiprocessing.pool import ThreadPool
def spoil(items):
    random.seed(0)
    items.append(0)
    return len(items)
random.seed(1)
items = [1]
with multiprocessing.Pool(multiprocessing.cpu_count()) as pool:
    found = [pool.map(spoil, [items, items]), pool.starmap(pow, [(2, 3)]), list(pool.imap_unordered(abs, [-1]))]
    failed = pool.apply_async(divmod, (1, 0))
found += [failed.successful(), items, random.random(), ThreadPool(2).map(abs, [-2])]
for kind in (ProcessPoolExecutor, ThreadPoolExecutor):
    with kind(max_workers=4) as executor:
        found += [list(executor.map(pow, [2, 3], [2, 2]))]
        found += [type(each.exception()).__name__ for each in as_completed([executor.submit(int, "x")])]
found += [multiprocessing.get_context("spawn").Pool().apply(abs, (-3,))]
print(json.dumps(found))`;
  expect(await printed(source)).toEqual([
    ...[[2, 2], [8], [1], false, [1], 0.13436424411240122, [2]],
    ...[[4, 9], 'ValueError', [4, 9], 'ValueError', 3],
  ]);
});

test("a process's globals are its own, as in CPython", async () => {
  const source = `import json, multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
scale, calls = 1, 0
def prepare(given):
    global scale, table
    scale, table = given, "ready"
def work(n):
    global calls
    calls += 1
    return [n * scale, calls]
if __name__ == "__main__":
    with multiprocessing.Pool(1, prepare, (10,)) as pool:
        found = [pool.map(work, [1, 2]), work(3), pool.apply(work, (4,)), "table" in globals()]
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as executor:
        scale = 2
        found += [executor.submit(work, 5).result(), calls]
    with ThreadPoolExecutor(1, initializer=prepare, initargs=(3,)) as executor:
        found += [executor.submit(work, 6).result(), calls, scale]
    print(json.dumps(found))`;
  expect(JSON.stringify(await printed(source))).toBe(
    '[[[10,1],[20,2]],[3,1],[40,3],false,[10,2],1,[18,2],2,3]',
  );
});

test('asyncio.run works in a script, at the top level of an app and inside run', async () => {
  const shared = `import asyncio
async def later(n):
    await asyncio.sleep(n / 1000)
    return await asyncio.to_thread(abs, -n)
async def both(): return await asyncio.gather(later(2), later(1))
`;
  expect(await printed(`${shared}print(asyncio.run(both()))`)).toEqual([2, 1]);
  const app = appOf(`${shared}first = asyncio.run(later(3))
def run(input, task): return [first, asyncio.run(both()), asyncio.new_event_loop().run_until_complete(later(4))]`);
  expect(await app({}, taskOf())).toEqual([3, [2, 1], 4]);
});

test("sys.maxsize is a laptop's in the app, and the standard library still works", async () => {
  const source = `import gzip, sys
from sys import maxsize
print([min(maxsize, 2**40), sys.maxsize == 2**63 - 1 and 1, len(gzip.decompress(gzip.compress(b"ab")))])`;
  expect(await printed(source)).toEqual([2 ** 40, 1, 2]);
});

test('installed code cannot be changed, so no task leaves anything in it', async () => {
  const source = `import os, tabgrid
own, folder = tabgrid.__file__, os.path.dirname(tabgrid.__file__)
open("mine.py", "w").close()
changes = [lambda: open(own, "w"), lambda: os.write(os.open(own, os.O_WRONLY), b"x"), lambda: os.remove(own),
    lambda: open(folder + "/new.py", "w"), lambda: os.rename("mine.py", own), lambda: os.rename(own, "moved.py")]
for change in changes:
    try: change()
    except OSError as error: print(error.strerror)`;
  expect(await printed(source)).toBe('Read-only file system\n'.repeat(6));
});

test("recursion past the engine's stack is a RecursionError with its traceback", async () => {
  const app = appOf(`import functools, sys
sys.setrecursionlimit(100000)
def run(input, task):
    @functools.cache
    def total(n):
        return 0 if n == 0 else total(n - 1) + n
    def plain(n):
        return 0 if n == 0 else plain(n - 1) + n
    return (total if input["cached"] else plain)(input["n"])`);
  expect(await app({ cached: false, n: 50_000 }, taskOf())).toBe(1_250_025_000);
  const { message, traceback } = await app({ cached: true, n: 50_000 }, taskOf()).catch(
    (error) => error,
  );
  expect(message).toMatch(/^RecursionError: /);
  expect(traceback).toContain('File "app.py", line 6, in total\n    return 0 if n == 0');
});
