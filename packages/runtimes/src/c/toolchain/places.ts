// Where the toolchain lies. The compiler's driver loads this for every file, so it stays light.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface Toolchain {
  /** A conda environment that holds Emscripten and LLVM. */
  prefix: string;
  /** Emscripten's headers, and its libraries as built for us. */
  sysroot: string;
  /** Our own headers and objects, zlib, and the programs that stand in for a machine's compilers. */
  own: string;
}

export const EMSCRIPTEN = '4.0.9';
export const LIBRARIES = 'lib/wasm64-emscripten';

/** conda names each of LLVM's programs with its version too, and one kind of package has only that name. */
export function toolPath({ prefix }: Pick<Toolchain, 'prefix'>, name: string): string {
  const folder = join(prefix, 'bin');
  const pattern = new RegExp(`^${name}(?:-\\d+)?$`);
  return join(folder, readdirSync(folder).find((each) => pattern.test(each)) ?? name);
}
