// Where a server gets packages. Hosts get them only from the server.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Refusal } from '@tabgrid/core';

const PUBLIC = {
  pypi: 'https://pypi.org/simple/',
  /** Its version is that of the installed Pyodide. */
  pyodide: 'https://cdn.jsdelivr.net/pyodide/v314.0.8/full/',
  r: 'https://repo.r-wasm.org/',
  /** For webR itself. */
  npm: 'https://registry.npmjs.org/',
};

export type SourceKind = keyof typeof PUBLIC;
/** Each is the URL of a site or of a folder, with a slash at its end. One that is off is absent. */
export type PackageSources = Partial<Record<SourceKind, string>>;

const KINDS = Object.keys(PUBLIC) as SourceKind[];
const OF_ONE_KIND = new RegExp(`^(${KINDS.join('|')})=(.*)$`, 's');

function urlOf(place: string): string | undefined {
  if (place === 'off') return undefined;
  if (/^https?:\/\//i.test(place) && URL.canParse(place)) return place.replace(/\/*$/, '/');
  if (statSync(place, { throwIfNoEntry: false })?.isDirectory())
    return `${pathToFileURL(resolve(place)).href}/`;
  throw new Refusal(`--packages takes a folder, a URL or off, and ${place} is none of those.`);
}

/** Each setting is `PLACE` or `KIND=PLACE`. A later one wins. */
export function packageSourcesOf(settings: readonly string[] = []): PackageSources {
  const sources: PackageSources = { ...PUBLIC };
  for (const setting of settings) {
    const [, kind, place = setting] = OF_ONE_KIND.exec(setting) ?? [];
    const url = urlOf(place);
    for (const each of kind ? [kind as SourceKind] : KINDS) {
      // One mirror is a Python index, with the other kinds in folders below it.
      const isBelow = !kind && each !== 'pypi' && url?.startsWith('http');
      sources[each] = isBelow ? `${url}${each}/` : url;
    }
  }
  return sources;
}

export function isFolder(source: string): boolean {
  return source.startsWith('file:');
}
