import { expect, onTestFinished, test, vi } from 'vitest';
import { hashOfCheckpoint } from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import { appOf, START_SECONDS, taskOf } from '../testing/harness.ts';

const LOOP = `for i in range(len(out), 4):
        out.append(DRAW)
        task.checkpoint(out)`;
const loop = (draw = 'random.random()') => LOOP.replace('DRAW', draw);

const hashesOf = ({ saves }) => saves.map(({ bytes }) => hashOfCheckpoint(bytes));

const APPS = {
  'holds equal values that are not one object': `import collections, datetime, decimal, fractions
Point = collections.namedtuple("Point", "x y")
SAME = ["word", b"bytes", (1, "a"), Point(1, 2.5), frozenset("abc"), 1j, range(3), float("nan"),
    decimal.Decimal("1.10"), fractions.Fraction(1, 3), datetime.date(2020, 1, 1)]
def run(input, task):
    out = task.restored or []
    ${loop('{"word": list(SAME), "near": [(1,), (1.0,), (True,), (0.0,), (-0.0,)]}')}
    return repr([each["near"] for each in out])`,
  'adds to sets and takes from them': `def run(input, task):
    turn, numbers, words, pairs = task.restored or (0, set(range(0, 9000, 8)), set(), set())
    while turn < 4:
        turn += 1
        numbers -= set(range(turn * 64, 9000))
        numbers |= {turn * 1024, turn * 4096}
        words |= {str(turn * i) for i in range(40)}
        pairs |= {(turn, str(i)) for i in range(40)}
        task.checkpoint((turn, numbers, words, pairs))
    return [sorted(numbers), sorted(words), len(pairs)]`,
  'shares a list and has a cycle': `def run(input, task):
    state = task.restored or {"a": []}
    state.setdefault("b", state["a"])
    state.setdefault("self", (state,))
    while len(state["a"]) < 4:
        state["b"].append(bytes(2000))
        task.checkpoint(state)
    return [len(state["a"]), state["self"][0] is state]`,
  'takes its generator back from its state': `def run(input, task):
    out, rng = [], random.Random(3)
    if task.restored: out, rng = task.restored
    while len(out) < 4:
        out.append(rng.random())
        task.checkpoint((out, rng))
    return out`,
  'makes its generator only when it has no state': `def run(input, task):
    out, rng = task.restored or ([], random.Random())
    while len(out) < 4:
        out.append(rng.random())
        task.checkpoint((out, rng))
    return out`,
  'seeds, draws and then loops': `def run(input, task):
    random.seed(7)
    data = [random.random() for _ in range(3)]
    out = task.restored or []
    ${loop()}
    return [data, out, random.random()]`,
  'draws after it has looked at its state': `def run(input, task):
    out = task.restored or [random.random(), task.random()]
    data = [random.gauss(), task.random(), os.urandom(2).hex(), time.time()]
    ${loop('[random.gauss(), task.random(), os.urandom(2).hex()]')}
    return [data, out]`,
  'has generators of its own': `shared = random.Random(1)
class Model:
    def __init__(self): self.rng = random.Random(); self.w = self.rng.random()
def run(input, task):
    model = Model()
    a, b = random.Random(5), random.Random(6)
    out = task.restored or []
    ${loop('[model.rng.random(), a.random(), b.random(), shared.random()]')}
    return [model.w, out]`,
  'keeps many generators in its state': `def run(input, task):
    out, agents = task.restored or ([], [random.Random(i) for i in range(50)])
    while len(out) < 4:
        out.append(sum(agent.random() for agent in agents))
        task.checkpoint((out, agents))
    return out`,
  'catches up with its generator by itself': `def run(input, task):
    rng = random.Random(3)
    out = task.restored or []
    if out:
        for _ in out: rng.random()
    ${loop('rng.random()')}
    return out`,
  'draws and then skips the turns that it has done': `def run(input, task):
    rng = random.Random(7)
    out = task.restored or []
    for i in range(4):
        x = rng.random()
        if i < len(out): continue
        out.append([x, random.random()])
        task.checkpoint(out)
    return out`,
  'rebuilds a file from its state': `def run(input, task):
    out = task.restored or []
    with open("t", "w") as file:
        for x in out: print(x, file=file)
        while len(out) < 4:
            out.append(len(out))
            print(out[-1], file=file)
            task.checkpoint(out)
    return open("t").read()`,
  'draws what it loops over': `def run(input, task):
    random.seed(7)
    out = task.restored or []
    for x in [y + task.random() for y in random.sample(range(4), 4)][len(out):]:
        out.append([x, random.random()])
        task.checkpoint(out)
    return out`,
  'seeds and loops in a method that is given a callback': `class Model:
    def go(self, out, save):
        random.seed(7)
        w = random.random()
        while len(out) < 4: self.step(out, save)
        return [w, out]
    def step(self, out, save): out.append(random.random()); save(out)
def run(input, task): return Model().go(task.restored or [], task.checkpoint)`,
  'writes to a temporary file with no name': `import tempfile
def run(input, task):
    file = tempfile.TemporaryFile("w+")
    out = task.restored or []
    ${loop('file.write(str(i))')}
    file.seek(0)
    return file.read()`,
  'reads a data file, and then replaces it': `def run(input, task):
    text = open("a").read()
    os.remove("a")
    open("a", "w").write(text + "!")
    out = task.restored or []
    ${loop('text')}
    return [out, open("a").read()]`,
  'finds out from its own files how far it has got': `def run(input, task):
    done = len(open("log").read()) if os.path.exists("log") else 0
    with open("log", "a") as log:
        for i in range(done, 4):
            log.write(str(i))
            task.checkpoint(True)
    return open("log").read()`,
  'commits to SQLite': `import sqlite3
def run(input, task):
    db = sqlite3.connect("a.db", autocommit=True)
    db.execute("create table t (n)")
    out = task.restored or []
    ${loop('db.execute("insert into t values (?)", [i]).rowcount')}
    return db.execute("select * from t").fetchall()`,
  'loops in a helper that seeds': `def simulate(out, task):
    random.seed(7)
    w = random.random()
    ${loop()}
    return [w, out]
def run(input, task): return simulate(task.restored or [], task)`,
  'saves from a helper in its loop': `def step(out, task):
    out.append(random.random())
    task.checkpoint(out)
def run(input, task):
    out = task.restored or []
    while len(out) < 4: step(out, task)
    return out`,
  'has two loops, with draws and files between them': `def run(input, task):
    out = task.restored or []
    while len(out) < 2:
        out.append(random.random())
        print(out[-1], file=open("first", "a"), flush=True)
        task.checkpoint(out)
    middle = random.random()
    shutil.copy("first", "second")
    with open("second", "a") as second:
        while len(out) < 4:
            out.append(random.random())
            print(out[-1], file=second)
            task.checkpoint(out)
    return [middle, out, open("second").read()]`,
  'returns early when resumed': `def finish(out, task):
    ${loop()}
    return out
def run(input, task):
    if task.restored:
        return finish(task.restored, task)
    return finish([random.random()], task)`,
  'is async': `async def run(input, task):
    random.seed(7)
    await asyncio.sleep(0)
    w, out = random.random(), task.restored or []
    while len(out) < 4:
        out.append(random.random())
        await task.checkpoint(out)
        await asyncio.sleep(0)
    return [w, out]`,
  'makes a folder and a header, and then appends': `def run(input, task):
    os.mkdir("out")
    with open("out/a.csv", "w") as file: file.write("header\\n")
    out = task.restored or []
    ${loop('open("out/a.csv", "a").write(f"{i}\\n")')}
    return open("out/a.csv").read()`,
  'holds a file open, from its top level too': `LOG = open("/tmp/log", "w")
def run(input, task):
    out = task.restored or []
    file = open("a.csv", "w"); file.write("header")
    ${loop('file.write(str(i)) + LOG.write(str(i))')}
    file.close(); LOG.close()
    return [open("a.csv").read(), open("/tmp/log").read()]`,
  'keeps its state in a file': `def run(input, task):
    out = json.load(open("state")) if task.restored else []
    while len(out) < 4:
        out.append(random.random())
        with open("new", "w") as file: json.dump(out, file)
        os.replace("new", "state")
        task.checkpoint(True)
    return [out, sorted(os.listdir())]`,
  'replaces a data file, and removes another': `def run(input, task):
    out = task.restored or []
    while len(out) < 4:
        if not out:
            os.remove("b"); os.rename("a", "c"); os.symlink("c", "d"); os.mkdir("a")
        out.append(sorted(os.listdir()) + [open("d").read(), os.path.isdir("a")])
        task.checkpoint(out)
    return out`,
};

test.each(Object.keys(APPS))(
  'an app that %s saves and ends the same from any checkpoint',
  async (name) => {
    const data = { a: 'A', b: 'B' };
    const app = appOf(`import asyncio, json, os, random, shutil, time\n${APPS[name]}`, { data });
    const task = taskOf({ data });
    // Files are stamped as in a worker.
    let stampMs = 1000 * START_SECONDS;
    const now = vi.spyOn(Date, 'now').mockImplementation(() => ++stampMs);
    onTestFinished(() => now.mockRestore());
    const straight = await app({}, task);
    expect(task.saves.length).toBeGreaterThan(1);
    for (const { bytes } of task.saves) {
      const resumed = taskOf({ data, from: bytes });
      expect(await app({}, resumed)).toEqual(straight);
      // That app saves from another statement once it is resumed, so its bag votes on whole runs.
      if (name === 'returns early when resumed') continue;
      expect(hashesOf(resumed)).toEqual(
        hashesOf(task).slice(task.saves.length - resumed.saves.length),
      );
    }
    // Moved at every step, so that each checkpoint is made by a resumed run.
    for (let from = task.saves[0].bytes; from; ) {
      const resumed = taskOf({ data, from });
      expect(await app({}, resumed)).toEqual(straight);
      from = resumed.saves[0]?.bytes;
    }
  },
);

test('a task whose files do not fit in a checkpoint carries on, and says so once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const source = `def run(input, task):
    for i in range(10):
        open("a", "ab").write(bytes(20_000))
        task.checkpoint(i)
    return len(open("a").read())`;
  const task = taskOf();
  expect(await appOf(source, { checkpointBytes: 60_000 })({}, task)).toBe(200_000);
  expect(task.saves).toHaveLength(2);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/working files.*checkpointBytes/)]]);
  warn.mockRestore();
});
