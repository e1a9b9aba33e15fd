import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { repository } from './testing/command.ts';
import { downloadLines, openNewBag, submitBag, taskCount, textFile } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ embedded: true });

const TASKS = 6;

// The example, slowed so that a task lasts six seconds even on a fast machine. It also tells how
// far along it was at its first checkpoint: about zero, unless it resumed.
const pacedPrimes = `
import countPrimes from './app.js';

export default async function run(input, task) {
  let beganAt, beganMs;
  const { count } = await countPrimes(input, {
    restored: task.restored,
    preview: task.preview,
    async checkpoint(state, progress) {
      beganAt ??= progress;
      beganMs ??= performance.now();
      const earlyMs = beganMs + (progress - beganAt) * 6000 - performance.now();
      if (earlyMs > 0) await new Promise((resolve) => setTimeout(resolve, earlyMs));
      await task.checkpoint(state, progress);
    },
  });
  return { count, beganAt };
}`;

/** Waits until the volunteer's task is 30 to 59% done, and returns the task's index. */
async function midTask(page: Page) {
  const meter = await page.waitForFunction(() => {
    const bar = document.querySelector('[aria-label="Running tasks"] [role="progressbar"]');
    return /^[345]\d$/.test(bar?.ariaValueNow ?? '') && bar?.ariaLabel;
  });
  return Number(String(await meter.jsonValue()).replace('Task ', ''));
}

test('three browsers count the primes below 1e9 while one leaves and another reloads', async ({
  page,
  server,
  volunteer,
}) => {
  const edge = (row: number) => Math.round((row * 1e9) / TASKS);
  const rows = Array.from({ length: TASKS }, (_, row) => `${edge(row)},${edge(row + 1)}\n`);
  await openNewBag(page, server.signInLink);
  await page.getByLabel('App', { exact: true }).setInputFiles(textFile('paced.js', pacedPrimes));
  await page.getByLabel('Modules').setInputFiles(join(repository, 'examples/primes/app.js'));
  await page
    .getByLabel('Table', { exact: true })
    .setInputFiles(textFile('ranges.csv', `from,to\n${rows.join('')}`));
  // `beganAt` differs between a resumed run and a straight one.
  await page.getByLabel('Verification').selectOption('none');

  const [leaver, reloader] = [await volunteer(), await volunteer(), await volunteer()];
  await expect.poll(() => server.hosts()).toHaveLength(3);
  const bagId = await submitBag(page);

  const [abandoned, reloaded] = await Promise.all([
    midTask(leaver).then(async (index) => {
      await leaver.close({ runBeforeUnload: true });
      await leaver.context().close();
      return index;
    }),
    midTask(reloader).then(async (index) => {
      await reloader.reload();
      const tile = reloader.getByRole('listitem').filter({ hasText: `Task ${index}` });
      await expect(tile).toContainText('resumed');
      return index;
    }),
  ]);

  await expect(taskCount(page, 'Done')).toHaveText(String(TASKS), { timeout: 90_000 });
  const outputs = (await downloadLines(page, 'JSON Lines')).map((line) => JSON.parse(line).output);
  expect(outputs.reduce((sum, { count }) => sum + count, 0)).toBe(50_847_534);

  // The reloaded task carried on from its checkpoint, under the lease that it began with.
  expect(outputs[reloaded].beganAt).toBeGreaterThan(0.1);
  expect((await server.story(bagId, reloaded)).attempts[0].state).toBe('finished');

  // Another host finished the task of the one that left.
  const [left, ...later] = (await server.story(bagId, abandoned)).attempts;
  expect(left.state).not.toBe('finished');
  expect(later.filter(({ state }) => state === 'finished')).toHaveLength(1);
});
