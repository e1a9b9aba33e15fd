import { posix } from 'node:path';
import { isSafeFileName } from '@tabgrid/core';
import { adapterCode } from '../../adapter.ts';
import { checkerOfArgs } from '../../common/build/args.ts';
import { commandSettingsOf, modeOf } from '../../common/build/command.ts';
import { embedded, gatherFrom } from '../../common/build/sources.ts';
import { packagesNote } from '../../packages/names.ts';
import { fileOfText, type Runtime } from '../../runtime.ts';
import type { Settings } from '../adapter/settings.ts';
import { outlineOf } from './outline.ts';
import { fetchPackages, givenPackages } from './packages.ts';
import { webrAssets } from './webr.ts';

/** Names the locale by which R sorts text. Without this file it is en_US. */
const COLLATION = '.collation';

/** The locale that R sorts by on this machine. */
function localCollation(): string {
  const { LC_ALL, LC_COLLATE, LANG } = process.env;
  const usual =
    process.platform === 'win32'
      ? new Intl.Collator().resolvedOptions().locale.replace('-', '_')
      : 'C';
  const locale = LC_ALL || LC_COLLATE || LANG || usual;
  // R takes C.UTF-8 for a language, and sorts it as it does English.
  if (locale === 'C' || locale === 'POSIX') return 'C';
  return `${/^[a-z]{2,3}_[A-Z]{2}/.exec(locale)?.[0] ?? 'en_US'}.UTF-8`;
}

export const r: Runtime = {
  name: 'R',
  endings: ['.r'],
  outputName: 'output',
  spellKey: (key) => (/^[A-Za-z][\w.]*$/.test(key) ? `$${key}` : `[[${JSON.stringify(key)}]]`),
  isCommand: true,

  async gather(path) {
    const { app, modules } = await gatherFrom(path, (_, bytes) =>
      outlineOf(bytes).sourced.map(posix.normalize).filter(isSafeFileName),
    );
    return { app, modules: [...modules, fileOfText(COLLATION, localCollation())] };
  },

  async build(source) {
    const { app, modules, files, limits, packageSources } = source;
    const code = [...modules, app];
    const sources = await embedded(code, 'R');
    const outlines = await Promise.all(
      [...files.filter(({ name }) => /\.r$/i.test(name)), ...code].map(async (file) => ({
        ...outlineOf(await file.read()),
        file,
      })),
    );
    const { isScript, note } = modeOf(
      source,
      outlines.some(({ file, hasRun }) => hasRun && code.includes(file)),
    );
    const wanted = outlines.flatMap(({ file, packages }) =>
      packages.map(({ name, isCertain }) => ({
        name,
        isCertain: isCertain && file === app,
        by: file.name,
      })),
    );
    const given = await givenPackages(files);
    const { fetched, notes } = await fetchPackages(wanted, given, packageSources.r);
    const webr = await webrAssets(
      packageSources,
      outlines.some((each) => each.drawsPictures),
    );
    const settings: Settings = {
      app: app.name,
      sources,
      files: files.map(({ name }) => name),
      archives: webr.slice(1).map(({ name }) => name),
      packages: [...given, ...fetched].map(({ file }) => file),
      namespaces: [...new Set(wanted.map(({ name }) => name))],
      checkpointBytes: limits.checkpointBytes,
      script: isScript ? commandSettingsOf(source) : undefined,
    };
    return {
      code: await adapterCode('r', settings),
      assets: [
        ...webr,
        ...fetched.map(({ file, bytes }) => ({ name: file, read: async () => bytes })),
      ],
      checkInput: checkerOfArgs(source),
      isScript,
      notes: [note, ...packagesNote(fetched), ...notes],
    };
  },
};
