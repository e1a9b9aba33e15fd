import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const folder = join(import.meta.dirname, '../../../packages/runtimes/src');

/** Emits runtimes/NAME.js for each runtime's NAME/adapter/main.ts. */
export function runtimeAdapters(): Plugin {
  return {
    name: 'tabgrid:runtime-adapters',
    async generateBundle(): Promise<void> {
      for (const name of readdirSync(folder)) {
        const entry = join(folder, name, 'adapter/main.ts');
        if (!existsSync(entry)) continue;
        const { outputFiles } = await build({
          entryPoints: [entry],
          bundle: true,
          minify: true,
          format: 'esm',
          target: 'es2023',
          loader: { '.py': 'text' },
          write: false,
        });
        const source = outputFiles.map((file) => file.text).join('');
        this.emitFile({ type: 'asset', fileName: `runtimes/${name}.js`, source });
      }
    },
  };
}
