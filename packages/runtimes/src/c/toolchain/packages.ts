// Emscripten and LLVM, as conda-forge builds them. Each package is pinned by its hash.
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Decompress } from 'fzstd';
import pLimit from 'p-limit';
import { extract } from 'tar';
import { openPromise } from 'yauzl';
import { download } from './download.ts';
import packages from './packages.json' with { type: 'json' };

const CHANNEL = 'https://conda.anaconda.org/conda-forge';
/** Most of the packages' bytes are for JavaScript's sake, or are programs that no build calls. */
const UNUSED =
  /^(?:share\/(?:man|doc)|lib\/emscripten-[^/]+\/(?:node_modules|test|site|docs)|lib\/python[^/]+\/test)\//;

export const PACKAGES_MIB = Math.round(
  packages.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) / 2 ** 20,
);
export const PACKAGE_HASHES = packages.map(({ sha256 }) => sha256).join();

async function* inflated(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Decompress((chunk) => ready.push(Buffer.from(chunk)));
  for await (const chunk of chunks) {
    stream.push(chunk);
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(), true);
  yield* ready;
}

/** A package is a zip, whose files are in one compressed tar. */
async function unpack(path: string, prefix: string): Promise<void> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.startsWith('pkg-')) continue;
      const input = inflated(await zip.openReadStreamPromise(entry));
      // Libraries are chains of links, which are followed only with `preservePaths`.
      await extract({
        input,
        cwd: prefix,
        strict: true,
        preservePaths: true,
        preserveOwner: false,
        filter: (name) => !UNUSED.test(name),
      });
    }
  } finally {
    zip.close();
  }
}

export async function installPackages(prefix: string): Promise<void> {
  await mkdir(prefix, { recursive: true });
  const [fetching, unpacking] = [pLimit(4), pLimit(1)];
  const install = async ({ path, sha256 }: (typeof packages)[number]): Promise<void> => {
    const file = join(prefix, `${sha256}.conda`);
    await fetching(download, `${CHANNEL}/${path}`, sha256, file);
    await unpacking(unpack, file, prefix);
    await rm(file);
  };
  await Promise.all(packages.map(install)).finally(() => fetching.clearQueue());
}
