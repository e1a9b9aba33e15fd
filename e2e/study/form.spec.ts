import { join } from 'node:path';
import { safetyFlags } from '../../apps/cli/src/browser/chromium.ts';
import { lightLaunchOptions } from '../testing/browser.ts';
import { openNewBag, submitBag, taskCount, textFile } from '../testing/dashboard.ts';
import { writeFiles } from '../testing/files.ts';
import { expect, test } from '../testing/fixtures.ts';
import { serveStranger } from '../testing/stranger.ts';

const exact = { exact: true };

// As the referee starts it, since one test follows a NULL pointer.
const { executablePath = '', args } = lightLaunchOptions();
test.use({ launchOptions: { executablePath, args: [...args, ...safetyFlags(executablePath)] } });

async function writeGrid(page, grid) {
  await page.getByLabel('Write a grid').check();
  await page.getByLabel('Grid', exact).fill(grid);
}

test('the editor shows what will run, and a draft outlasts a reload and a link away', async ({
  page,
  server,
}) => {
  await openNewBag(page, server.signInLink);
  const code = page.getByLabel('Code');
  await code.fill('export default () => "typed";');
  await page
    .getByLabel('App', exact)
    .setInputFiles(textFile('chosen.js', 'export default () => "chosen";'));
  await expect(code).toContainText('chosen');
  await page.getByRole('button', { name: 'Remove chosen.js' }).click();
  await expect(code).toContainText('typed');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['export default () => "dropped";'], 'dropped.js'));
    return transfer;
  });
  await code.dispatchEvent('drop', { dataTransfer });
  await expect(code).toHaveText('export default () => "dropped";');
  await writeGrid(page, 'n=1..3');
  await page.getByLabel('Name (optional)').fill('Draft');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Hosts' }).click();
  await page.goBack();
  await page.reload();
  await expect(code).toContainText('dropped');
  await expect(page.getByLabel('Name (optional)')).toHaveValue('Draft');
  expect(await server.bags()).toEqual([]);

  await code.fill('export const run = 1;');
  await code.blur();
  await expect(page.getByText('has no default export')).toBeVisible();
  await code.fill('export default () => 1;');
  await submitBag(page);
  await page.goto(`${server.url}/dashboard/bags/new`);
  await expect(code).toContainText('square');
});

test('a workflow is tried, fails, is mended at its line, and is cloned with all that it has', async ({
  page,
  server,
  volunteer,
  folder,
}) => {
  const app = `import { base } from './base.js';
export default async ({ id }, task) => {
  if (id === 'c') throw new Error('no c');
  const [byte] = await task.file('tables/k');
  return base + byte + Object.values(task.parents).reduce((a, b) => a + b, 0);
};`;
  writeFiles(folder, { 'tables/k': 'd' });
  await openNewBag(page, server.signInLink);
  await page.getByLabel('Code').fill(app);
  await page.getByLabel('Modules').setInputFiles(textFile('base.js', 'export const base = 1;'));
  await page
    .getByLabel('Reduce')
    .setInputFiles(
      textFile('count.js', 'export default (_, t) => t.parentRows.map((r) => r.id).join("+");'),
    );
  await page.getByLabel('Folder for every task').setInputFiles(join(folder, 'tables'));
  await page
    .getByLabel('Table', exact)
    .setInputFiles(textFile('w.csv', 'id,after\na,\nb,a\nx,\nc,b\nd,c\n'));
  await page.getByLabel('Row #').fill('1');
  await page.getByRole('button', { name: 'Try one row' }).click();
  await expect(page.locator('.trial-outcome')).toContainText('202');
  await page.getByRole('button', { name: 'Try the last task' }).click();
  await expect(page.locator('.trial-outcome')).toContainText('a+b+x');
  const id = await submitBag(page);

  await volunteer({ trusted: true });
  const failures = page.getByRole('region', { name: 'Failed tasks' });
  await expect(failures).toContainText('2 tasks kept from running');
  await expect(page.locator('.graph-box[data-state="failed"]')).toHaveText('c failed');
  await failures.getByRole('link', { name: /app\.js:3/ }).click();
  await expect(page.locator('.at-fault')).toContainText('no c');
  await page.getByLabel('Code').fill(app.replace("'c')", "'none')"));
  await page.getByRole('button', { name: 'Retry with these changes' }).click();
  await expect(page.getByRole('region', { name: 'Reduced result' })).toContainText('a+b+x+c+d');
  expect((await server.story(id, 0)).attempts).toHaveLength(1);

  await page.getByRole('link', { name: 'Clone…' }).click();
  await expect(page.getByLabel('Code')).toContainText("'none'");
  await expect(page.getByText('tables/k', exact)).toBeVisible();
  await page.getByLabel('Last task', exact).fill('export default () => "another";');
  const rows = await server.finished(await submitBag(page));
  expect(rows.map(({ output }) => output)).toEqual([101, 202, 101, 303, 404, 'another']);
  await expect(taskCount(page, 'Done')).toHaveText('6');
});

test('the form takes C and a plain script, and a failure names only the scientist’s own code', async ({
  page,
  server,
}) => {
  test.slow();
  await openNewBag(page, server.signInLink);
  await writeGrid(page, 'n=7');
  await page.getByLabel('C', exact).check();
  await page.getByLabel('Arguments').fill('{n}');
  const outcome = page.locator('.trial-outcome');
  async function expectTrial(pattern) {
    await page.getByRole('button', { name: 'Try one row' }).click();
    await expect(outcome).toContainText(pattern, { timeout: 180_000 });
  }
  await expectTrial('49');
  await page.getByLabel('Code').fill('int main(int argc, char **argv) { return *argv[argc]; }');
  await expectTrial(/crashed .* in main\. It followed NULL/);
  await expect(outcome).not.toContainText(/app\.js|_start/);

  await page.getByLabel('Python', exact).check();
  await page.getByLabel('Code').fill('import json, sys\njson.loads(sys.argv[1] + "x")');
  await expectTrial('File "app.py", line 2');
  await expect(outcome).not.toContainText('decoder.py');
});

test.describe('with the demo bag', () => {
  test.use({ serverFlags: ['--demo'] });

  test('real work comes first, its links lead to its project, and a cancelled bag runs its rest', async ({
    page,
    server,
    cli,
  }) => {
    await cli([
      'projects',
      'add',
      'lab',
      '--name',
      'The "Lab"',
      '--findings',
      'A <b>new</b> prime.',
    ]);
    const id = await server.submit('export default () => 1;', [{ n: 1 }], { project: 'lab' });
    expect((await server.status(1)).state).toBe('paused');
    await server.act(id, 'cancel');
    await page.goto(server.signInLink);
    await page.getByRole('link', { name: 'app.js' }).click();
    await expect(page.getByRole('link', { name: 'Compute in this browser' })).toHaveAttribute(
      'href',
      '/p/lab#start',
    );
    await expect(page.getByRole('link', { name: `${server.url}/p/lab` })).toBeVisible();
    await page.getByRole('button', { name: 'Run the rest' }).click();
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();

    await page.getByRole('button', { name: 'Extend…' }).click();
    await writeGrid(page, 'N=2');
    await expect(page.getByText('the new rows lack "n", and have "N"')).toBeVisible();

    await page.goto(`${server.url}/p/lab`);
    await expect(page.getByRole('region', { name: 'Findings' })).toContainText(
      'A <b>new</b> prime.',
    );
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', 'The "Lab"');
  });
});

test('the pages set a webhook, and run an archive again', async ({
  page,
  server,
  cli,
  folder,
  volunteer,
}) => {
  await volunteer({ trusted: true });
  await server.finished(await server.submit('export default () => Math.random();', [1, 2]));
  await cli(['archive', '1', 'bag.zip']);
  const hook = await serveStranger();
  await page.goto(server.signInLink);
  await page.getByRole('link', { name: 'New bag' }).waitFor();
  await page.goto(`${server.url}/dashboard/projects/main`);
  await page.getByLabel('Address to tell').fill(hook.url);
  await page.getByRole('button', { name: 'Test and set' }).click();
  await expect(page.getByText('It is on.')).toBeVisible();

  await page.goto(`${server.url}/dashboard/bags/new`);
  await page.getByLabel('Archive', exact).setInputFiles(join(folder, 'bag.zip'));
  await expect(
    page.getByText('Every output has the same bits as in the archive: 2 of 2'),
  ).toBeVisible();
  // The test, and the end of the new bag.
  await expect.poll(() => hook.tokens).toHaveLength(2);
  void hook.close();
});
