import { createHash } from 'node:crypto';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** A folder among the user's own state, for what must outlast a command and stay private. */
export function stateFolder(kind: 'servers' | 'profiles'): string {
  // env-paths files the XDG state folder under `log`, which on macOS may be swept.
  const paths = envPaths('tabgrid', { suffix: '' });
  const base = process.platform === 'linux' ? paths.log : paths.data;
  return join(process.env.TABGRID_STATE_DIR || base, kind);
}

/** A file name that stands for a path or an address. */
export function nameFor(key: string): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 16);
}
