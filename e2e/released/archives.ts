// A fixture's tar archives are kept compressed, with zeros in place of Pyodide's 13 MB of files.
// Reading one puts those files back, which gives the very bytes that the release wrote.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { repository } from '../testing/command.ts';

interface Gap {
  name: string;
  hash: string;
  offset: number;
}

const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];
/** The packages in which a release's Pyodide is looked for. */
const PYODIDE_PACKAGES = ['pyodide'];

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Writes `path`.br and `path`.gaps.json. `checkout` is the release's, and has its Pyodide. */
export function writeArchive(path: string, tar: Buffer, checkout: string) {
  const gaps = PYODIDE_FILES.map((name): Gap => {
    const bytes = readFileSync(join(checkout, 'node_modules/pyodide', name));
    const offset = tar.indexOf(bytes);
    if (offset < 0) throw new Error(`${path} does not hold Pyodide's ${name}.`);
    tar.fill(0, offset, offset + bytes.length);
    return { name, hash: sha256(bytes), offset };
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(`${path}.br`, brotliCompressSync(tar, { params }));
  writeFileSync(`${path}.gaps.json`, `${JSON.stringify(gaps, null, 2)}\n`);
}

function installed({ name, hash }: Gap) {
  const bytes = PYODIDE_PACKAGES.map((each) => join(repository, 'node_modules', each, name))
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path))
    .find((each) => sha256(each) === hash);
  if (bytes) return bytes;
  throw new Error(
    `No installed Pyodide has the ${name} that the fixture needs (SHA-256 ${hash}). ` +
      "If Pyodide was upgraded, install the release's version as a dev dependency under an alias, " +
      'and add the alias to PYODIDE_PACKAGES in e2e/released/archives.ts.',
  );
}

export function readArchive(path: string) {
  const tar = brotliDecompressSync(readFileSync(`${path}.br`));
  const gaps: Gap[] = JSON.parse(readFileSync(`${path}.gaps.json`, 'utf8'));
  for (const gap of gaps) tar.set(installed(gap), gap.offset);
  return tar;
}
