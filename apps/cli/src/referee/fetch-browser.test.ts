import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { skipUnless } from '../../../../scripts/skipped/skip-unless.ts';
import { fetchBrowser } from './fetch-browser.ts';

const FILES = [
  'chrome-headless-shell-linux64/chrome-headless-shell',
  'chrome-headless-shell-linux-arm64/chrome-headless-shell',
  'ffmpeg-linux',
];

/** Stands for the download site, on loopback. */
async function serve(hasBuilds: boolean) {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-fetch-'));
  for (const file of FILES) {
    mkdirSync(join(folder, file, '..'), { recursive: true });
    writeFileSync(join(folder, file), '#!/bin/sh\necho a browser\n', { mode: 0o755 });
  }
  const tops = FILES.map((file) => file.split('/')[0]);
  execFileSync('python3', ['-m', 'zipfile', '-c', 'build.zip', ...tops], { cwd: folder });
  const asked: string[] = [];
  const site = createServer((request, response) => {
    asked.push(request.url as string);
    const zip = readFileSync(join(folder, 'build.zip'));
    if (hasBuilds) response.writeHead(200, { 'content-length': zip.length }).end(zip);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  vi.stubEnv(
    'PLAYWRIGHT_DOWNLOAD_HOST',
    `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
  );
  for (const name of ['PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST', 'http_proxy', 'HTTP_PROXY']) {
    vi.stubEnv(name, undefined);
  }
  onTestFinished(() => {
    vi.unstubAllEnvs();
    site.close();
    rmSync(folder, { recursive: true });
  });
  return {
    asked,
    fetch: () => fetchBrowser(join(folder, 'browser'), new AbortController().signal),
  };
}

const needsLinux = skipUnless(process.platform === 'linux', 'This needs Linux.');

test('a browser is downloaded once', needsLinux, async () => {
  const { asked, fetch } = await serve(true);
  const program = await fetch();
  expect(execFileSync(program, { encoding: 'utf8' })).toBe('a browser\n');
  const requests = asked.length;
  expect(await fetch()).toBe(program);
  expect(asked).toHaveLength(requests);
});

test('a failed download says what to do', async () => {
  await expect((await serve(false)).fetch()).rejects.toThrow(/install one, or set TABGRID_BROWSER/);
});
