import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { knownTasks } from '../../../packages/runtimes/src/known-tasks.ts';

const folder = join(import.meta.dirname, '../../../packages/runtimes/src');
const ENTRY = /^(\w+)[/\\]adapter[/\\]main(-\w+)?\.ts$/;

/** Each adapter is a script with one global, so that an app beside it sees none of its names. */
async function buildAdapters(): Promise<Record<string, string>> {
  const adapters: Record<string, string> = {};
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
      loader: { '.py': 'text', '.R': 'text' },
      write: false,
    });
    adapters[name + kind] = outputFiles.map((file) => file.text).join('');
  }
  return adapters;
}

/** Emits the adapters, and the known tasks, whose address the page sees as `KNOWN_TASKS_URL`. */
export function runtimeAdapters(): Plugin {
  const files = new Map<string, string>();
  return {
    name: 'tabgrid:runtime-adapters',
    async config() {
      const adapters = await buildAdapters();
      for (const [name, code] of Object.entries(adapters)) files.set(`runtimes/${name}.js`, code);
      const tasks = JSON.stringify(knownTasks(adapters));
      const hash = createHash('sha256').update(tasks).digest('hex').slice(0, 8);
      const path = `assets/known-tasks-${hash}.json`;
      files.set(path, tasks);
      return { define: { KNOWN_TASKS_URL: JSON.stringify(`/${path}`) } };
    },
    generateBundle(): void {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
