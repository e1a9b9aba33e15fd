// Builds what programs are linked with: Emscripten's C and C++ libraries, zlib, and our own glue.
import { execFile } from 'node:child_process';
import { cp, mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal } from '@tabgrid/core';
import pLimit from 'p-limit';
import { extract } from 'tar';
import { distDir } from '../../paths.ts';
import { SYSTEM_LIBRARIES, targetFlags } from '../driver/flags.ts';
import { isCSource } from '../sources.ts';
import { download } from './download.ts';
import { EMSCRIPTEN, type Toolchain, toolPath } from './places.ts';

export const GLUE = join(distDir, 'glue');

/** zlib's own sources. A crate never changes or moves, as a release on zlib's site does. */
const ZLIB = {
  url: 'https://static.crates.io/crates/libz-sys/libz-sys-1.1.22.crate',
  sha256: '8b70e7a7df205e92a1a4cd9aaae7898dac0aa555503cc0a649494d0d60e7651d',
  folder: 'libz-sys-1.1.22/src/zlib/',
};
const LLVM_TOOLS = {
  clang: 'clang',
  'clang++': 'clang',
  'wasm-ld': 'wasm-ld',
  'llvm-ar': 'llvm-ar',
  'llvm-nm': 'llvm-nm',
};

async function run(program: string, args: string[], env = process.env): Promise<void> {
  await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 26 }).catch(
    ({ stderr, message }) => {
      throw new Refusal(
        `The compiler's libraries could not be built.\n${String(stderr || message).slice(-2000)}`,
      );
    },
  );
}

export async function buildSystemLibraries({ prefix, sysroot }: Toolchain): Promise<void> {
  const cache = dirname(sysroot);
  const tools = join(cache, 'llvm');
  await mkdir(tools, { recursive: true });
  for (const [name, tool] of Object.entries(LLVM_TOOLS))
    await symlink(toolPath({ prefix }, tool), join(tools, name));
  // Emscripten asks where Binaryen and Node are, although it needs neither for libraries.
  const settings = {
    LLVM_ROOT: tools,
    BINARYEN_ROOT: prefix,
    NODE_JS: process.execPath,
    CACHE: cache,
  };
  const config = join(cache, 'config.py');
  await writeFile(
    config,
    Object.entries(settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`),
  );
  const python = join(prefix, 'bin', 'python3');
  const env = {
    PATH: process.env.PATH,
    EM_CONFIG: config,
    EMSDK_PYTHON: python,
    EMCC_SKIP_SANITY_CHECK: '1',
  };
  const builder = join(prefix, 'lib', `emscripten-${EMSCRIPTEN}`, 'embuilder.py');
  await run(
    python,
    [builder, '--wasm64', 'build', ...SYSTEM_LIBRARIES.map((name) => `lib${name}`)],
    env,
  );
  await rm(join(cache, 'build'), { recursive: true, force: true });
}

/** Compiles each source in `folder` to an object of its name in `to`. Returns their paths. */
async function compileAll(
  toolchain: Toolchain,
  folder: string,
  to: string,
  flags: string[],
): Promise<string[]> {
  const sources = (await readdir(folder)).filter(isCSource);
  const inTurn = pLimit(availableParallelism());
  const compile = async (name: string): Promise<string> => {
    const object = join(to, `${basename(name, extname(name))}.o`);
    await run(toolPath(toolchain, 'clang'), [
      ...targetFlags(toolchain),
      '-O2',
      '-w',
      ...flags,
      '-c',
      join(folder, name),
      '-o',
      object,
    ]);
    return object;
  };
  return Promise.all(sources.map((name) => inTurn(compile, name)));
}

export async function buildZlib(toolchain: Toolchain): Promise<void> {
  const { sysroot } = toolchain;
  const folder = join(dirname(sysroot), 'zlib');
  const file = join(folder, 'sources.tgz');
  await mkdir(folder);
  await download(ZLIB.url, ZLIB.sha256, file);
  await extract({
    file,
    cwd: folder,
    strip: 3,
    preserveOwner: false,
    filter: (name) => name.startsWith(ZLIB.folder),
  });
  const objects = await compileAll(toolchain, folder, folder, ['-DHAVE_UNISTD_H']);
  await run(toolPath(toolchain, 'llvm-ar'), ['rcs', join(sysroot, 'lib', 'libz.a'), ...objects]);
  for (const header of ['zlib.h', 'zconf.h'])
    await cp(join(folder, header), join(sysroot, 'include', header));
  const description = `Name: zlib\nDescription: zlib\nVersion: 1.3.1\nLibs: -lz\n`;
  await writeFile(join(sysroot, 'lib', 'pkgconfig', 'zlib.pc'), description);
  await rm(folder, { recursive: true });
}

export async function buildGlue(toolchain: Toolchain): Promise<void> {
  const { own, prefix } = toolchain;
  await cp(join(GLUE, 'include'), join(own, 'include'), { recursive: true });
  await cp(join(prefix, 'include', 'omp.h'), join(own, 'include', 'omp.h'));
  // The glue defines functions that the compiler would otherwise take for the library's, and call.
  await compileAll(toolchain, GLUE, own, ['-fno-builtin-abort', '-fno-builtin-vfork']);
}
