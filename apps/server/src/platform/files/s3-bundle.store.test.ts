import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { newPlace } from '../../testing/databases.ts';
import { fakeS3 } from '../../testing/fake-s3.ts';
import { TOKEN } from '../../testing/world.ts';
import { distDir } from '../paths.ts';

test("the built server, with Amazon's client bundled, keeps a file in a bucket and logs only JSON", async () => {
  const { objects } = await fakeS3();
  const { dataDir, remove } = await newPlace('PGlite');
  onTestFinished(remove);
  const flags = ['--port', '0', '--data', dataDir, '--files', 's3://grid'];
  const own = { TABGRID_TOKEN: TOKEN, TABGRID_STATE_DIR: dataDir, DATABASE_URL: undefined };
  const server = spawn(process.execPath, [join(distDir, 'cli.js'), 'serve', ...flags], {
    env: { ...process.env, ...own },
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  const log = text(server.stderr);
  const [url] =
    /http\S+/.exec(await Promise.race([once(server.stdout, 'data').then(String), log])) ?? [];

  const headers = { authorization: `Bearer ${TOKEN}` };
  await fetch(`${url}api/v1/files`, { method: 'POST', headers, body: 'abc' });
  server.kill();
  const lines = (await log).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['started', 'stopping', 'stopped']);
  expect([...objects.values()].map(String)).toEqual(['abc']);
});
