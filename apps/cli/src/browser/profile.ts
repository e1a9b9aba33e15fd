import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { nameFor, stateFolder } from '@tabgrid/client/connection';
import { tryLockFile } from '@tabgrid/server/platform/database/file-lock.ts';

/**
 * The first of a server's browser profiles that no other `tabgrid host` holds. A profile keeps the
 * host's identity, checkpoints and unsent results from one run to the next. A pool has profiles
 * of its own, so that a later run without `--pool` is not paid.
 */
export async function claimProfile(
  url: string,
  pool?: string,
): Promise<{ path: string; release(): Promise<void> }> {
  for (let slot = 1; ; slot++) {
    const path = join(stateFolder('profiles'), `${nameFor(url)}${pool ? `.${pool}` : ''}-${slot}`);
    await mkdir(path, { recursive: true, mode: 0o700 });
    const release = await tryLockFile(`${path}.lock`);
    if (release) return { path, release };
  }
}
