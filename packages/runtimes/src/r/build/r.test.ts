import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { expect, test } from 'vitest';
import { packageSourcesOf } from '../../packages/sources.ts';
import { startMirror } from '../../packages/testing/mirror.ts';
import { outlineOf } from './outline.ts';
import { fetchPackages } from './packages.ts';
import { R_VERSION, webrAssets } from './webr.ts';

const outline = (code) => outlineOf(Buffer.from(code));

test('packages and sourced files are found in code, and not in texts or comments', () => {
  const { packages, sourced } =
    outline(`suppressMessages(library(one)); library("two") # library(comment)
f <- function() { library(three); four::g("library(text)") }
if (requireNamespace("five")) source('lib/laws.R')
library(name, character.only = TRUE); x$library(member); r"(library(raw))"`);
  expect(packages.map(({ name, isCertain }) => name + (isCertain ? '!' : ''))).toEqual([
    'one!',
    'two!',
    'three',
    'four',
    'five',
  ]);
  expect(sourced).toEqual(['lib/laws.R']);
});

test.each([
  ['run <- function(input, task) 1', true],
  ['run = \\(input, task, more = c(1, 2)) 1', true],
  ['run <- function(args) 1', false],
  ['run <- 3', false],
  ['f <- function() { run <- function(a, b) 1 }', false],
  ['list(run = function(a, b) 1)', false],
])('%s has a run: %s', (code, hasRun) => {
  expect(outline(code).hasRun).toBe(hasRun);
});

function archiveOf(name, fields = '') {
  const data = `Package: ${name}\n${fields}Built: R ${R_VERSION}.0; ; 2026-01-01; unix\n`;
  return gzipSync(createTar([{ name: `${name}/DESCRIPTION`, data }]));
}

test('a package comes from a mirror with what it needs, once, and with the listed hash', async () => {
  const folder = `/r/bin/emscripten/contrib/${R_VERSION}`;
  const archives = {
    fit: archiveOf('fit', 'Depends: R (>= 4.0)\nImports: stats,\n  base.kit (>= 1)\n'),
    'base.kit': archiveOf('base.kit'),
    bad: archiveOf('bad'),
  };
  const md5 = (name) =>
    createHash('md5')
      .update(name === 'bad' ? '' : archives[name])
      .digest('hex');
  const names = Object.keys(archives);
  const { url, asked, close } = await startMirror({
    [`${folder}/PACKAGES`]: names
      .map((name) => `Package: ${name}\nVersion: 1.2-3\nMD5sum: ${md5(name)}\n`)
      .join('\n'),
    ...Object.fromEntries(names.map((name) => [`${folder}/${name}_1.2-3.tgz`, archives[name]])),
  });
  const sources = packageSourcesOf([url]);
  const fetchOne = (name, isCertain = true) =>
    fetchPackages([{ name, isCertain, by: 'a.R' }], [], sources.r);
  for (const _ of [1, 2])
    expect((await fetchOne('fit')).fetched.map(({ file }) => file)).toEqual([
      'fit_1.2-3.tgz',
      'base.kit_1.2-3.tgz',
    ]);
  expect(asked.filter((path) => path.endsWith('.tgz'))).toHaveLength(2);
  await expect(fetchOne('bad')).rejects.toThrow('its hash differs');
  await expect(fetchOne('none')).rejects.toThrow(/^a.R needs none, but .* has no build of it/);
  expect((await fetchOne('none', false)).notes[0]).toMatch(/^A task that loads none will fail/);
  close();
  await expect(webrAssets(sources, false)).rejects.toThrow(
    /R is fetched on first use.*npm pack webr/,
  );
});
