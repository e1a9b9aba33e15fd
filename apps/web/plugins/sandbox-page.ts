import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { sandboxPolicy } from '../../../packages/core/src/sandbox-policy.ts';

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../src/sandbox', entry)],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    loader: { '.wasm': 'binary' },
    write: false,
    define,
  });
  return outputFiles.map((file) => file.text).join('');
}

/** Emits sandbox.html with the frame's and the worker's code inline, since it may load nothing. */
export function sandboxPage(): Plugin {
  return {
    name: 'tabgrid:sandbox-page',
    async generateBundle(): Promise<void> {
      const worker = await bundle('worker/main.ts');
      const frame = await bundle('frame.ts', { WORKER_SOURCE: JSON.stringify(worker) });
      // Repeated in the page in case a proxy drops the header. Only a header can say `sandbox`.
      const policy = sandboxPolicy.replace(/^sandbox [^;]*; /, '');
      const source = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Tabgrid sandbox</title>
<script>${frame}</script>
`;
      this.emitFile({ type: 'asset', fileName: 'sandbox.html', source });
    },
  };
}
