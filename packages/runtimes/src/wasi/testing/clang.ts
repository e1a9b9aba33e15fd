import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const WASI = ['--target=wasm32-wasi', '-O2'];
/** Clang runs any wasm-opt that it finds, and npm puts Binaryen's slow one on the path. */
const PATH = process.env.PATH?.split(delimiter).filter((dir) => !dir.includes('node_modules'));
export const clangEnv = { ...process.env, PATH: PATH?.join(delimiter) };

export const NO_CLANG =
  'Building WASI programs needs clang, lld, wasi-libc and libclang-rt-dev-wasm32.';
export const hasClang =
  spawnSync('clang', [...WASI, '-xc', '-', '-o', '-'], { env: clangEnv, input: 'int main() {}' })
    .status === 0;

export const programPath = (name: string) => fileURLToPath(new URL(`${name}.c`, import.meta.url));

function inFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-clang-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function buildWasm(path: string, ...flags: string[]) {
  return inFolder((cwd) => {
    execFileSync('clang', [...WASI, ...flags, path, '-o', 'app.wasm'], { cwd, env: clangEnv });
    return readFileSync(join(cwd, 'app.wasm'));
  });
}

/** Returns the program's path. WebAssembly never fuses a multiply with an add, so nor does this. */
export function buildNative(path: string, folder: string) {
  const program = join(folder, 'native');
  execFileSync('clang', ['-O2', '-ffp-contract=off', path, '-lm', '-o', program]);
  return program;
}

/** What the native build prints, run beside data.txt and an empty out/. */
export function runNative(path: string, args: string[], data: string) {
  return inFolder((cwd) => {
    writeFileSync(join(cwd, 'data.txt'), data);
    mkdirSync(join(cwd, 'out'));
    const stdout = execFileSync(buildNative(path, cwd), args, { cwd, encoding: 'utf8' });
    return { stdout, trail: readFileSync(join(cwd, 'out/trail.txt'), 'utf8') };
  });
}
