import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import {
  buildNative,
  buildWasm,
  hasClang,
  NO_CLANG,
} from '../packages/runtimes/src/wasi/testing/clang.ts';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { leaveAfterSaving, SUMMING, sumOf } from './testing/segments.ts';

test.use({ serverFlags: ['--referee', '1'] });

const DEFAULT = { verify: undefined };
const VISITORS = 10;
const POISONERS = [2, 3];
const GZIP = 128;

/** Its heap is the last thing in a saved state, and every byte of it goes into the output. */
const C = `#include <stdio.h>
#include <stdlib.h>
int main(int count, char **args) {
  unsigned *cells = malloc(8192 * sizeof *cells), x = 1;
  for (int i = 0; i < 8192; i++) cells[i] = 0xabababab;
  for (long long turn = atoll(args[1]); turn > 0; turn--) x = x * 1664525u + 1013904223u + (x >> 7);
  for (int i = 0; i < 8192; i++) x = x * 31 + cells[i];
  printf("%u", x);
}`;
const C_TURNS = 8_000_000_000;

/** Spoils one number in every state that the page uploads. */
function poison(page: Page, at: (state: Buffer) => number) {
  return page.route(/\/checkpoint\?/, (route) => {
    const packed = route.request().postDataBuffer() as Buffer;
    const state = packed[0] === GZIP ? gunzipSync(packed.subarray(1)) : Buffer.from(packed);
    state[at(state)] ^= 1;
    return route.continue({ postData: state });
  });
}

/** Each visitor checks what is unchecked, saves a state of its own and leaves. Returns the attempts. */
async function relay({ server, browser, volunteer }, bag: number, at: (state: Buffer) => number) {
  const hosts: number[] = [];
  for (let visit = 0; visit < VISITORS; visit++) {
    const prepare = POISONERS.includes(visit) ? (page: Page) => poison(page, at) : undefined;
    hosts.push(await leaveAfterSaving({ server, browser }, bag, prepare));
  }
  await volunteer();
  await volunteer();
  const [{ output }] = await server.finished(bag, 400_000);

  const poisoners = POISONERS.map((visit) => hosts[visit]);
  const caught = (await server.hosts()).filter(({ owner }) => owner.strikes > 0);
  expect(caught.map(({ id }) => id).sort((a, b) => a - b)).toEqual(poisoners);
  const { attempts } = await server.story(bag, 0);
  const spoilt = attempts.filter(({ hostId }) => poisoners.includes(hostId));
  const firstSpoilt = spoilt.map(({ segments }) => segments.checkedTo);
  for (const { segments } of attempts.filter((each) => each.segments?.undoneFrom != null)) {
    expect(firstSpoilt).toContain(segments.undoneFrom);
  }
  // The task never started again: each honest visitor's states stand.
  const made = attempts.filter(({ segments }) => segments?.to > segments?.checkedTo);
  const standing = made.filter(({ segments }) => segments.undoneFrom === null);
  expect(standing.filter(({ segments }) => segments.checkedTo === 0)).toHaveLength(1);
  expect(standing.map(({ hostId }) => hostId)).toEqual(
    expect.arrayContaining(hosts.filter((id) => !poisoners.includes(id))),
  );
  for (const { id, owner } of await server.hosts()) {
    if (hosts.includes(id) && !poisoners.includes(id)) expect(owner.credit).toBeGreaterThan(0);
  }
  return output;
}

test('a JavaScript task passes through ten visitors, and the two that poison it are caught', async ({
  server,
  browser,
  volunteer,
  page,
}, testInfo) => {
  test.setTimeout(600_000);
  const turns = 1500;
  const bag = await server.submit(SUMMING, [{ turns }], DEFAULT);
  const output = await relay({ server, browser, volunteer }, bag, (state) => state.length - 4);
  expect(output).toBe(sumOf(turns));

  await page.goto(server.signInLink);
  await page.getByRole('list', { name: 'Bags' }).getByRole('link').click();
  await expect(page.getByText(/The referee ran for/)).toBeVisible();
  await page.getByRole('link', { name: 'Task 0' }).click();
  const drawing = page.getByRole('region', { name: 'Segments' });
  await expect(drawing.getByRole('term').filter({ hasText: 'caught' })).toHaveCount(2);
  await expect(drawing.getByRole('img', { name: /^Rolled back/ }).first()).toBeVisible();
  await drawing.screenshot({ path: testInfo.outputPath('segments.png') });
});

test('so does a plain C program', async ({ server, browser, volunteer, folder }) => {
  test.skip(!hasClang, NO_CLANG);
  test.setTimeout(600_000);
  writeFiles(folder, { 'app.c': C });
  const settings = { ...DEFAULT, appName: 'app.wasm', args: '{turns}' };
  const bag = await server.submit(buildWasm(join(folder, 'app.c')), [{ turns: C_TURNS }], settings);
  const inHeap = (state: Buffer) => state.lastIndexOf(Buffer.alloc(8, 0xab));
  const output = await relay({ server, browser, volunteer }, bag, inHeap);
  const native = await promisify(execFile)(buildNative(join(folder, 'app.c'), folder), [
    String(C_TURNS),
  ]);
  expect(output).toBe(Number(native.stdout));
});

test.describe('an app whose checkpoint leaves out its sum', () => {
  const app = `export default async function run({ turns }, task) {
    let [turn, sum] = [task.restored ?? 0, 0];
    while (turn < turns) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      sum += ++turn;
      await task.checkpoint(turn, turn / turns);
    }
    return sum;
  }`;

  for (const trusted of [false, true]) {
    test(`runs straight through, on ${trusted ? 'a trusted host' : 'volunteers'}`, async ({
      server,
      browser,
      volunteer,
    }) => {
      test.slow();
      const bag = await server.submit(app, [{ turns: 300 }], DEFAULT);
      await leaveAfterSaving({ server, browser }, bag);
      // A reload resumes the task from the browser's own checkpoint.
      const page = await volunteer({ trusted });
      await page.waitForResponse((reply) => reply.request().method() === 'PUT');
      await page.reload();
      await volunteer({ trusted });

      expect(await server.finished(bag, 200_000)).toMatchObject([{ output: (300 * 301) / 2 }]);
      expect((await server.status(bag)).notices).toMatchObject([{ kind: 'straight' }]);
      for (const { owner } of await server.hosts()) expect(owner.strikes).toBe(0);
    });
  }
});

test('a time in the state blames nobody, and the bag votes on whole runs', async ({
  server,
  browser,
  volunteer,
}) => {
  test.slow();
  const app = SUMMING.replace('state.turn++;', 'state.turn++; state.at = performance.now();');
  const bag = await server.submit(app, [{ turns: 200 }], DEFAULT);
  await leaveAfterSaving({ server, browser }, bag);
  await volunteer();
  await volunteer();
  expect(await server.finished(bag, 200_000)).toMatchObject([{ output: sumOf(200) }]);
  expect((await server.status(bag)).notices).toMatchObject([{ kind: 'whole-runs' }]);
  for (const { owner } of await server.hosts()) expect(owner.strikes).toBe(0);
});
