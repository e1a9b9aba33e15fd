// Stands in for `cc` and `c++`. Its first two arguments are the toolchain's places and the language.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { split } from 'shlex';
import { CPP_SOURCE } from '../sources.ts';
import { type Toolchain, toolPath } from '../toolchain/places.ts';
import { type Job, readJob, targetFlags } from './flags.ts';
import { link } from './link.ts';
import { lowered } from './lower.ts';
import { mendsFor } from './mend.ts';

const [places = '', language, ...given] = process.argv.slice(2);
const toolchain: Toolchain = JSON.parse(places);
const scratch = mkdtempSync(join(tmpdir(), 'tabgrid-cc-'));

/** Returns clang's exit status. If it fails on something that can be mended, it is run again. */
function clang(args: string[], mended = new Set<string>()): number {
  const mode = language === 'c++' ? ['--driver-mode=g++', '-D_GNU_SOURCE'] : [];
  const { status, stderr } = spawnSync(
    toolPath(toolchain, 'clang'),
    [...mode, ...targetFlags(toolchain), ...args],
    {
      stdio: ['inherit', 'inherit', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const mends = [...mendsFor(status === 0 ? '' : (stderr ?? ''))].filter(
    ([file]) => !mended.has(file) && file !== '<stdin>',
  );
  if (mends.length === 0) {
    process.stderr.write(stderr ?? '');
    return status ?? 1;
  }
  const remaps = mends.flatMap(([file, mend]) => {
    const copy = join(scratch, `mended-${mended.add(file).size}`);
    writeFileSync(copy, mend(readFileSync(file, 'latin1')), 'latin1');
    return ['-Xclang', '-remap-file', '-Xclang', `${file};${copy}`];
  });
  return clang([...args, ...remaps], mended);
}

function argsFor({ path, language: named }: Job['inputs'][number]): string[] {
  return named ? ['-x', named, path, '-x', 'none'] : [path];
}

function compile(flags: string[], source: Job['inputs'][number], object: string): number {
  const args = [...flags, '-c', ...argsFor(source), '-o', object];
  if (
    object === '/dev/null' ||
    /(?:\.(?:h|hpp|[sS])|-header)$/.test(source.language ?? source.path)
  )
    return clang(args);
  // The code first goes where the object will, since a list of dependencies takes its name from there.
  const status = clang([...args, '-emit-llvm']);
  if (status !== 0) return status;
  const bitcode = join(scratch, 'code.bc');
  copyFileSync(object, bitcode);
  rmSync(object);
  const code = lowered(toolchain, bitcode, join(scratch, 'code.ll'));
  return clang([
    '-O2',
    '-Qunused-arguments',
    '-Xclang',
    '-disable-llvm-passes',
    '-c',
    code,
    '-o',
    object,
  ]);
}

function run(job: Job): number {
  const { flags, inputs, output, links } = job;
  const sources = inputs.filter(({ isSource }) => isSource);
  const makesObjects =
    links || (flags.includes('-c') && !flags.some((flag) => /^-(?:[ES]|MM?)$/.test(flag)));
  if (!makesObjects || inputs.length === 0)
    return clang([...flags, ...sources.flatMap(argsFor), ...(output ? ['-o', output] : [])]);
  const objects: string[] = [];
  for (const [at, input] of inputs.entries()) {
    const object = links ? join(scratch, `${at}.o`) : (output ?? `${parse(input.path).name}.o`);
    const status = input.isSource ? compile(flags, input, object) : 0;
    if (status !== 0) return status;
    objects.push(input.isSource ? object : input.path);
  }
  return links
    ? link(
        toolchain,
        job,
        objects,
        language === 'c++' || sources.some(({ path }) => CPP_SOURCE.test(path)),
      )
    : 0;
}

try {
  process.exitCode = run(
    readJob(
      given.flatMap((arg) => (arg[0] === '@' ? split(readFileSync(arg.slice(1), 'utf8')) : arg)),
    ),
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
