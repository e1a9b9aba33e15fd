import { basename } from 'node:path';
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
    return { app: fileOfText(basename(path), await bundleFromDisk(path)), modules: [] };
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
