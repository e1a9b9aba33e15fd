import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressOf, manualPages, type Page, parsePage, readPage, root, targetOf } from './pages.ts';

const SOURCE_FOLDERS = '.ci apps bench chaos clients e2e examples packages scripts starters';
const SOURCE = /(^run|\.(tsx?|js|py|R|c|html|md|toml))$/;

const pages = [...manualPages(), readPage('clients/python/README.md')];

function resolves(path: string, anchor?: string) {
  // A server can show a file, and has no listing for a folder.
  if (!statSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return false;
  const headings = pages.find((page) => page.path === path)?.headings.values() ?? [];
  return !anchor || [...headings].some((heading) => heading.anchor === anchor);
}

const brokenLinks = (page: Page) =>
  page.links
    .filter((link) => !resolves(targetOf(page, link).path, targetOf(page, link).anchor))
    .map(({ href }) => `${page.path}: ${href}`);

function sourcesUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|build|\..*)$/.test(entry.name)) return [];
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourcesUnder(path);
    return SOURCE.test(entry.name) ? [path] : [];
  });
}

test('every relative link in the manual leads to a file, and every anchor to a heading', () => {
  expect(pages.flatMap(brokenLinks)).toEqual([]);
});

test('a missing file, a missing heading and a folder are each found', () => {
  const markdown =
    '[a](nope.md) [b](README.md#nope) [c](docs) [d](README.md) [e](https://a.example)';
  expect(brokenLinks(parsePage('x.md', markdown))).toEqual([
    'x.md: nope.md',
    'x.md: README.md#nope',
    'x.md: docs',
  ]);
});

test('the index links to every page', () => {
  const index = readPage('docs/README.md');
  const listed = [index.path, ...index.links.map((link) => targetOf(index, link).path)];
  expect(
    manualPages()
      .filter(({ path }) => !listed.includes(path))
      .map(({ path }) => path),
  ).toEqual([]);
});

test('every page of the manual that source code names exists, by its path or by its address', () => {
  const byAddress = new Map(pages.map(({ path }) => [addressOf(path), path]));
  const broken = SOURCE_FOLDERS.split(' ')
    .flatMap(sourcesUnder)
    .filter((file) => !/scripts.manual.(main|pages)\.ts$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(join(root, file), 'utf8');
      const paths = text.matchAll(/(?<![\w-])(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g);
      const addresses = text.matchAll(/href="(\/manual\/(?:[\w/-]+\.html)?)(?:#([\w-]+))?"/g);
      return [...paths, ...addresses]
        .filter(([, name, anchor]) => !resolves(byAddress.get(name) ?? name, anchor))
        .map(([mention]) => `${file}: ${mention}`);
    });
  expect(broken).toEqual([]);
});
