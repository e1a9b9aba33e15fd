import { fromRequest, SETTING_NAMES } from '../packages/core/src/index.ts';
import { EMPTY_COMMAND, SAMPLES, TYPED } from '../packages/core/src/settings/testing/samples.ts';
import { openNewBag } from './testing/dashboard.ts';
import { expect, test } from './testing/fixtures.ts';

test('the New bag form has a control for every setting, and sends it', async ({
  server,
  cli,
  page,
}) => {
  await cli(['projects', 'add', SAMPLES.project]);
  await openNewBag(page, server.signInLink);
  const file = { name: 'app.wasm', mimeType: 'application/wasm', buffer: EMPTY_COMMAND };
  await page.getByLabel('App', { exact: true }).setInputFiles(file);
  await page.getByLabel('Write a grid').check();
  await page.getByLabel('Grid', { exact: true }).fill('picture=cat.png');
  for (const folded of await page.locator('details.folded > summary').all()) await folded.click();

  async function enter(name, value = TYPED[name]) {
    const control = page.locator(`[name="${name}"]`);
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === 'SELECT'))
      await control.selectOption(value);
    else await control.fill(String(value));
  }
  // The server refuses each of these requests, since the row's file is not given.
  async function sent() {
    const request = page.waitForRequest((each) => each.url().endsWith('/api/v1/bags'));
    await page.getByRole('button', { name: 'Submit bag' }).click();
    return fromRequest((await request).postDataJSON());
  }

  // The form gives a class as its policy, and an error target only under adaptive checking.
  const { serviceClass, verify, ...others } = SAMPLES;
  await enter('verify', 'adaptive');
  for (const name of SETTING_NAMES) if (name in others) await enter(name);
  expect(await sent()).toEqual({ ...others, verify: 'adaptive' });

  await enter('verify');
  await enter('policy', 'wq');
  await enter('serviceClass', SAMPLES.policy);
  expect(await sent()).toMatchObject({ verify, policy: SAMPLES.policy });
});
