// webR is large and under the GPL, so it is fetched on first use. Hosts get the parts that R runs on.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Refusal } from '@tabgrid/core';
import { createTar, parseTar } from 'nanotar';
import { download, keep, recall, shown, Unreachable } from '../../packages/download.ts';
import { isFolder, type PackageSources } from '../../packages/sources.ts';
import type { SourceFile } from '../../runtime.ts';

const VERSION = '0.6.1';
const SHA256 = 'f9b59c8e179f2348110d74c6422f672912ada2df27ce32a902bfb4f3610de89b';
/** The first two parts of its R's version, by which packages are built. */
export const R_VERSION = '4.6';

const DIST = 'package/dist/';
/** Manuals, translations and the data of packages that are not installed. */
const UNUSED =
  /^(usr\/share\/(gdal|proj|udunits)|etc\/ssl)|\/(doc|help|html|demo|tcltk|translations)\.js\.metadata$/;
const FOR_PICTURES = /^(usr\/share\/fonts|etc\/fonts|var\/cache)\/|\/cairo\.so$/;

type Entry = { name: string; data: Uint8Array };

async function fetchWebr({ npm }: PackageSources): Promise<Buffer> {
  const file = `webr-${VERSION}.tgz`;
  const url = npm && (isFolder(npm) ? npm + file : `${npm}webr/-/${file}`);
  let why = url ? `${shown(url)} does not exist` : 'this server fetches no packages';
  try {
    const bytes = url && (await download(url, { algorithm: 'sha256', hex: SHA256 }));
    if (bytes) return bytes;
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    why = error.message;
  }
  throw new Refusal(
    `R is fetched on first use, but ${why}. Put what \`npm pack webr@${VERSION}\` writes in a folder, ` +
      'and start the server with --packages npm=FOLDER.',
  );
}

/** webR keeps a folder as one compressed file, beside a list of its parts. */
async function filesOfImage(name: string, all: Map<string, Uint8Array>): Promise<Entry[]> {
  const folder = name.replace(/\.js\.metadata$/, '');
  const { files } = JSON.parse(new TextDecoder().decode(all.get(name)));
  const data = await promisify(gunzip)(all.get(`${folder}.data.gz`) as Uint8Array);
  return files.map(
    ({ filename, start, end }: { filename: string; start: number; end: number }) => ({
      name: folder + filename,
      data: data.subarray(start, end),
    }),
  );
}

async function partsOf(archive: Buffer): Promise<Uint8Array[]> {
  const items = parseTar(await promisify(gunzip)(archive), {
    filter: ({ name }) => /^package\/dist\/(vfs\/|R\.(js|wasm)$|libR\w+\.so$)/.test(name),
  });
  const all = new Map(
    items.map(({ name, data = new Uint8Array() }) => [
      name.slice(DIST.length).replace('vfs/', ''),
      data,
    ]),
  );
  const entries: Entry[] = [];
  for (const [name, data] of all) {
    if (UNUSED.test(name) || name.endsWith('.data.gz') || name === 'R.js') continue;
    entries.push(
      ...(name.endsWith('.js.metadata') ? await filesOfImage(name, all) : [{ name, data }]),
    );
  }
  const pack = (forPictures: boolean): Promise<Buffer> => {
    const some = entries.filter(({ name }) => FOR_PICTURES.test(name) === forPictures);
    return promisify(gzip)(createTar(some, { attrs: { mtime: 0 } }));
  };
  return [all.get('R.js') as Uint8Array, await pack(false), await pack(true)];
}

/** `pictures` adds what R draws PNG and SVG files with. */
export async function webrAssets(
  sources: PackageSources,
  pictures: boolean,
): Promise<SourceFile[]> {
  const names = ['R.js', `webR_${VERSION}.tgz`, 'pictures.tgz'];
  const keyOf = (name: string): string => `${SHA256} ${UNUSED} ${FOR_PICTURES} ${name}`;
  let parts: (Uint8Array | undefined)[] = await Promise.all(
    names.map((name) => recall(keyOf(name))),
  );
  if (parts.includes(undefined)) {
    parts = await partsOf(await fetchWebr(sources));
    await Promise.all(names.map((name, at) => keep(keyOf(name), parts[at] as Uint8Array)));
  }
  return names
    .slice(0, pictures ? 3 : 2)
    .map((name, at) => ({ name, read: async () => parts[at] as Uint8Array }));
}
