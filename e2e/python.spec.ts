import { wheelOf } from '../packages/runtimes/src/python/testing/wheel.ts';
import { writeFiles } from './testing/files.ts';
import { test as base, expect } from './testing/fixtures.ts';
import { listener, PROBE } from './testing/probe.ts';

const test = base.extend({ listener });
const PYTHON = { appName: 'app.py' };

test('a host fetches Pyodide only for a Python bag, and counts the primes with it', async ({
  cli,
  folder,
  server,
  volunteer,
}) => {
  // A pickle can run any code, so a worker that has resumed a task is given no other.
  const script = `export function setup() {
    let resumedHere = false;
    return (first) => (resumedHere ||= first);
  }
  export default async function run({ first }, task) {
    while (first && !task.restored) await task.checkpoint(1);
    return task.shared(first);
  }`;
  const page = await volunteer();
  const receivedMb = () =>
    page.evaluate(
      () =>
        performance
          .getEntriesByType('resource')
          .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0) / 1e6,
    );
  const saved = page.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
  const other = await server.submit(script, [{ first: true }, { first: false }]);
  await saved;
  await page.reload();
  expect(await server.finished(other)).toMatchObject([{ output: true }, { output: false }]);
  const withoutPython = await receivedMb();

  const wheel = 'sieve-1.0-py3-none-any.whl';
  writeFiles(folder, {
    'app.py': `from counting import count
import itertools
served = itertools.count(1)
print('imported')
def run(input, task):
    width = int(open("width.txt").read())
    return {"primes": count(input["block"] * width, width), "served": next(served)}`,
    'counting.py': `from sieve import is_prime
def count(start, width): return sum(map(is_prime, range(start, start + width)))`,
    'width.txt': '1000',
    [wheel]: wheelOf('sieve', {
      'sieve/__init__.py':
        'def is_prime(n): return n > 1 and all(n % d for d in range(2, int(n**0.5) + 1))',
    }),
  });
  const { stdout, stderr } = await cli([
    ...['run', 'app.py', '--grid', 'block=0..99', '--file', wheel, '--file', 'width.txt'],
    ...['--verify', 'none', '--format', 'jsonl'],
  ]);
  const lines = stdout.trim().split('\n');
  expect(lines, stderr).toHaveLength(100);
  const outputs = lines.map((line) => JSON.parse(line).output);
  expect(outputs.reduce((sum, { primes }) => sum + primes, 0)).toBe(9592);
  // One import served them all, and yet each started fresh.
  expect(new Set(outputs.map(({ served }) => served))).toEqual(new Set([1]));
  const stories = await Promise.all(outputs.map((_, index) => server.story(other + 1, index)));
  expect(stories.filter(({ attempts }) => attempts[0].log.includes('imported'))).toHaveLength(1);
  expect(withoutPython).toBeLessThan(2);
  expect(await receivedMb()).toBeGreaterThan(10);
});

test('a Python task is handed over in mid-loop, and reaches no network on either host', async ({
  listener,
  server,
  volunteer,
}) => {
  // It can finish only from a checkpoint, and never gives way to the worker's event loop.
  const app = `import random, socket, urllib.request
from pyodide.code import run_js
from pyodide.http import open_url, pyfetch

async def probe(url, port):
    worked = list(await run_js(${JSON.stringify(`(url) => (${PROBE})({ url })`)})(url))
    ways = {
        "open_url": lambda: open_url(url),
        "urllib": lambda: urllib.request.urlopen(url, timeout=1),
        # Emscripten's connect returns before it knows, so only a reply counts.
        "socket": lambda: socket.create_connection(("127.0.0.1", port), 1).recv(1)[0],
        "pyfetch": lambda: pyfetch(url),
    }
    for name, way in ways.items():
        try:
            reply = way()
            if name == "pyfetch":
                await reply
            worked.append(name)
        except Exception:
            pass
    return worked

async def run(input, task):
    worked = await probe(input["url"], input["port"])
    if task.restored:
        first, order, expected = task.restored
        print("resumed")
        return [first + worked, order == list(set("abcdefgh")), expected == random.random()]
    ahead = random.Random()
    ahead.setstate(random.getstate())
    state = (worked, list(set("abcdefgh")), ahead.random())
    while True:
        task.checkpoint(state, 0.5)`;
  const row = { url: listener.url, port: Number(new URL(listener.url).port) };
  const bag = await server.submit(app, [row], PYTHON);
  const first = await volunteer();
  await first.waitForResponse((reply) => reply.request().method() === 'PUT' && reply.ok());
  await first.getByRole('button', { name: 'Stop' }).click();
  await volunteer();
  expect(await server.finished(bag)).toMatchObject([{ output: [[], true, true] }]);
  expect(listener.connections).toBe(0);
  const { attempts } = await server.story(bag, 0);
  expect(attempts.at(-1).log).toContain('resumed\n');
  expect(new Set(attempts.map(({ hostId }) => hostId)).size).toBe(2);
});
