// Makes the toolchain ready on first use, in the user's cache. Each part is made once, whole or not at all.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { lock } from 'proper-lockfile';
import { cacheFolder } from '../../cache.ts';
import { distDir } from '../../paths.ts';
import { SYSTEM_LIBRARIES, targetFlags } from '../driver/flags.ts';
import { buildGlue, buildSystemLibraries, buildZlib, GLUE } from './libraries.ts';
import { installPackages, PACKAGE_HASHES, PACKAGES_MIB } from './packages.ts';
import { EMSCRIPTEN, type Toolchain } from './places.ts';
import { writeStandIns } from './stand-ins.ts';

/** Another build may be setting the toolchain up, which takes minutes. */
const WAITING = { stale: 60_000, retries: { retries: 3_600, factor: 1, minTimeout: 1_000 } };

function nameFor(kind: string, ...parts: (string | Uint8Array)[]): string {
  const hash = parts.reduce((all, part) => all.update(part), createHash('sha256'));
  return `${kind}-${hash.digest('hex').slice(0, 12)}`;
}

async function makeOnce(folder: string, make: () => Promise<void>): Promise<void> {
  const mark = join(folder, 'ready');
  if (existsSync(mark)) return;
  const release = await lock(folder, { ...WAITING, realpath: false });
  try {
    if (existsSync(mark)) return;
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder);
    await make();
    await writeFile(mark, '');
  } finally {
    await release();
  }
}

function givenPrefix(): string | undefined {
  const given = process.env.TABGRID_TOOLCHAIN;
  if (given && existsSync(join(given, 'lib', `emscripten-${EMSCRIPTEN}`))) return resolve(given);
  if (!given && process.platform === 'linux' && process.arch === 'x64') return undefined;
  const cause = given
    ? `TABGRID_TOOLCHAIN has no Emscripten ${EMSCRIPTEN}`
    : 'The compiler is fetched by itself only on Linux for x86-64';
  throw new Refusal(
    `${cause}. Make a conda environment with emscripten=${EMSCRIPTEN} and llvm-openmp from conda-forge, ` +
      'and set TABGRID_TOOLCHAIN to its folder. On Windows, use WSL.',
  );
}

/** `say` is told of each step that takes long. */
export async function readyToolchain(say: (text: string) => void): Promise<Toolchain> {
  const cache = cacheFolder();
  const given = givenPrefix();
  const prefix = given ?? resolve(cache, nameFor('compiler', PACKAGE_HASHES));
  const libraries = resolve(cache, nameFor('libraries', prefix, ...SYSTEM_LIBRARIES));
  const files = (await readdir(GLUE, { recursive: true }))
    .filter((name) => name.includes('.'))
    .sort();
  const sources = await Promise.all(files.map((name) => readFile(join(GLUE, name))));
  const places = { prefix, sysroot: join(libraries, 'sysroot') };
  const flags = targetFlags({ ...places, own: '' });
  const toolchain = {
    ...places,
    own: resolve(cache, nameFor('glue', process.execPath, distDir, ...flags, ...sources)),
  };

  await mkdir(cache, { recursive: true });
  if (!given) {
    await makeOnce(prefix, () => {
      say(
        `Fetching the C and C++ compiler (${PACKAGES_MIB} MiB) into ${cache}. This is done once.`,
      );
      return installPackages(prefix);
    });
  }
  await makeOnce(libraries, async () => {
    say("Building the compiler's libraries. This is done once, and takes a few minutes.");
    await buildSystemLibraries(toolchain);
    await buildZlib(toolchain);
  });
  await makeOnce(toolchain.own, async () => {
    await buildGlue(toolchain);
    await writeStandIns(toolchain);
  });
  return toolchain;
}
