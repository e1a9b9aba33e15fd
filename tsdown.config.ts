import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsdown';

const library = 'packages/client/src/library';
const workers = ['apps/server/src', 'packages/runtimes/src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('-worker.ts'))
    .map((path) => [basename(path, '.ts'), `${folder}/${path}`]),
);

// Everything is bundled but the root package's `dependencies`. They carry binaries of their own, or,
// with prom-client, CommonJS whose names clash with the bundler's.
const code = defineConfig({
  entry: {
    cli: './apps/cli/src/main.ts',
    referee: './apps/cli/src/referee/main.ts',
    library: `./${library}/index.ts`,
    cc: './packages/runtimes/src/c/driver/main.ts',
    'run-built': './packages/runtimes/src/c/run-built.ts',
    ...Object.fromEntries(workers),
  },
  copy: [
    { from: 'apps/server/migrations', to: 'dist' },
    { from: 'packages/runtimes/src/c/glue', to: 'dist' },
    // `tabgrid try` runs a row on the scientist's own Python or R.
    { from: 'packages/runtimes/src/*/local/local.*', to: 'dist/local' },
    { from: 'packages/runtimes/src/*/adapter/tabgrid/*.{py,R}', to: 'dist/local/tabgrid' },
    // `tabgrid init` hands out the type of `task`.
    { from: 'packages/core/src/app.ts', to: 'dist/types' },
  ],
  deps: { onlyBundle: false },
  tsconfig: 'apps/cli/tsconfig.json',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  shims: true,
  dts: false,
  // Vite builds the pages into dist/web.
  clean: ['dist/*.js', 'dist/migrations', 'dist/glue', 'dist/local'],
});

const types = defineConfig({
  entry: { library: `./${library}/api.ts` },
  outDir: 'dist/types',
  deps: { onlyBundle: false },
  tsconfig: 'apps/cli/tsconfig.json',
  fixedExtension: false,
  dts: { oxc: true, emitDtsOnly: true },
  clean: false,
});

export default [code, types];
