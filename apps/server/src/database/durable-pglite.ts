// PGlite as shipped never calls fsync, so a power cut could lose acknowledged results.
import { existsSync, fsyncSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushToDisk } from '../files/flush.ts';

interface EmscriptenStream {
  nfd?: number;
}

class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as { NODEFS: { stream_ops: Record<string, unknown> } };
      NODEFS.stream_ops.fsync = ({ nfd }: EmscriptenStream): number => {
        if (nfd !== undefined) fsyncSync(nfd);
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

export async function openDurably(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  // A short log keeps recovery after a crash to seconds.
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'max_wal_size=128MB'];
  return PGlite.create({
    fs: new SyncingFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
  });
}
