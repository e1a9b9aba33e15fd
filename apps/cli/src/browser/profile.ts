import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { nameFor, stateFolder } from '@tabgrid/client/connection';
import { tryLockFile } from '@tabgrid/server/platform/database/file-lock.ts';

interface Profile {
  path: string;
  release(): Promise<void>;
}

/**
 * The first of a server's browser profiles that no other `tabgrid host` holds. A profile keeps the
 * host's identity, checkpoints and unsent results from one run to the next. A pool has profiles
 * of its own, so that a later run without `--pool` is not paid.
 */
export function claimProfile(url: string, pool?: string): Promise<Profile> {
  return claimSlot(join(stateFolder('profiles'), `${nameFor(url)}${pool ? `.${pool}` : ''}`));
}

/** The first folder of `stem-1`, `stem-2` and so on that no other process holds. */
export async function claimSlot(stem: string): Promise<Profile> {
  for (let slot = 1; ; slot++) {
    const path = `${stem}-${slot}`;
    await mkdir(path, { recursive: true, mode: 0o700 });
    const release = await tryLockFile(`${path}.lock`);
    if (release) return { path, release };
  }
}
