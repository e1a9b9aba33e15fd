import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';

test('installed from its tarball, tabgrid counts the primes below a billion', async ({
  folder,
  startCli,
}) => {
  test.setTimeout(400_000);
  const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const tarball = npm(['pack', '--silent', '--pack-destination', folder], repository).trim();
  npm(['install', '--prefix', folder, '--prefer-offline', '--no-audit', `./${tarball}`], folder);
  const installed = { program: [join(folder, 'node_modules/.bin/tabgrid')] };

  const serve = startCli(['serve', '--port', '0'], installed);
  const [, link] = await serve.says(/Volunteer link: +(\S+)\n/);
  await startCli(['host', link, '--cores', '2'], installed).says(/Lending/);
  const example = 'node_modules/tabgrid/examples/primes';
  const run = ['run', `${example}/app.js`, '--inputs', `${example}/inputs.csv`];
  const { code, stdout, stderr } = await startCli(run, installed).finished;

  expect(code, stderr).toBe(0);
  const [header, ...rows] = stdout
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const counts = rows.map((row) => Number(row[header.indexOf('count')]));
  expect(counts.reduce((sum, count) => sum + count)).toBe(50_847_534);
});
