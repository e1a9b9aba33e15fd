import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { SQUARE, squareUnless } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { serveStranger } from './testing/stranger.ts';

const DEFAULT = { verify: undefined };

test.use({ fullBrowser: true });

test('host finishes a verified bag alone, hands its task back on SIGINT, and returns as the same host', async ({
  server,
  startCli,
}) => {
  const first = startCli(['host', server.url, '--cores', '2']);
  await first.says(/Lending 2 cores .*signed in/);
  const [result] = await server.finished(await server.submit(SQUARE, [{ n: 12 }], DEFAULT));
  expect(result.output).toEqual({ square: 144 });

  const stuck = await server.submit(squareUnless(1), [{ n: 1 }]);
  await expect.poll(() => server.status(stuck)).toMatchObject({ tasks: { running: 1 } });
  expect(await first.stop('SIGINT')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('Stopped: 1 task finished.'),
  });
  expect(await server.status(stuck)).toMatchObject({ tasks: { running: 0, waiting: 1 } });

  const second = startCli(['host', server.url, '--cores', '1']);
  await second.says(/Computing/);
  expect(await server.hosts()).toMatchObject([{ present: true, cores: 1, results: 1 }]);

  const [{ owner }] = await server.hosts();
  await server.send('PUT', `/owners/${owner.id}/ban`, { banned: true });
  await second.says(/Banned: .*has banned this browser/);
});

test('two hosts share a machine, and --cores may exceed its cores', async ({
  server,
  startCli,
}) => {
  const many = Math.min(availableParallelism() + 1, 256);
  startCli(['host', server.url, '--cores', '1']);
  startCli(['host', server.url, '--cores', String(many)]);
  const cores = async () => (await server.hosts()).map((host) => host.cores).sort((a, b) => a - b);
  await expect.poll(cores).toEqual([1, many]);
});

test('host explains a wrong address, token or browser', async ({ cli, server }) => {
  const failure = (message) => ({ code: 1, stderr: expect.stringMatching(message) });
  const stranger = await serveStranger();
  expect(await cli(['host', stranger.url])).toMatchObject(failure(/not a Tabgrid server/));
  await stranger.close();
  expect(await cli(['host', stranger.url])).toMatchObject(failure(/nothing is listening/));
  expect(await cli(['host', server.url, '--token', 'no'])).toMatchObject(failure(/the token/));
  expect(await cli(['host', server.url], { env: { TABGRID_BROWSER: './none' } })).toMatchObject(
    failure(/TABGRID_BROWSER is \.\/none/),
  );
});

test('host outlives a stall, a crash of its browser and a restart of the server', async ({
  server,
  startCli,
}) => {
  test.setTimeout(240_000);
  const host = startCli(['host', server.url, '--cores', '1']);
  // Only a trusted host finishes a verified bag alone.
  const computes = async (n) => {
    const results = await server.finished(await server.submit(SQUARE, [{ n }], DEFAULT));
    expect(results).toMatchObject([{ output: { square: n * n } }]);
  };
  await computes(2);
  // The command's one child is the browser, which leads a process group.
  const pid = String(host.child.pid);
  const browser = Number(execFileSync('ps', ['-o', 'pid=', '--ppid', pid], { encoding: 'utf8' }));
  expect(browser).toBeGreaterThan(1);

  process.kill(-browser, 'SIGSTOP');
  await host.says(/does not answer/).finally(() => process.kill(-browser, 'SIGCONT'));
  await computes(3);

  await server.kill();
  await host.says(/Offline/);
  process.kill(-browser, 'SIGKILL');
  await host.says(/it has ended.*Starting it again.*ECONNREFUSED.*Starting it again/s);
  await server.start();
  await computes(4);
  expect(await server.hosts()).toMatchObject([{ results: 3 }]);
  expect(await host.stop('SIGINT')).toMatchObject({ code: 0 });
});
