import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const folder = join(import.meta.dirname, '../../../packages/runtimes/src');
const ENTRY = /^(\w+)[/\\]adapter[/\\]main(-\w+)?\.ts$/;

/** Emits each adapter as a script with one global, so that an app beside it sees none of its names. */
export function runtimeAdapters(): Plugin {
  return {
    name: 'tabgrid:runtime-adapters',
    async generateBundle(): Promise<void> {
      for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
        const [, name, kind = ''] = ENTRY.exec(path) ?? [];
        if (!name) continue;
        const { outputFiles } = await build({
          entryPoints: [join(folder, path)],
          bundle: true,
          minify: true,
          format: 'iife',
          globalName: 'TABGRID_ADAPTER',
          target: 'es2023',
          loader: { '.py': 'text' },
          write: false,
        });
        const source = outputFiles.map((file) => file.text).join('');
        this.emitFile({ type: 'asset', fileName: `runtimes/${name}${kind}.js`, source });
      }
    },
  };
}
