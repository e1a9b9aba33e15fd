import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Pinned at 1.5.0 in package.json, since 1.6.0 crashes Node 20 as it loads. */
const PACKAGE = 'fs-native-extensions';

interface Addon {
  tryLock(fd: number, offset: number, length: number, exclusive: boolean): void;
}

/**
 * On Alpine the package's own loader looks for a musl build, and there is none. The Linux build
 * calls only functions that musl has too, so it is loaded by its path.
 */
function loadAddon(): Addon {
  const require = createRequire(import.meta.url);
  const builds = join(dirname(require.resolve(PACKAGE)), 'prebuilds');
  return require(join(builds, `${process.platform}-${process.arch}`, `${PACKAGE}.node`));
}

/**
 * The kernel holds this lock, so it ends with the process however that dies. Resolves to the way to
 * release it, or to nothing if it is taken.
 */
export async function tryLockFile(path: string): Promise<(() => Promise<void>) | undefined> {
  // Windows refuses to lock a file that was opened only for appending.
  const file = await open(path, constants.O_RDWR | constants.O_CREAT);
  try {
    loadAddon().tryLock(file.fd, 0, 0, true);
    return () => file.close();
  } catch (error) {
    await file.close();
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
    throw error;
  }
}
