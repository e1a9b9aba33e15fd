// The dashboard's actions say what they will do, and do it once.
import type { Locator, Page } from '@playwright/test';
import type { Api } from './testing/api.ts';
import { openNewBag, textFile } from './testing/dashboard.ts';
import { expect, signIn, test } from './testing/fixtures.ts';
import { expectAccessible, expectFitsPhone } from './testing/page-quality.ts';
import { serveStranger } from './testing/stranger.ts';

const APP = 'export default ({ n }) => n';
const ADA = 'ada@example.org';
const exact = { exact: true };

const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

async function send(api: Api, method: string, path: string, json: object, token = api.token) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  return (await api.request(path, { method, headers, body: JSON.stringify(json) })).json();
}

/** Signs the page's browser in as Ada, who is new to the project. */
async function enrolAda(api: Api, page: Page, slug: string, role: string) {
  const { code } = await send(api, 'POST', `/projects/${slug}/invitations`, { email: ADA, role });
  const data = { code, name: 'Ada', password: 'correct horse battery' };
  await page.request.post(`${api.url}/api/v1/account-links/use`, { data, failOnStatusCode: true });
}

/** A double click whose second half comes once the first has had its effect. */
async function slowDoubleClick(target: Locator, effect: () => Promise<unknown>) {
  const { mouse } = target.page();
  await target.click();
  await effect();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Gives the next question this answer, and returns its text. */
async function answer(page: Page, accept: boolean, ask: () => Promise<void>) {
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await (accept ? dialog.accept() : dialog.dismiss());
    return dialog.message();
  });
  await ask();
  return asked;
}

test('a double click acts once, and a form left open undoes nothing of a colleague’s', async ({
  page,
  server,
}) => {
  const id = await server.submit(APP, [{ n: 1 }]);
  const changes: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') changes.push(request.url().split('/').at(-1) ?? '');
  });
  await signIn(page.context(), server);
  const open = (path: string) => page.goto(`${server.url}/dashboard${path}`);
  const clash = page.getByRole('alert').filter({ hasText: 'while you were editing' });

  await test.step('a bag', async () => {
    await open(`/bags/${id}`);
    await slowDoubleClick(button(page, 'Pause'), () => button(page, 'Resume').waitFor());
    await button(page, 'Extend…').click();
    await page.getByLabel('Write a grid').check();
    await page.getByLabel('Grid', exact).fill('n=2..3');
    await button(page, 'Add rows').evaluate((add: HTMLElement) => [add.click(), add.click()]);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(changes.filter((change) => /pause|resume|extend/.test(change))).toEqual([
      'pause',
      'extend',
    ]);
    expect(await server.status(id)).toMatchObject({ state: 'paused', tasks: { total: 3 } });

    await page.getByLabel('Tickets').fill('2');
    await send(server, 'PATCH', `/bags/${id}`, { tickets: 7 });
    await button(page, 'Change share').click();
    await expect(clash).toContainText('Someone changed “Tickets” to “7”');
    expect(await server.status(id)).toMatchObject({ tickets: 7 });
    await button(page, 'Change share').click();
    await expect.poll(() => server.status(id)).toMatchObject({ tickets: 2 });

    await page.getByLabel('New budget').fill('50');
    await send(server, 'PUT', `/bags/${id}/budget`, { budget: 5 });
    await page.getByRole('progressbar', { name: 'Budget spent' }).waitFor();
    await button(page, 'Set budget').click();
    await expect(clash).toContainText('“Budget” to “5”');
    await expectFitsPhone(page);

    await page.getByRole('link', { name: 'Clone…' }).click();
    await button(page, 'Submit bag').dblclick();
    await expect(page).toHaveURL(/bags\/\d+$/);
    expect(await server.bags()).toHaveLength(2);
  });

  await test.step('its source', async () => {
    await open(`/bags/${id}/source`);
    await page.getByLabel('Mended file').setInputFiles(textFile('app.js', `${APP} + 1`));
    await send(server, 'POST', `/bags/${id}/mend`, {
      app: { app: await server.upload('app.js', `${APP} + 2`) },
    });
    await button(page, 'Retry with these changes').click();
    await expect(clash).toContainText('Someone changed this code');
  });

  await test.step('a project and its webhook', async () => {
    await open('/projects/main');
    await page.getByLabel('Who runs it').fill('Ada');
    await send(server, 'PATCH', '/projects/main', { findings: 'Primes.', tickets: 3 });
    await page.getByLabel('Sites that may embed it').fill('lab.example.org');
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText(
      'Item 1 of “Sites that may embed it” must be a site such as',
    );
    await page.getByLabel('Sites that may embed it').fill('');
    await button(page, 'Save').click();
    await expect(page.getByText('Saved.')).toBeVisible();
    expect(await server.get('/projects')).toMatchObject([
      { runBy: 'Ada', findings: 'Primes.', tickets: 3 },
    ]);

    const hook = await serveStranger();
    await page.getByLabel('Minutes until a stall').fill('5');
    await page.getByLabel('Address to tell').fill(`${hook.url}/mine`);
    await send(server, 'PUT', '/projects/main/webhook', { url: `${hook.url}/theirs` });
    await button(page, 'Test and set').click();
    await expect(clash).toContainText('/theirs');
    void hook.close();
  });

  await test.step('pools and peers', async () => {
    await send(server, 'PUT', '/pools/lab', { price: 1 });
    await open('/pools');
    await page.getByLabel('Name').fill('Lab');
    await page.getByLabel('Price', exact).fill('9');
    await button(page, 'Add pool').click();
    await expect(page.getByRole('alert')).toContainText('There is a pool lab already');
    await page.getByLabel('Price of lab').fill('2');
    await send(server, 'PUT', '/pools/lab', { price: 4 });
    await button(page, 'Save').click();
    await expect(clash).toContainText('“Price” to “4”');

    await send(server, 'POST', '/peers', { name: 'Physics', url: 'http://127.0.0.1:1' });
    await open('/peers');
    await page.getByRole('button', { name: /Physics/ }).click();
    await page.getByLabel('Policy').selectOption('tit-for-tat');
    await send(server, 'PATCH', '/peers/Physics', { url: 'http://127.0.0.1:2' });
    await button(page, 'Save').click();
    await expect
      .poll(() => server.get('/peers'))
      .toMatchObject([{ url: 'http://127.0.0.1:2', policy: 'tit-for-tat' }]);
  });

  await test.step('a message names the page’s field, and no flag', async () => {
    await openNewBag(page, server.signInLink);
    await page.getByLabel('Table', exact).setInputFiles(textFile('v.csv', 'v\n3.1\n3.10\n'));
    await expect(page.getByText('would be one number')).toContainText(
      'Set “Column types” to v:text',
    );
    await expect(page.getByLabel('Column types', exact)).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(' --');
  });
});

test('people are invited, given roles and renamed on purpose, and a project is left or deleted', async ({
  page,
  browser,
  server,
  cli,
}) => {
  await send(server, 'POST', '/projects', { slug: 'folding', name: 'Folding' });
  const id = await server.submit(APP, [{ n: 1 }], { project: 'folding' });
  const ada = await (await browser.newContext()).newPage();
  await enrolAda(server, ada, 'folding', 'member');
  await signIn(page.context(), server);
  await page.goto(`${server.url}/dashboard/projects/folding`);

  await test.step('a second invitation leaves the first link working', async () => {
    for (const outcome of ['/dashboard/welcome#', 'is invited already']) {
      await page.getByLabel('Email').fill('bob@example.org');
      await button(page, 'Make invitation').click();
      await expect(page.getByText(outcome)).toBeVisible();
    }
    const [, code] = (await page.getByText('/dashboard/welcome#').innerText()).split('#');
    expect(await send(server, 'POST', '/account-links/read', { code })).toMatchObject({
      email: 'bob@example.org',
    });
  });

  await test.step('an account gets one token and another name', async () => {
    await ada.goto(`${server.url}/dashboard/account`);
    await ada.getByLabel('What it is for').fill('laptop');
    await slowDoubleClick(button(ada, 'Make token'), () => button(ada, 'Revoke laptop').waitFor());
    await ada.getByLabel('Your name').fill('Ada L.');
    await button(ada, 'Change name').click();
    await expect(ada.getByRole('link', { name: 'Account of Ada L.' })).toBeVisible();
    await expect(button(ada, 'Revoke laptop')).toHaveCount(1);
    await cli(['accounts', 'rename', ADA, 'Ada King']);
    expect(await server.get('/accounts')).toMatchObject([{ name: 'Ada King' }]);
  });

  await test.step('a role changes at a button, and an open page loses its buttons', async () => {
    await ada.goto(`${server.url}/dashboard/bags/${id}`);
    await expect(button(ada, 'Pause')).toBeVisible();
    await page.getByLabel(`Role of ${ADA}`).press('ArrowUp');
    await expect(page.getByLabel(`Role of ${ADA}`)).toHaveValue('viewer');
    await expectAccessible(page);
    await expectFitsPhone(page);
    expect(await server.get('/projects/folding/members')).toMatchObject([{ role: 'member' }]);
    await button(page, 'Change role').click();
    await expect(ada.getByRole('button', { name: /Pause|Cancel bag|Delete/ })).toHaveCount(0);
  });

  await test.step('a viewer leaves', async () => {
    await ada.goto(`${server.url}/dashboard/projects/folding`);
    await answer(ada, true, () => button(ada, 'Leave project').click());
    await expect(ada.getByText('You are in no project')).toBeVisible();
    await ada.context().close();
  });

  await test.step('a project goes only when no bag runs, and its slug has been typed', async () => {
    await button(page, 'Delete…').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('1 running bag');
    await button(dialog, 'Close').click();
    await server.act(id, 'cancel');
    expect(await cli(['projects', 'delete', 'folding'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/clears 1 bag.*Nothing was deleted/s),
    });
    await button(page, 'Delete…').click();
    await expect(dialog).toContainText('This clears 1 bag with 0 results for good');
    await expect(button(dialog, 'Delete project')).toBeDisabled();
    await dialog.getByLabel('Type folding to confirm').fill('folding');
    await button(dialog, 'Delete project').click();
    await expect(page.getByRole('list', { name: 'Projects' }).getByRole('link')).toHaveText([
      'Tabgrid',
    ]);
    await send(server, 'POST', '/projects', { slug: 'spare' });
    await cli(['projects', 'delete', 'spare', '--yes']);
    expect(await server.get('/projects')).toHaveLength(1);
  });
});

test('a host is found by its number, leads to its wrong results, and is banned with the counts in view', async ({
  page,
  server,
  cli,
}) => {
  /** A new host, which gives this output for all that it is leased, and then stops. */
  async function newHost() {
    const { token } = await send(server, 'POST', '/hosts', {});
    return async (output: number) => {
      const sync = (request: object) =>
        send(
          server,
          'POST',
          '/host/sync',
          { benchmark: 1, cores: 1, holding: [], reports: [], wait: false, ...request },
          token,
        );
      for (let { leases } = await sync({}); leases.length > 0; ) {
        const reports = leases.map(({ attemptId }) => ({
          attemptId,
          outcome: 'result',
          output: String(output),
          computeMs: 10,
        }));
        ({ leases } = await sync({ reports }));
      }
      await sync({ cores: 0 });
    };
  }
  const [trusted, honest, liar] = [await newHost(), await newHost(), await newHost()];
  expect((await cli(['hosts', 'trust', '1'])).stderr).toContain('in every project');
  await server.submit(APP, [{ n: 1 }, { n: 1 }], { name: 'Unchecked' });
  await honest(1);
  const checked = await server.submit(APP, [{ n: 1 }], { name: 'Checked', verify: 'quorum:2' });
  await liar(-1);
  await trusted(1);
  await server.finished(checked);

  await signIn(page.context(), server);
  await page.goto(`${server.url}/dashboard/hosts`);
  await page.getByLabel('Search').fill('Host 3');
  const rows = page.getByRole('table', { name: 'Hosts' }).locator('tbody tr');
  await expect(rows).toHaveCount(1);
  await button(page, 'Host 3').click();
  await page.getByRole('link', { name: 'Task 0 of Checked' }).click();
  await expect(page.getByRole('region', { name: 'Attempts' })).toContainText('Wrong');
  await page.getByRole('link', { name: 'Host 3' }).click();
  await expect(rows).toHaveCount(1);

  await page.getByLabel('Search').fill('host 2');
  await button(page, 'Host 2').click();
  const question = await answer(page, true, () => button(page, 'Ban').click());
  expect(question).toMatch(
    /No accepted row will run again\.\nThe ban leaves 2 rows.*\n• Bag 1, Unchecked: 2 rows/,
  );
  await expect(button(page, 'Lift ban')).toBeVisible();
  await expect(button(page, 'Trust')).toHaveCount(0);
  await expect(rows.getByRole('cell', { includeHidden: true }).first()).toHaveText('Banned');

  const [wrong, foretold] = await Promise.all([
    cli(['hosts', 'wrong', '3']),
    cli(['hosts', 'ban', '1']),
  ]);
  expect(wrong.stdout).toBe('Bag 2, Checked, task 0: wrong on host 3\n');
  expect(foretold.stderr).toMatch(/Up to 1 row will run again.*Nobody was banned/s);
  await Promise.all([cli(['hosts', 'unban', '2']), cli(['hosts', 'ban', '3', '--yes'])]);
  expect(await server.get('/hosts?show=banned')).toMatchObject([{ id: 3 }]);
  await cli(['hosts', 'untrust', '1']);
  expect((await cli(['hosts', 'list', '--search', 'Host 1'])).stdout).toMatch(
    /^Host 1: (?!.*trusted).*\n$/,
  );
});
