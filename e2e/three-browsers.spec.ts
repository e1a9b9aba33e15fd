import { join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { buildWasm, hasClang, NO_CLANG } from '../packages/runtimes/src/wasi/testing/clang.ts';
import { writeFiles } from './testing/files.ts';
import { startComputingIn, test as withFirefox } from './testing/firefox.ts';
import { expect } from './testing/fixtures.ts';
import { scriptedHost } from './testing/scripted-host.ts';
import { leaveAfterSaving, SUMMING } from './testing/segments.ts';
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
    // While only one browser is there, the referee would cast the other votes.
    for (const bag of bags) await server.act(bag, 'pause');
    await volunteer();
    await startComputingIn(firefox, server.url);
    await startComputingInWebKit(webkit, server.url);
    await expect
      .poll(async () => (await server.status(bags[0])).hosts, { timeout: 90_000 })
      .toBe(4);
    for (const bag of bags) await server.act(bag, 'resume');

    for (const bag of bags) {
      expect(await server.finished(bag, 240_000)).toMatchObject(
        Object.values(PRIMES).map((primes) => ({ output: { primes } })),
      );
      expect(await server.status(bag)).toMatchObject({ tasks: { done: rows.length, failed: 0 } });
      const voters: number[] = [];
      for (const attempts of await attemptsOf(bag)) {
        const hostsOf = (wanted) =>
          new Set(attempts.filter(({ state }) => state === wanted).map(({ hostId }) => hostId));
        voters.push(hostsOf('finished').size);
        expect(new Set(attempts.flatMap(({ answer }) => answer ?? [])).size).toBe(1);
        expect([...hostsOf('error')].filter((id) => id !== brokenId)).toEqual([]);
      }
      // The referee may settle a task on which the broken host keeps erring.
      expect(Math.max(...voters)).toBeGreaterThanOrEqual(3);
    }
    expect(await server.hosts()).toHaveLength(5);
  } finally {
    leave.abort();
    await broken;
  }
});

const SAVING = {
  'app.js': SUMMING.replace('sum: new', 'x: 1, sum: new').replace(
    'state.turn++;',
    'state.turn++; state.x = 4 * Math.sin(state.x + Math.random());',
  ),
  'app.py': `import math, random, time
def run(input, task):
    state = task.restored or {"xs": [1.0], "seen": set()}
    while len(state["xs"]) < input["turns"]:
        time.sleep(0.02)
        state["xs"].append(4 * math.sin(state["xs"][-1] + random.random()))
        state["seen"].add(str(len(state["xs"])))
        task.checkpoint(state)
    return state["xs"][-1]`,
  'app.wasm': `#include <math.h>
#include <stdio.h>
int main(void) {
  double x = 1;
  for (int i = 0; i < 100000000; i++) x = 4 * sin(x + 1);
  printf("%.17g", x);
}`,
};

test.describe('with no referee', () => {
  test.use({ serverFlags: [] });

  test('the three browsers reach the same states, in each runtime', async ({
    server,
    browser,
    volunteer,
    firefox,
    webkit,
    folder,
  }) => {
    test.setTimeout(400_000);
    writeFiles(folder, { 'app.c': SAVING['app.wasm'] });
    const bags: number[] = [];
    for (const [appName, text] of Object.entries(SAVING)) {
      const source = appName === 'app.wasm' ? buildWasm(join(folder, 'app.c')) : text;
      const bag = await server.submit(source, [{ turns: 200 }], { appName, verify: 'quorum:3' });
      await leaveAfterSaving({ server, browser }, bag);
      await server.act(bag, 'pause');
      bags.push(bag);
    }
    await startComputingIn(firefox, server.url);
    await startComputingInWebKit(webkit, server.url);
    for (const bag of bags) await server.act(bag, 'resume');

    // A checker whose state differed would be stopped there, and give no result.
    const hostsThat = (bag, test) => async () =>
      new Set((await server.story(bag, 0)).attempts.filter(test).map(({ hostId }) => hostId)).size;
    for (const bag of bags) {
      await expect
        .poll(
          hostsThat(bag, ({ state }) => state === 'finished'),
          { timeout: 240_000 },
        )
        .toBe(2);
      await expect
        .poll(hostsThat(bag, ({ segments }) => segments.checkedTo > 0 && segments.from === 0))
        .toBe(2);
    }
    await volunteer({ trusted: true });
    for (const bag of bags) {
      await server.finished(bag, 240_000);
      expect((await server.status(bag)).notices).toEqual([]);
      const { attempts } = await server.story(bag, 0);
      expect(
        attempts.filter(({ verdict }) => verdict === 'wrong' || verdict === 'outvoted'),
      ).toEqual([]);
    }
  });
});
