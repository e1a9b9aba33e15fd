import { basename } from 'node:path';
import { fileOfText, type Runtime, type SourceFile, textOf } from '../../runtime.ts';
import { bundleFromDisk, compileApp, type Module } from './bundle.ts';

async function moduleOf(file: SourceFile): Promise<Module> {
  return { name: file.name, source: await textOf(file) };
}

export const javascript: Runtime = {
  name: 'JavaScript',
  endings: ['.js', '.ts', '.mjs', '.mts'],

  async gather(path) {
    return { app: fileOfText(basename(path), await bundleFromDisk(path)), modules: [] };
  },

  async build({ app, modules }) {
    return compileApp(await moduleOf(app), await Promise.all(modules.map(moduleOf)));
  },
};
