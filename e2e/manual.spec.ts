import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { expect, signIn, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone, watchErrors } from './testing/page-quality.ts';
import { NO_PYTHON, pythonWith } from './testing/python.ts';
import { type Step, stepsOf } from './testing/walkthrough.ts';

const python = pythonWith('tabgrid');
const PROGRAMS = `tabgrid() { "${process.execPath}" "${repository}bin/tabgrid.js" "$@"; }
python() { "${python}" "$@"; }`;

async function follow(steps: Step[], { folder, cli }) {
  for (const step of steps) {
    if (step.kind === 'save') {
      writeFileSync(join(folder, step.name), step.text);
      continue;
    }
    const { code, stdout, stderr } = await cli([`${PROGRAMS}\n${step.script}`], {
      program: ['bash', '-ec'],
    });
    expect(code, `${step.script}\n${stderr}`).toBe(0);
    if (step.prints)
      expect.soft(stdout.replaceAll('\r\n', '\n').trimEnd(), step.script).toBe(step.prints);
  }
}

test.use({ fullBrowser: true });

test('the tutorial prints what it shows, with one volunteer and the default settings', async ({
  folder,
  cli,
  startCli,
  page,
}) => {
  test.slow();
  const [first, ...steps] = stepsOf('docs/start/tutorial.md', 'Where next');
  if (first.kind !== 'run') throw new Error('The tutorial begins by starting a server.');
  // Tests run side by side, so none can have the default port.
  const serve = startCli([...first.script.split(' ').slice(1), '--port', '0']);
  const [, link, signInLink] = await serve.says(
    /Volunteer link: +(\S+)\nSign-in link: +(\S+)\n.+\n/,
  );
  expect(
    serve.stdout.replaceAll(link, 'http://127.0.0.1:8080/').replace(/token=\S+/, 'token=...'),
  ).toBe(`${first.prints}\n`);

  await page.goto(link);
  await page.getByRole('button', { name: 'Start computing' }).click();
  await follow(steps, { folder, cli });
  expect(existsSync(join(folder, 'birthday.zip'))).toBe(true);

  await page.goto(signInLink);
  await page.getByRole('link', { name: 'birthday.py' }).click();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
});

test("the README's Python and C print what it shows", async ({ folder, cli, volunteer }) => {
  test.skip(!python, NO_PYTHON);
  // The first build of C fetches the compiler.
  test.setTimeout(600_000);
  const steps = stepsOf('README.md', 'Run it');
  expect(steps.map(({ kind }) => kind)).toEqual(['save', 'run', 'save', 'run']);
  await volunteer({ trusted: true });
  await follow(steps, { folder, cli });
});

test('the pages link to the manual, which reads well on a phone and in the dark', async ({
  server,
  page,
  context,
}) => {
  await signIn(context, server);
  const opened = async (name) => {
    const tab = context.waitForEvent('page');
    await page.getByRole('link', { name, exact: true }).click();
    return tab;
  };
  await page.goto(server.url);
  await expect(await opened('Help')).toHaveTitle(/Volunteering/);
  await page.goto(`${server.url}/dashboard`);
  await expect(await opened('Manual')).toHaveTitle(/The Tabgrid manual/);
  await page.getByRole('link', { name: 'New bag' }).click();
  const contents = await opened('How to write an app');
  await expect(contents.getByRole('heading', { name: 'For scientists' })).toBeInViewport();

  await page.goto(`${server.url}/dashboard`);
  const errors = watchErrors(page);
  await page.getByRole('link', { name: 'The tutorial' }).click();
  await page.getByRole('main').getByRole('link', { name: 'checkpoints' }).click();
  await expect(page.getByRole('heading', { name: 'Checkpoints' })).toBeInViewport();
  await expectFitsPhone(page);
  await expectAccessible(page);
  await page.goto(`${server.url}/manual/scientist/dashboard.html`);
  await expect(page.getByRole('main').getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  expect(errors).toEqual([]);

  await page.goto(`${server.url}/manual`);
  await page.getByRole('link', { name: 'Examples' }).click();
  await page.getByRole('link', { name: 'collatz/collatz.c' }).click();
  await expect(page.locator('body')).toContainText('#include <stdio.h>');
  expect((await page.goto(`${server.url}/manual/nope.html`))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
});
