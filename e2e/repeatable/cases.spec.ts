// Small apps that once gave wrong values, through untrusted volunteers under the default settings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildWasm, hasClang, NO_CLANG } from '../../packages/runtimes/src/wasi/testing/clang.ts';
import { writeFiles } from '../testing/files.ts';
import { test as base, startComputingIn } from '../testing/firefox.ts';
import { expect, startComputing } from '../testing/fixtures.ts';
import { tiles } from '../testing/host-page.ts';

const caseAt = (name) => join(import.meta.dirname, 'cases', name);

const test = base.extend({
  /** `tabgrid run`, resolving to the outputs. */
  outputs: ({ cli, server: _ }, use) =>
    use(async (app, ...flags) => {
      const { code, stdout, stderr } = await cli(['run', app, ...flags, '--format', 'jsonl']);
      expect(code, stderr).toBe(0);
      return stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).output);
    }),
});

test.slow();
test.use({ serverFlags: ['--referee', '1'] });

const struck = async (server) => (await server.hosts()).filter(({ owner }) => owner.strikes > 0);
async function expectAgreement(server, bag) {
  const { hosts, dissents } = (await server.story(bag, 0)).verification;
  expect(hosts.length).toBeGreaterThan(1);
  expect(dissents).toBe(0);
}
const distinct = (outputs) => new Set(outputs.map((each) => JSON.stringify(each))).size;

test('volunteers in New York with Danish settings agree with Firefox on the right values', async ({
  browser,
  firefox,
  outputs,
  server,
}) => {
  const page = await browser.newPage({ timezoneId: 'America/New_York', locale: 'da-DK' });
  await page.goto(server.url);
  await startComputing(page);
  await startComputingIn(firefox, server.url);

  const days = await outputs(caseAt('timezone/app.js'), '--inputs', caseAt('timezone/rows.csv'));
  expect(days.map(({ month }) => month)).toEqual([3, 7]);
  expect(await outputs(caseAt('locale/app.js'), '--grid', 'dose=0.756,12.349')).toEqual([
    { rounded: 0.76 },
    { rounded: 12.35 },
  ]);
  await outputs(caseAt('standard-map.js'), '--grid', 'steps=100000');
  await expectAgreement(server, 3);
  await page.close();
});

test('voting does not hide a rare outcome, and two bags do not share their draws', async ({
  outputs,
  server,
  volunteer,
}) => {
  for (let count = 0; count < 7; count++) await volunteer();
  const flips = await outputs(caseAt('coin.js'), '--grid', 'p=0.2', '--grid', 'row=1..200');
  // A fair count is outside these bounds less than once in a million bags.
  const hits = flips.filter(({ hit }) => hit).length;
  expect(hits).toBeGreaterThan(15);
  expect(hits).toBeLessThan(72);
  expect((await server.status(1)).notices).toEqual([]);
  expect(await struck(server)).toEqual([]);

  const draws = (rows) => outputs(caseAt('draw.js'), '--grid', `rep=${rows}`);
  expect(distinct([...(await draws('1..3')), ...(await draws('4..6'))])).toBe(6);
});

test('a C program that is seeded by the time walks its own way in each row of each bag', async ({
  folder,
  outputs,
  server,
  volunteer,
}) => {
  test.skip(!hasClang, NO_CLANG);
  writeFileSync(join(folder, 'walk.wasm'), buildWasm(caseAt('clock-seed/walk.c')));
  await Promise.all([volunteer(), volunteer()]);
  const walks = await outputs('walk.wasm', '--grid', 'row=1..12');
  // Walks of 10,000 steps can end at one place, but hardly five pairs of twelve.
  expect(distinct(walks)).toBeGreaterThan(7);
  expect(await outputs('walk.wasm', '--grid', 'row=1..12')).not.toEqual(walks);
  await expectAgreement(server, 1);
});

test('a Python task finds nothing of the task before it', async ({ cli, outputs, volunteer }) => {
  await Promise.all([volunteer(), volunteer()]);
  const ways = await outputs(caseAt('module-state/app.py'), '--grid', 'coin=2..5');
  expect(ways.map((each) => each.ways)).toEqual([89, 28, 14, 8]);
  const file = ['--file', caseAt('files-leak/model.cfg')];
  const rates = await outputs(caseAt('files-leak/app.py'), '--grid', 'rate=1..4', ...file);
  expect(rates.map(({ growth }) => growth)).toEqual([100, 200, 300, 400]);

  await outputs(caseAt('top-level-generator.py'), '--grid', 'row=1..3');
  await cli(['extend', '3', '--grid', 'row=4..6']);
  const { stdout } = await cli(['results', '3', '--wait', '--format', 'jsonl']);
  expect(
    distinct(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).output),
    ),
  ).toBe(6);
});

for (const [name, output] of [
  ['resume-files', { samples: 200 }],
  ['resume-reseed', { distinct: 200 }],
]) {
  test(`${name} is right after a pause`, async ({ cli, server, volunteer }) => {
    // With a second volunteer, both votes could come from runs that began again at step 0.
    const page = await volunteer();
    const grid = ['steps=200', 'pause=0.05', 'seed=7'].flatMap((axis) => ['--grid', axis]);
    await cli(['submit', caseAt(`${name}/app.py`), ...grid]);
    const attempts = async () => (await server.story(1, 0)).attempts;
    await expect
      .poll(attempts, { timeout: 90_000 })
      .toContainEqual(expect.objectContaining({ keptStep: expect.any(Number) }));
    await server.act(1, 'pause');
    // A host that hears of no pause carries on without resuming.
    await expect(tiles(page)).toContainText('Idle');
    await server.act(1, 'resume');
    expect(await server.finished(1, 240_000)).toMatchObject([{ output }]);
    expect((await server.status(1)).notices).toEqual([]);
    const resumed = (await attempts()).filter(({ resumedAtStep }) => resumedAtStep > 0);
    expect(resumed).toContainEqual(expect.objectContaining({ output }));
  });
}

test('a task that freezes a built-in costs its worker, and not the next task', async ({
  folder,
  outputs,
  volunteer,
}) => {
  writeFiles(folder, {
    'app.js': `export default () => {
      const wasFrozen = Object.isFrozen(Array.prototype);
      Object.freeze(Array.prototype);
      return wasFrozen;
    }`,
  });
  await Promise.all([volunteer(), volunteer()]);
  expect(await outputs('app.js', '--grid', 'row=1..20')).toEqual(Array(20).fill(false));
});

test('an app that returns its timing is stopped by the referee, and verifies with --ignore', async ({
  cli,
  folder,
  outputs,
  page,
  server,
  volunteer,
}) => {
  writeFiles(folder, {
    'app.js': `export default async ({ n }) => {
      const laps = [];
      for (let lap = 0; lap < 50; lap++) {
        await new Promise((wake) => setTimeout(wake));
        laps.push(performance.now());
      }
      return { square: n * n, seconds: laps.reduce((sum, lap) => sum + lap - laps[0], 0) / 1000 };
    }`,
  });
  await Promise.all([volunteer(), volunteer()]);
  const running = cli(['run', 'app.js', '--grid', 'n=1..6']);
  await page.goto(server.signInLink);
  await expect.poll(() => server.bags()).toHaveLength(1);
  await page.goto(`${server.url}/dashboard/bags/1`);

  const { code, stderr } = await running;
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /does not repeat itself: .*output\.seconds was .*--ignore output\.seconds/,
  );
  await expect(page.getByText(/nobody is blamed/)).toBeVisible();
  expect(await struck(server)).toEqual([]);

  const squares = await outputs('app.js', '--grid', 'n=1..3', '--ignore', 'output.seconds');
  expect(squares.map(({ square }) => square)).toEqual([1, 4, 9]);
});
