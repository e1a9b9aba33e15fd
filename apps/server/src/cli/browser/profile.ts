import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { nameFor, stateFolder } from '../state-folder.ts';

/**
 * The first of a server's browser profiles that no other `tabgrid host` holds. A profile keeps the
 * host's identity, checkpoints and unsent results from one run to the next.
 */
export async function claimProfile(
  url: string,
): Promise<{ path: string; release(): Promise<void> }> {
  for (let slot = 1; ; slot++) {
    const path = join(stateFolder('profiles'), `${nameFor(url)}-${slot}`);
    await mkdir(path, { recursive: true, mode: 0o700 });
    try {
      // A laptop's sleep makes the lock look stale. Chromium's own lock still guards the profile.
      const unlock = await lock(path, { onCompromised: () => {} });
      return { path, release: () => unlock().catch(() => {}) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
}
