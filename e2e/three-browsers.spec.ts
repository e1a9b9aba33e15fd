import { join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { buildWasm, hasClang, NO_CLANG } from '../packages/runtimes/src/wasi/testing/clang.ts';
import { writeFiles } from './testing/files.ts';
import { startComputingIn, test as withFirefox } from './testing/firefox.ts';
import { expect } from './testing/fixtures.ts';
import { scriptedHost } from './testing/scripted-host.ts';
import { startComputingInWebKit, test as withWebKit } from './testing/webkit.ts';

const test = mergeTests(withFirefox, withWebKit);
test.skip(!hasClang, NO_CLANG);
test.use({ serverFlags: ['--referee', '1'] });

// Each app counts the primes up to n, and follows a chaotic map, which shows any bit that differs.
const JAVASCRIPT = `export default function run({ n }) {
  let [primes, x] = [0, 1];
  for (let i = 2, d; i <= n; i++) {
    for (d = 2; i % d; ) d++;
    primes += d === i;
    x = 4 * Math.sin(x + 1);
  }
  return { primes, x };
}`;
const PYTHON = `import math
def run(input, task):
    primes, x = 0, 1
    for i in range(2, input["n"] + 1):
        primes += all(i % d for d in range(2, i))
        x = 4 * math.sin(x + 1)
    return {"primes": primes, "x": x}`;
const C = String.raw`#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **args) {
  int primes = 0;
  double x = 1;
  for (int i = 2, d; i <= atoi(args[1]); i++) {
    for (d = 2; i % d;) d++;
    primes += d == i;
    x = 4 * sin(x + 1);
  }
  printf("{\"primes\": %d, \"x\": %.17g}", primes, x);
}`;
/** OEIS A000720. */
const PRIMES = { 10: 4, 100: 25, 500: 95, 1000: 168 };

test('Chromium, Firefox and WebKit agree on a bag of each runtime, beside a broken host', async ({
  server,
  volunteer,
  firefox,
  webkit,
  folder,
}) => {
  test.setTimeout(400_000);
  writeFiles(folder, { 'app.c': C });
  const rows = Object.keys(PRIMES).map((n) => ({ n: Number(n) }));
  const verify = 'quorum:3';
  const wasm = buildWasm(join(folder, 'app.c'));
  const bags = [
    await server.submit(JAVASCRIPT, rows, { verify }),
    await server.submit(PYTHON, rows, { verify, appName: 'app.py' }),
    await server.submit(wasm, rows, { verify, appName: 'app.wasm', args: '{n}' }),
  ];
  const attemptsOf = (bag) =>
    Promise.all(rows.map(async (_, index) => (await server.story(bag, index)).attempts));

  // The broken host is alone at first, and so errs on every bag.
  const leave = new AbortController();
  const script = { cores: 12, helpsPeers: false, taskMs: 20, error: 'Broken.' };
  const broken = scriptedHost(server.url, { ...script, signal: leave.signal });
  try {
    for (const bag of bags) {
      await expect
        .poll(async () => (await attemptsOf(bag)).flat().map(({ state }) => state))
        .toContain('error');
    }
    const [{ id: brokenId }] = await server.hosts();
    await volunteer();
    await startComputingIn(firefox, server.url);
    await startComputingInWebKit(webkit, server.url);

    for (const bag of bags) {
      expect(await server.finished(bag, 240_000)).toMatchObject(
        Object.values(PRIMES).map((primes) => ({ output: { primes } })),
      );
      expect(await server.status(bag)).toMatchObject({ tasks: { done: rows.length, failed: 0 } });
      for (const attempts of await attemptsOf(bag)) {
        const hostsOf = (wanted) =>
          new Set(attempts.filter(({ state }) => state === wanted).map(({ hostId }) => hostId));
        expect(hostsOf('finished').size).toBeGreaterThanOrEqual(3);
        expect(new Set(attempts.flatMap(({ answer }) => answer ?? [])).size).toBe(1);
        expect([...hostsOf('error')].filter((id) => id !== brokenId)).toEqual([]);
      }
    }
    expect(await server.hosts()).toHaveLength(5);
  } finally {
    leave.abort();
    await broken;
  }
});
