// Turns a command line that was written for GCC on Linux into one for our compiler and our linker.
import { join } from 'node:path';
import { isCSource } from '../sources.ts';
import type { Toolchain } from '../toolchain/places.ts';

/** Emscripten's, in the order in which they are searched. */
export const SYSTEM_LIBRARIES = [
  'standalonewasm-memgrow',
  'c++-legacyexcept',
  'c++abi-legacyexcept',
  'unwind-legacyexcept',
  'stubs',
  'c',
  'dlmalloc',
  'compiler_rt-legacysjlj',
];

/** Addresses and `long` have 64 bits, as on Linux. The server cuts addresses to 32 when it rewrites the module. */
export function targetFlags({ sysroot, own }: Toolchain): string[] {
  return [
    ...['--no-default-config', '--target=wasm64-unknown-emscripten', `--sysroot=${sysroot}`],
    ...['-isystem', join(own, 'include'), '-Xclang', '-iwithsysroot/include/compat'],
    ...['-msimd128', '-D__SSE__', '-D__SSE2__', '-D__linux__', '-D__linux'],
    ...['-fwasm-exceptions', '-mllvm', '-wasm-enable-sjlj', '-mllvm', '-wasm-use-legacy-eh'],
    ...['-mllvm', '-combiner-global-alias-analysis=false', '-mllvm', '-disable-lsr'],
    '-fno-delete-null-pointer-checks',
  ];
}

/** What GCC only warns of. */
const LENIENCY = [
  ...[
    'implicit-function-declaration',
    'implicit-int',
    'int-conversion',
    'incompatible-function-pointer-types',
  ],
  ...['return-mismatch', 'register', 'c++11-narrowing', 'non-pod-varargs'],
].map((name) => `-Wno-error=${name}`);
const QUIET = [
  '-Wno-reserved-user-defined-literal',
  '-Wno-unknown-warning-option',
  '-Wno-ignored-optimization-argument',
  '-Qunused-arguments',
];

const TAKES_VALUE =
  /^-(?:[oIDULlxzuT]|include|imacros|isystem|iquote|idirafter|isysroot|M[FTQ]|X\w+|mllvm|arch|-param)$/;
/** Flags for another processor, for a debugger or for another linker. A warning of ours must not stop a build either. */
const DROPPED =
  /^-(?:m(?!llvm).*|g.*|pg?|s|static.*|rdynamic|pie|no-pie|pthreads?|pipe|Werror|pedantic-errors|Wa,.*|arch|isysroot|-param.*|-coverage|f(?:no-)?(?:lto.*|fat-lto-objects|use-.*|PI[CE]|pi[ce]|plt|common|exceptions|stack-.*|cf-protection.*|sanitize.*|profile.*|tls-model.*|permissive))$/;
const MACHINE_FOLDER = /^\/usr\/(?:local\/)?(?:include|lib(?:64)?)(?:\/\w+-linux-gnu)?\/?$/;
const VECTOR_LEVELS = ['SSE3', 'SSSE3', 'SSE4_1', 'SSE4_2'];

export interface Job {
  /** Whether it ends with linking, and makes a library in place of a program. */
  links: boolean;
  isShared: boolean;
  output?: string;
  /** For each compilation. */
  flags: string[];
  /** Sources, objects and libraries as `-lNAME`, in their order. */
  inputs: { path: string; language?: string; isSource: boolean }[];
  libraryFolders: string[];
  linkerFlags: string[];
}

function vectorMacros(args: readonly string[]): string[] {
  const levelOf = (arg: string): number => {
    if (/^-m(?:arch=(?!x86-64$)|avx|sse4$)/.test(arg)) return VECTOR_LEVELS.indexOf('SSE4_1');
    return VECTOR_LEVELS.indexOf(arg.slice(2).toUpperCase().replace('.', '_'));
  };
  const level = Math.max(-1, ...args.filter((arg) => arg.startsWith('-m')).map(levelOf));
  return VECTOR_LEVELS.slice(0, level + 1).map((name) => `-D__${name}__`);
}

export function readJob(args: readonly string[]): Job {
  const job: Job = {
    links: true,
    isShared: false,
    flags: [],
    inputs: [],
    libraryFolders: [],
    linkerFlags: [],
  };
  let language: string | undefined;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    const [flag = arg, joined] = /^(-[oILlx])(.+)$/s.exec(arg)?.slice(1) ?? [];
    const value = joined ?? (TAKES_VALUE.test(flag) ? (args[++at] ?? '') : undefined);
    if (arg === '-' || !arg.startsWith('-')) {
      job.inputs.push({
        path: arg,
        language,
        isSource: language !== undefined || isCSource(arg) || /\.(?:i|ii|h|hpp|[sS])$/.test(arg),
      });
    } else if (flag === '-o') job.output = value;
    else if (flag === '-x') language = value === 'none' ? undefined : value;
    else if (flag === '-l') job.inputs.push({ path: `-l${value}`, isSource: false });
    else if (DROPPED.test(flag) || MACHINE_FOLDER.test(value ?? '')) continue;
    else if (flag === '-L') job.libraryFolders.push(value ?? '');
    else if (flag === '-shared' || flag === '-r') job.isShared = true;
    else if (flag.startsWith('-Wl,') || flag === '-Xlinker' || flag === '-z')
      job.linkerFlags.push(value ?? flag);
    else {
      job.links &&= !/^-(?:[cES]|MM?|fsyntax-only)$/.test(flag);
      job.flags.push(
        flag.replace(/^-fopenmp=.*/, '-fopenmp'),
        ...(value === undefined ? [] : [value]),
      );
    }
  }
  job.flags.unshift('-O2', ...vectorMacros(args));
  job.flags.push(...LENIENCY, ...QUIET);
  return job;
}
