import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Builds a commit of this repository in a folder of its own. `use` is given its `tabgrid` command. */
export async function withRelease<T>(
  commit: string,
  use: (program: string[]) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-release-'));
  try {
    execSync('tar -x', {
      cwd: folder,
      input: execSync(`git archive ${commit}`, { maxBuffer: 2 ** 30 }),
    });
    execSync('node scripts/bootstrap.js', { cwd: folder, stdio: 'ignore' });
    return await use([process.execPath, join(folder, 'bin', 'tabgrid.js')]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
