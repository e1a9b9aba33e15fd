import { constants, mkdtempSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tryLockFile } from './file-lock.ts';

vi.mock('node:fs/promises', { spy: true });

test('a lock has one holder at a time, who opens its file as Windows requires', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-lock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'lock');
  const release = await tryLockFile(path);
  expect(await tryLockFile(path)).toBeUndefined();
  await release?.();
  const again = await tryLockFile(path);
  expect(again).toBeDefined();
  await again?.();
  // LockFileEx needs a handle with the right to read, or to write anywhere in the file.
  expect(Number(vi.mocked(open).mock.lastCall?.[1]) & constants.O_RDWR).toBe(constants.O_RDWR);
});
