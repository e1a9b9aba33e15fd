import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { nativeChannelOnly } from './plugins/native-channel-only.ts';
import { releaseName } from './plugins/release-name.ts';
import { runtimeAdapters } from './plugins/runtime-adapters.ts';
import { sandboxPage } from './plugins/sandbox-page.ts';

const root = import.meta.dirname;
const RUNNING =
  /src[/\\]host[/\\]running[/\\](attempt|worker-pool|suspects|measure-speed)|src[/\\](host[/\\](storage[/\\]browser-store|sync[/\\]trouble)|volunteer[/\\]refresh)|[/\\]p-(retry|limit)[/\\]|core[/\\]src[/\\](protocol[/\\]bounds|hosts[/\\]cache)/;
const DRAWING =
  /node_modules[/\\](react|react-dom|scheduler)[/\\]|design[/\\](notice|numbers|meter|badge|brand|deferred|mount)\.tsx?$|volunteer[/\\](start-link|lending)|preload-helper/;
const pages = readdirSync(root).filter((name) => name.endsWith('.html'));

export default defineConfig({
  root,
  plugins: [react(), nativeChannelOnly(), sandboxPage(), runtimeAdapters(), releaseName()],
  resolve: { alias: [{ find: /^zod$/, replacement: join(root, 'plugins/zod-without-eval.ts') }] },
  build: {
    outDir: join(root, '../../dist/web'),
    emptyOutDir: true,
    // Every supported browser preloads modules by itself.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: pages.map((name) => join(root, name)),
      // The pages share these. One file compresses better than the many that they would become.
      output: {
        codeSplitting: {
          groups: [
            { name: 'running', test: RUNNING },
            { name: 'drawing', test: DRAWING },
          ],
        },
      },
    },
  },
});
