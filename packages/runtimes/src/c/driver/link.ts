import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LIBRARIES, type Toolchain, toolPath } from '../toolchain/places.ts';
import { type Job, SYSTEM_LIBRARIES } from './flags.ts';
import { LINKED_LIST, runnable } from './program-file.ts';

const STACK_BYTES = 8 * 2 ** 20;
/** The server keeps the stack's far end out of use, to catch NULL. */
const GUARD_BYTES = 2 ** 17;
const GLUE = [
  'process',
  'descriptors',
  'paths',
  'mappings',
  'threads',
  'glibc',
  'linux',
  'openmp',
  'x86',
  'refused',
];
/** On Linux these are libraries of their own. Here the C and C++ libraries and the glue hold them. */
const BUILT_IN =
  /^-l(?:[cm]|pthread|rt|dl|util|atomic|g?omp|gcc(?:_s|_eh)?|stdc\+\+(?:fs)?|c\+\+(?:abi)?|supc\+\+)$/;

/** A machine's own library that a build names by its path is ours of that name. */
function pathsOf(input: string, folders: string[]): string[] {
  const name = input.replace(/^\/(?:usr\/)?lib.*\/lib([^/]+?)\.(?:a|so[.\d]*)$/, '-l$1');
  if (!name.startsWith('-l')) return [name];
  if (BUILT_IN.test(name)) return [];
  const files =
    name[2] === ':'
      ? [name.slice(3)]
      : ['a', 'so'].map((ending) => `lib${name.slice(2)}.${ending}`);
  return [
    folders.flatMap((folder) => files.map((file) => join(folder, file))).find(existsSync) ?? name,
  ];
}

/** Returns the linker's exit status. `inputs` are the job's, with each source compiled. */
export function link(toolchain: Toolchain, job: Job, inputs: string[], isCpp: boolean): number {
  const { own, sysroot } = toolchain;
  const { output = 'a.out', isShared, linkerFlags } = job;
  const paths = inputs.flatMap((input) =>
    pathsOf(input, [...job.libraryFolders, join(sysroot, 'lib')]),
  );
  const stackBytes = Number(/stack-size=(\w+)/.exec(linkerFlags.join())?.[1] ?? 0);
  const glue = (names: string[]): string[] => names.map((name) => join(own, `${name}.o`));
  const forProgram = (more: string[]): string[] => [
    ...glue([...GLUE, ...(isCpp ? ['uncaught'] : []), ...more]),
    ...SYSTEM_LIBRARIES.map((name) => join(sysroot, LIBRARIES, `lib${name}.a`)),
    ...[
      '--stack-first',
      '-z',
      `stack-size=${Math.ceil(Math.max(stackBytes, STACK_BYTES) / 16) * 16 + GUARD_BYTES}`,
    ],
    ...['--wrap=getopt', '--strip-debug'],
  ];
  // The first definition wins: the program's over the glue's, and the glue's over the library's.
  const run = (more: string[], kept: string[] = []): ReturnType<typeof spawnSync> => {
    const args = ['-mwasm64', '--allow-multiple-definition', '-o', output, ...paths, ...kept];
    return spawnSync(
      toolPath(toolchain, 'wasm-ld'),
      [...args, ...(isShared ? ['--relocatable'] : forProgram(more))],
      { encoding: 'utf8' },
    );
  };
  let ended = run([]);
  const lacksMain = /undefined symbol: (?:main|__main_argc_argv)$/m.test(String(ended.stderr));
  // A function that is only called by another type would be dropped, and the server could not mend the call.
  const mismatched = String(ended.stderr).matchAll(/signature mismatch: (\w+)$/gm);
  const kept = isShared ? [] : [...mismatched].map(([, name]) => `--export-if-defined=${name}`);
  if (lacksMain || kept.length > 0) ended = run(lacksMain ? ['three-arguments'] : [], kept);
  process.stderr.write(ended.stderr ?? '');
  if (ended.status !== 0 || isShared || output === '/dev/null') return ended.status ?? 1;
  if (!basename(output).endsWith('.wasm')) {
    const module = readFileSync(output);
    rmSync(output);
    writeFileSync(output, runnable(module), { mode: 0o755 });
  }
  const list = process.env[LINKED_LIST];
  if (list) appendFileSync(list, `${resolve(output)}\n`);
  return 0;
}
