// The programs that a project's build finds on its PATH, in place of its machine's own.
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { quote } from 'shlex';
import { distDir } from '../../paths.ts';
import { type Toolchain, toolPath } from './places.ts';

export async function writeStandIns(toolchain: Toolchain): Promise<void> {
  const { own, sysroot } = toolchain;
  const driver = (language: string): string[] => [
    process.execPath,
    join(distDir, 'cc.js'),
    JSON.stringify(toolchain),
    language,
  ];
  const archiver = toolPath(toolchain, 'llvm-ar');
  const programs: [names: string[], command: string[]][] = [
    [['cc', 'gcc', 'clang'], driver('c')],
    [['c++', 'g++', 'clang++'], driver('c++')],
    [['ar', 'gcc-ar'], [archiver]],
    // The archiver has already written the index, and a module's names are wanted for messages.
    [['ranlib', 'gcc-ranlib', 'strip'], ['true']],
    [['nm'], [toolPath(toolchain, 'llvm-nm')]],
  ];
  await mkdir(join(own, 'bin'));
  for (const [names, command] of programs) {
    const script = `#!/bin/sh\nexec ${command.map(quote).join(' ')} "$@"\n`;
    for (const name of names) await writeFile(join(own, 'bin', name), script, { mode: 0o755 });
  }
  const settings = {
    CMAKE_FIND_ROOT_PATH: `${sysroot};${own}`,
    CMAKE_FIND_ROOT_PATH_MODE_PROGRAM: 'NEVER',
    CMAKE_FIND_ROOT_PATH_MODE_LIBRARY: 'ONLY',
    CMAKE_FIND_ROOT_PATH_MODE_INCLUDE: 'ONLY',
    CMAKE_FIND_ROOT_PATH_MODE_PACKAGE: 'ONLY',
    CMAKE_AR: join(own, 'bin', 'ar'),
    CMAKE_RANLIB: join(own, 'bin', 'ranlib'),
    CMAKE_STRIP: join(own, 'bin', 'strip'),
  };
  await writeFile(
    join(own, 'toolchain.cmake'),
    Object.entries(settings).map(([name, value]) => `set(${name} [[${value}]])\n`),
  );
}

/** With these, `make`, `cmake` and `./configure` use our compilers and find only our libraries. */
export function buildEnvironment({ own, sysroot }: Toolchain): NodeJS.ProcessEnv {
  const bin = join(own, 'bin');
  return {
    ...process.env,
    PATH: bin + delimiter + process.env.PATH,
    CC: 'cc',
    CXX: 'c++',
    AR: 'ar',
    RANLIB: 'ranlib',
    CMAKE_TOOLCHAIN_FILE: join(own, 'toolchain.cmake'),
    PKG_CONFIG_LIBDIR: join(sysroot, 'lib', 'pkgconfig'),
    PKG_CONFIG_PATH: undefined,
    CPATH: undefined,
    C_INCLUDE_PATH: undefined,
    CPLUS_INCLUDE_PATH: undefined,
  };
}
