import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { Label } from '@tabgrid/core';
import { adapterCode } from '../../adapter.ts';
import { dottedKey, fileOfText, type Runtime, type SourceFile, textOf } from '../../runtime.ts';
import { bundleFromDisk, compileApp, type Module } from './bundle.ts';
import { rewrite } from './rewrite.ts';

async function moduleOf(file: SourceFile): Promise<Module> {
  return { name: file.name, source: await textOf(file) };
}

export const javascript: Runtime = {
  name: 'JavaScript',
  endings: ['.js', '.ts', '.mjs', '.mts'],
  outputName: 'output',
  spellKey: dottedKey,

  async gather(path) {
    const { code, inputs } = await bundleFromDisk(path);
    const onDisk = (name: string): string => resolve(dirname(path), name);
    // Packages are in the bundle, and are not the scientist's own.
    const own = inputs.filter(
      (name) => !name.includes('node_modules/') && existsSync(onDisk(name)),
    );
    const names = [...new Set([basename(path), ...own])].filter(
      (name) => Label.safeParse(name).success,
    );
    const source = names
      .slice(0, 1000)
      .map((name) => ({ name, read: () => readFile(onDisk(name)) }));
    return { app: fileOfText(basename(path), code), modules: [], source };
  },

  async build({ app, modules, files }) {
    const bundled = await compileApp(await moduleOf(app), await Promise.all(modules.map(moduleOf)));
    const { code, sourceMap, evaluates } = rewrite(bundled.code, bundled.sourceMap);
    const adapter = await adapterCode(evaluates ? 'javascript-eval' : 'javascript', {
      setupFiles: bundled.exports.includes('setup') ? files.map(({ name }) => name) : undefined,
    });
    return { code: code + adapter, sourceMap, comparator: bundled.comparator };
  },
};
