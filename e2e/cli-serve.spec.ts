import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command, repository } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';
import { Server } from './testing/server.ts';
import { serveStranger } from './testing/stranger.ts';

test('serve makes a private token, keeps it over a restart, and stops cleanly', async ({
  cli,
  folder,
}) => {
  const records = join(folder, 'state/servers');
  const recordPath = () => join(records, readdirSync(records)[0]);
  const token = () => JSON.parse(readFileSync(recordPath(), 'utf8')).token;
  const server = await new Server(folder, ['--demo'], {
    env: { TABGRID_TOKEN: undefined },
  }).start();
  try {
    const first = token();
    expect(statSync(recordPath()).mode & 0o777).toBe(0o600);
    expect(server.process.stdout).toContain(`Volunteer link:  ${server.url}/\n`);
    expect((await server.process.stop('SIGINT')).code).toBe(0);
    expect((await cli(['status'])).stderr).toContain('No server of yours is running');

    await server.start();
    expect(token()).toBe(first);
    const elsewhere = { TABGRID_STATE_DIR: join(folder, 'empty'), TABGRID_SERVER: server.url };
    expect((await cli(['status'], { env: elsewhere })).stderr).toContain('needs a token');
    const { stdout } = await cli(['status', '--json', '--token', first], { env: elsewhere });
    expect(JSON.parse(stdout)).toHaveLength(1);
  } finally {
    expect((await server.stop()).code).toBe(0);
  }
});

const SHARED_LOGS = {
  "systemd's journal": [
    'bash',
    '-c',
    'JOURNAL_STREAM=$(stat -Lc %d:%i /proc/$$/fd/1) exec "$0" "$@"',
  ],
  "a container's log": ['unshare', '--pid', '--mount-proc', '--kill-child'],
};

for (const [log, starter] of Object.entries(SHARED_LOGS)) {
  test(`the sign-in code stays out of ${log}, and is in a private file`, async ({
    folder,
    page,
  }) => {
    const canStart = spawnSync(starter[0], [...starter.slice(1), 'true']).status === 0;
    test.skip(!canStart, 'Only root can start a process as a container does.');
    const program = [...starter, process.execPath, `${repository}bin/tabgrid.js`];
    const server = await new Server(folder, [], { program }).start();
    try {
      expect(server.signInLink).toBe(`${server.url}/dashboard`);
      const [, path] = await server.process.says(/whole link in (.+)\.\n/);
      expect(statSync(path).mode & 0o777).toBe(0o600);
      await page.goto(readFileSync(path, 'utf8').trim());
      await expect(page.getByRole('link', { name: 'New bag' }).first()).toBeVisible();
    } finally {
      await server.kill();
    }
  });
}

test.describe('on the embedded database', () => {
  test.use({ embedded: true });

  test('serve refuses a folder or port in use and an unknown limit, and the first serves on', async ({
    cli,
    server,
  }) => {
    const { port } = new URL(server.url);
    const refusals: [string[], RegExp][] = [
      [['--port', '0'], /\.tabgrid/],
      [['--port', port, '--data', 'other'], new RegExp(port)],
      [['--port', '0', '--limit', 'speed=9'], /tasksPerBag/],
    ];
    for (const [flags, message] of refusals) {
      const { code, stderr } = await cli(['serve', ...flags]);
      expect(code).toBe(1);
      expect(stderr.trimEnd().split('\n').at(-1)).toMatch(message);
    }
    expect(await cli(['status', '--json'])).toMatchObject({ code: 0, stdout: '[]\n' });
  });

  test('a found token goes to its own server only', async ({ cli, server }) => {
    const { port } = new URL(server.url);
    expect((await cli(['status', '--server', `localhost:${port}`])).code).toBe(0);

    const other = await serveStranger();
    expect((await cli(['status', '--server', other.url])).stderr).toContain('not a Tabgrid server');
    await other.close();

    await server.kill();
    const successor = await serveStranger(Number(port));
    await cli(['status']);
    await cli(['status', '--server', successor.url]);
    await successor.close();
    expect([...other.tokens, ...successor.tokens]).toEqual([undefined, undefined]);
  });
});

test('npm start serves the demo bag, and ends when npm is told to', async ({ cli, folder }) => {
  const program = ['npm', '--prefix', repository, 'start', '--'];
  const npm = new Command(['--port', '0', '--data', new Server(folder).dataDir], {
    program,
    env: { TABGRID_STATE_DIR: join(folder, 'state') },
  });
  await npm.says(/Sign-in link/);
  const { stdout } = await cli(['status']);
  expect((await npm.stop()).stderr).toContain('"msg":"stopped"');
  expect(stdout).toMatch(/^Bag 1, Demo.* is running/);
});
