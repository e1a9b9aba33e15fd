import { readFile } from 'node:fs/promises';
import { expect, test } from '../testing/fixtures.ts';

const APP = `export default async ({ n }, task) => {
  if (n === 4321) await task.saveFile('hit.txt', 'found');
  return {
    ...Object.fromEntries(Array.from({ length: 31 }, (_, at) => ['c' + at, n % 2])),
    close: 1 + (n % 5) * 1e-14,
    tiny: 10 ** -(20 + (n % 5)),
    ...(n === 4321 && { late: 7 }),
  };
};`;

test('a plot keeps the shape of the data, groups it, and survives Back', async ({
  page,
  server,
  volunteer,
}) => {
  const days = ['2031-01-01', '2031-01-02', '2031-12-31'];
  const rows = Array.from({ length: 4500 }, (_, n) => ({
    n,
    day: days[n % 3],
    site: ['S10', 'S2', 'S1'][n % 3],
    k: n % 2,
  }));
  const id = await server.submit(APP, rows);
  const host = await volunteer({ trusted: true });
  expect((await server.finished(id)).find(({ error }) => error)).toBeUndefined();
  await host.context().close();
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'app.js' }).click();
  const plot = page.getByRole('figure', { name: 'Plot' });
  const ticks = (axis) => plot.locator(`[aria-label="${axis}-axis tick label"] text`);
  const choose = (label, column) =>
    page.getByRole('combobox', { name: label, exact: true }).selectOption(column);
  async function download(control) {
    const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return readFile(await saved.path(), 'latin1');
  }

  await choose('against', 'input.site');
  await expect(ticks('x')).toHaveText(['S1', 'S2', 'S10']);
  await choose('Plot', 'output.close');
  await expect(ticks('y').nth(1)).toHaveText(/^1\.0{13}\d+$/);
  expect(new Set(await ticks('y').allTextContents()).size).toBe(await ticks('y').count());
  await choose('Plot', 'output.tiny');
  await plot.getByLabel('Log y').check();
  await expect(ticks('y')).toContainText(['1e-23', '1e-22', '1e-21']);
  await choose('against', 'input.day');
  await expect(ticks('x').first()).toContainText('Jan');
  const xs = await plot
    .locator('.chart circle')
    .evaluateAll((dots) =>
      [...new Set(dots.map((dot) => Number(dot.getAttribute('cx'))))].sort((a, b) => a - b),
    );
  expect((xs[2] - xs[1]) / (xs[1] - xs[0])).toBeCloseTo(363, 0);

  await page.getByLabel('Column', { exact: true }).selectOption('output.late');
  await page.getByRole('textbox', { name: 'Value' }).fill('7');
  await page.getByRole('button', { name: 'Add filter' }).click();
  await expect(plot.locator('.chart circle')).toHaveCount(1);
  await page.getByRole('button', { name: 'site', exact: true }).click();
  await page.getByRole('link', { name: '1 file' }).click();
  await page.goBack();
  await expect(plot.getByLabel('Log y')).toBeChecked();
  await expect(page.getByRole('columnheader', { name: 'site' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
  expect(await download(page.getByRole('link', { name: 'Download all files' }))).toContain(
    '4321/hit.txt',
  );

  await page.getByRole('button', { name: /Remove the filter/ }).click();
  await plot.getByLabel('Log y').uncheck();
  await choose('Group by', 'input.site');
  await choose('Mean of', 'output.c30');
  const groups = page.getByRole('table', { name: 'Groups' }).locator('tbody tr');
  await expect(groups.first().getByRole('cell')).toHaveText([
    'S1',
    '1,500',
    '0.5',
    '0.4747 to 0.5253',
  ]);
  await choose('and by', 'input.k');
  await plot.getByLabel('Heat map').check();
  await expect(plot.locator('[aria-label="cell"] rect')).toHaveCount(6);
  const svg = await download(plot.getByRole('button', { name: 'Save as SVG' }));
  expect(svg).toMatch(/^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg".*mean c30/s);
  expect(svg).not.toContain('var(');
  await expect(page.getByRole('region', { name: 'For the paper' })).toContainText(
    'was not checked',
  );
  expect(await download(page.getByRole('link', { name: 'Download the archive' }))).toContain(
    'ro-crate-metadata.json',
  );
});
