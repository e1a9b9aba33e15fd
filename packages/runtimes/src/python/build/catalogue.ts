// Finds the best build of a project that hosts can run: Pyodide's own, and else PyPI's.
import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { compare, explain, valid } from '@renovatebot/pep440';
import { Refusal } from '@tabgrid/core';
import { parse as parseHtml } from 'node-html-parser';
import { download, listing, shown, Unreachable } from '../../packages/download.ts';
import { isFolder, type PackageSources } from '../../packages/sources.ts';
import type { Distribution } from './pyodide.ts';
import { allows, type Requirement } from './requirements.ts';
import { type Contents, contentsOf, type WheelName, wheelNamed } from './wheels.ts';

/** The builds that our tests run. They come before any other, unless an app asks for another. */
export const TESTED: Record<string, string> = { numpy: '2.6.0' };
const ACCEPT = 'application/vnd.pypi.simple.v1+json, text/html;q=0.5';
const SHOWN_VERSIONS = 5;

export interface Package extends Contents {
  file: string;
  project: string;
  version: string;
  bytes: Uint8Array;
  /** Pyodide's name for it, when it is a shared library and not a wheel. */
  library?: string;
}

/** A file of PEP 691's list. */
interface Listed {
  filename: string;
  url: string;
  hashes?: { sha256?: string };
  'requires-python'?: string | null;
  yanked?: boolean | string;
}

type Offer = Listed & WheelName;

/** The same list, from PEP 503's page. */
function listedIn(html: string): Listed[] {
  return parseHtml(html)
    .querySelectorAll('a[href]')
    .map((link) => {
      const [url = '', sha256] = String(link.getAttribute('href')).split('#sha256=');
      return {
        filename: link.text.trim(),
        url,
        hashes: { sha256 },
        'requires-python': link.getAttribute('data-requires-python'),
        yanked: link.hasAttribute('data-yanked'),
      };
    });
}

async function listedAt(source: string, project: string): Promise<Listed[]> {
  if (isFolder(source)) {
    const names = await readdir(fileURLToPath(source));
    return names.map((filename) => ({ filename, url: source + encodeURIComponent(filename) }));
  }
  const page = `${source}${project}/`;
  const text = (await listing(page, ACCEPT)) ?? '';
  const files: Listed[] = text.startsWith('{') ? JSON.parse(text).files : listedIn(text);
  return files
    .map((file) => ({ ...file, url: new URL(file.url, page).href }))
    .filter(({ url }) => url.startsWith('http'));
}

export class Catalogue {
  readonly #sources: PackageSources;
  readonly #pyodide: Distribution;
  readonly #offers = new Map<string, Promise<Offer[]>>();
  readonly #packages = new Map<string, Promise<Package | undefined>>();
  /** Why a source could not be asked. Pyodide's is not asked again. */
  readonly #outages: { pypi?: string; pyodide?: string } = {};

  constructor(sources: PackageSources, pyodide: Distribution) {
    this.#sources = sources;
    this.#pyodide = pyodide;
  }

  /** `wanted` are all the requirements on one project. */
  async best(project: string, wanted: readonly Requirement[]): Promise<Package> {
    const isAllowed = (version: string): boolean =>
      wanted.every(({ versions }) => allows(versions, version));
    const tested = TESTED[project];
    const found =
      (tested && isAllowed(tested) && (await this.#fromPypi(project, (v) => v === tested))) ||
      (await this.#fromPyodide(project, isAllowed)) ||
      (await this.#fromPypi(project, isAllowed));
    if (found) return found;
    throw new Refusal(await this.#whyNot(project, wanted));
  }

  #once(file: string, load: () => Promise<Package | undefined>): Promise<Package | undefined> {
    const loading = this.#packages.get(file) ?? load();
    this.#packages.set(file, loading);
    return loading;
  }

  #noteOutage(kind: 'pypi' | 'pyodide', error: unknown): undefined {
    if (!(error instanceof Unreachable)) throw error;
    this.#outages[kind] ??= error.message;
  }

  async #fromPyodide(
    project: string,
    isAllowed: (version: string) => boolean,
  ): Promise<Package | undefined> {
    const source = this.#sources.pyodide;
    const published = this.#pyodide.packages.get(project);
    if (!source || !published || !isAllowed(published.version)) return undefined;
    const { file_name: file, version, sha256: hex, imports, depends, name } = published;
    return this.#once(`pyodide ${file}`, async () => {
      if (this.#outages.pyodide) return undefined;
      const bytes = await download(source + file, { algorithm: 'sha256', hex }).catch((error) =>
        this.#noteOutage('pyodide', error),
      );
      if (!bytes) return undefined;
      const known = { file, project, version, bytes, requires: depends };
      if (!file.endsWith('.whl')) return { ...known, modules: imports, library: name };
      // The lock file has the last word on what a build needs, but knows nothing of its extras.
      const { modules, requires } = contentsOf(file, bytes);
      return {
        ...known,
        modules,
        requires: [...depends, ...requires.filter((line) => /\bextra\b/.test(line))],
      };
    });
  }

  /** Every wheel of the project that the index has, the newest first. */
  #offersOf(project: string): Promise<Offer[]> {
    const list = async (source?: string): Promise<Offer[]> => {
      const listed =
        source &&
        (await listedAt(source, project).catch((error) => this.#noteOutage('pypi', error)));
      return (listed || [])
        .flatMap((file) => {
          const wheel = wheelNamed(file.filename, this.#pyodide);
          if (wheel?.project !== project || !valid(wheel.version) || file.yanked) return [];
          const python = file['requires-python']?.replace(/\s/g, '') ?? '';
          return { ...file, ...wheel, fits: wheel.fits && allows(python, this.#pyodide.python) };
        })
        .sort((a, b) => compare(b.version, a.version) || Number(a.isPure) - Number(b.isPure));
    };
    const offers = this.#offers.get(project) ?? list(this.#sources.pypi);
    this.#offers.set(project, offers);
    return offers;
  }

  async #fromPypi(
    project: string,
    isAllowed: (version: string) => boolean,
  ): Promise<Package | undefined> {
    const offers = (await this.#offersOf(project)).filter(({ version }) => isAllowed(version));
    const releases = offers.filter(({ version }) => !explain(version)?.is_prerelease);
    const offer = (releases.length > 0 ? releases : offers).find(({ fits }) => fits);
    if (!offer) return undefined;
    const { file, version, url, hashes: { sha256: hex } = {} } = offer;
    return this.#once(file, async () => {
      const bytes = await download(url, hex ? { algorithm: 'sha256', hex } : undefined).catch(
        (error) => this.#noteOutage('pypi', error),
      );
      return bytes && { file, project, version, bytes, ...contentsOf(file, bytes) };
    });
  }

  async #whyNot(project: string, wanted: readonly Requirement[]): Promise<string> {
    const { pypi, pyodide } = this.#sources;
    const published = this.#pyodide.packages.get(project);
    const asked = wanted.map(({ versions, by }) => `${by} needs ${project}${versions}`);
    const heading = [...new Set(asked)].join(', and ');
    const byHand =
      'Give its wheel with --file, or start the server with --packages and a mirror or a folder.';
    if (!pypi && !pyodide) return `${heading}, and this server fetches no packages. ${byHand}`;
    const outage = (published && this.#outages.pyodide) || this.#outages.pypi;
    if (outage) return `${heading}, but ${outage}. ${byHand}`;
    const offers = await this.#offersOf(project);
    const versions = new Set(offers.filter(({ fits }) => fits).map(({ version }) => version));
    const some = [...versions].slice(0, SHOWN_VERSIONS);
    if (published && pyodide && !isFolder(pyodide) && wanted.some((each) => each.versions))
      some.push(published.version);
    if (some.length > 0)
      return `${heading}. Browsers can run only other versions: ${[...new Set(some)].join(', ')}.`;
    if (offers.length > 0)
      return `${heading}, which has no wheel for browsers: none ends in none-any.whl or ${this.#pyodide.platform}.whl.`;
    return `${heading}, and ${shown(pypi ?? pyodide ?? '')} has no wheel of that name. ${byHand}`;
  }
}
