// R packages, as built for WebAssembly: from a repository laid out as CRAN is, or from a folder.
import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '@tabgrid/core';
import { parseTar } from 'nanotar';
import { type Digest, download, listing, shown, Unreachable } from '../../packages/download.ts';
import { R_PACKAGE } from '../../packages/names.ts';
import { isFolder } from '../../packages/sources.ts';
import type { SourceFile } from '../../runtime.ts';
import { R_VERSION } from './webr.ts';

const BASE = new Set([
  ...['R', 'base', 'compiler', 'datasets', 'graphics', 'grDevices', 'grid', 'methods'],
  ...['parallel', 'splines', 'stats', 'stats4', 'tcltk', 'tools', 'utils', 'webr'],
]);
const MOST_UNPACKED_BYTES = 512 * 2 ** 20;
const BY_HAND =
  'Give its NAME_VERSION.tgz for webR with --file, or start the server with --packages and a mirror or a folder.';

export interface Package {
  file: string;
  project: string;
  version: string;
  bytes: Uint8Array;
  requires: string[];
}

export interface Wanted {
  name: string;
  isCertain: boolean;
  by: string;
}

/** The records of a DESCRIPTION or PACKAGES file. */
function recordsIn(text: string): Record<string, string | undefined>[] {
  const paragraphs = text
    .replace(/\r/g, '')
    .replace(/\n[ \t]+/g, ' ')
    .split(/\n{2,}/);
  return paragraphs.map((each) =>
    Object.fromEntries([...each.matchAll(/^([\w/@]+): *(.*)$/gm)].map((field) => field.slice(1))),
  );
}

/** Nothing if the archive is no installed package, since a data file may be named like one. */
async function packageIn(file: string, bytes: Uint8Array): Promise<Package | undefined> {
  const [, project = '', version = ''] = R_PACKAGE.exec(file) ?? [];
  const tar = await promisify(gunzip)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).catch(
    () => {},
  );
  const [description] = tar
    ? parseTar(tar, { filter: ({ name }) => name === `${project}/DESCRIPTION` })
    : [];
  const [{ Built, Depends = '', Imports = '' } = {}] = recordsIn(description?.text ?? '');
  if (!Built) return undefined;
  const requires = `${Depends},${Imports}`
    .split(',')
    .flatMap((each) => each.match(/[\w.]+/)?.[0] ?? []);
  return { file, project, version, bytes, requires };
}

export async function givenPackages(files: readonly SourceFile[]): Promise<Package[]> {
  const named = files.filter(({ name }) => R_PACKAGE.test(name));
  const found = await Promise.all(
    named.map(async ({ name, read }) => packageIn(name, await read())),
  );
  return found.filter((each) => each !== undefined);
}

type Index = Map<string, { url: string; file: string; digest?: Digest }>;

async function indexAt(source: string): Promise<Index> {
  if (isFolder(source)) {
    const files = await readdir(fileURLToPath(source));
    files.sort(new Intl.Collator('en', { numeric: true }).compare);
    return new Map(
      files.map((file) => [R_PACKAGE.exec(file)?.[1] ?? '', { file, url: source + file }]),
    );
  }
  const folder = `${source}bin/emscripten/contrib/${R_VERSION}/`;
  const records = recordsIn((await listing(`${folder}PACKAGES`)) ?? '');
  return new Map(
    records.map(({ Package = '', Version, MD5sum: hex }) => {
      const file = `${Package}_${Version}.tgz`;
      return [
        Package,
        { file, url: folder + file, digest: hex ? { algorithm: 'md5', hex } : undefined },
      ];
    }),
  );
}

export async function fetchPackages(
  wanted: readonly Wanted[],
  given: readonly Package[],
  source: string | undefined,
): Promise<{ fetched: Package[]; notes: string[] }> {
  let index: Promise<Index> | undefined;
  async function find(name: string, by: string): Promise<Package> {
    const refuse = (why: string): never => {
      throw new Refusal(`${by} needs ${name}, but ${why}. ${BY_HAND}`);
    };
    if (!source) return refuse('this server fetches no packages');
    try {
      index ??= indexAt(source);
      const entry = (await index).get(name);
      const bytes = entry && (await download(entry.url, entry.digest));
      const found = entry && bytes && (await packageIn(entry.file, bytes));
      return found || refuse(`${shown(source)} has no build of it for R ${R_VERSION} in a browser`);
    } catch (error) {
      if (error instanceof Unreachable) refuse(error.message);
      throw error;
    }
  }
  async function addTo(chosen: Map<string, Package>, name: string, by: string): Promise<void> {
    if (BASE.has(name) || chosen.has(name)) return;
    const found = given.find(({ project }) => project === name) ?? (await find(name, by));
    chosen.set(name, found);
    for (const each of found.requires) await addTo(chosen, each, name);
  }

  let chosen = new Map<string, Package>();
  const notes = new Map<string, string>();
  for (const { name, isCertain, by } of wanted) {
    const more = new Map(chosen);
    try {
      await addTo(more, name, by);
      chosen = more;
    } catch (error) {
      if (isCertain || !(error instanceof Refusal)) throw error;
      notes.set(name, `A task that loads ${name} will fail: ${error.message}`);
    }
  }
  return {
    fetched: [...chosen.values()].filter((each) => !given.includes(each)),
    notes: [...notes.values()],
  };
}
