import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { skipUnless } from '../../../../scripts/skipped/skip-unless.ts';
import { rememberServer, thisBoot } from './local-servers.ts';
import { locate, locateForHost } from './target.ts';

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-state-'));
  vi.stubEnv('TABGRID_STATE_DIR', folder);
  vi.stubEnv('TABGRID_SERVER', undefined);
  vi.stubEnv('TABGRID_TOKEN', undefined);
  return () => rmSync(folder, { recursive: true });
});

function serving(name, changes = {}) {
  const server = { url: `http://${name}.test`, token: `token of ${name}` };
  rememberServer({
    ...server,
    version: 1,
    dataDir: `${process.cwd()}-${name}`,
    aliases: [],
    madeToken: '',
    pid: process.pid,
    startedAtMs: Date.now(),
    ...changes,
  });
  return server;
}

test('the server under the current folder is preferred, then the newest', () => {
  serving('old', { startedAtMs: Date.now() - 1000 });
  const newest = serving('new');
  expect(locate({})()).toEqual(newest);
  const near = serving('near', {
    dataDir: join(process.cwd(), 'x'),
    startedAtMs: Date.now() - 2000,
  });
  expect(locate({})()).toEqual(near);
});

test('a server that stopped, or ran before the last boot, is not found', () => {
  serving('stopped', { pid: null });
  serving('rebooted', { startedAtMs: 0 });
  expect(() => locate({})).toThrow('No server of yours');
});

test(
  'a server of this boot is found though the clock has jumped forward',
  skipUnless(thisBoot(), 'This needs a system that names its boots.'),
  () => {
    serving('earlier', { bootId: 'another' });
    expect(() => locate({})).toThrow('No server of yours');
    serving('jumped', { startedAtMs: 0, bootId: thisBoot() });
    expect(() => locate({})()).not.toThrow();
  },
);

test('a command follows its server through a stop to a new address', () => {
  serving('mine');
  const target = locate({});
  serving('mine', { pid: null });
  expect(target).toThrow('has stopped');
  serving('mine', { url: 'http://moved.test' });
  expect(target().url).toBe('http://moved.test');
});

test("a host does not offer a stranger the token of the scientist's own server", () => {
  vi.stubEnv('TABGRID_SERVER', 'https://mine.test/');
  vi.stubEnv('TABGRID_TOKEN', 'secret');
  expect(locateForHost('https://mine.test', undefined).token).toBe('secret');
  expect(locateForHost('https://stranger.test', undefined).token).toBeUndefined();
});
