// PGlite as shipped never calls fsync, so a power cut could lose acknowledged results.
import { existsSync, fstatSync, fsyncSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushToDisk } from '../files/flush.ts';

interface EmscriptenStream {
  path: string;
  nfd?: number;
}

export interface Listeners {
  /** Called with the path of each file that has reached the disk. */
  flushed?(path: string): void;
  /** Called with each line of Postgres's own log. */
  logged?(line: string): void;
}

/** Windows refuses to flush a folder, and so do some network file systems. */
const CANNOT_FLUSH_FOLDER = ['EPERM', 'EISDIR', 'EINVAL', 'EBADF'];

function flush(fd: number): void {
  try {
    fsyncSync(fd);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!CANNOT_FLUSH_FOLDER.includes(code) || !fstatSync(fd).isDirectory()) throw error;
  }
}

class SyncingFS extends NodeFS {
  readonly #flushed: Listeners['flushed'];

  constructor(folder: string, flushed: Listeners['flushed']) {
    super(folder);
    this.#flushed = flushed;
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as { NODEFS: { stream_ops: Record<string, unknown> } };
      NODEFS.stream_ops.fsync = ({ path, nfd }: EmscriptenStream): number => {
        if (nfd !== undefined) flush(nfd);
        this.#flushed?.(path);
        return 0;
      };
    };
    return {
      emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] },
    };
  }
}

/** Made aside and renamed, so that a first start which is cut short leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const path of await readdir(draft, { recursive: true }))
    await flushToDisk(join(draft, path));
  await rename(draft, folder);
  await flushToDisk(dirname(folder));
}

export async function openDurably(folder: string, listeners: Listeners = {}): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  // A checkpoint keeps at most `max_wal_size` of the log's old files for reuse.
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'max_wal_size=128MB'];
  return PGlite.create({
    fs: new SyncingFS(folder, listeners.flushed),
    onStderr: (line) => {
      listeners.logged?.(line);
      return false;
    },
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
  });
}
