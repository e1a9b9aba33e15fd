// Turns a scientist's modules into the one module that hosts run.
import { basename, dirname, extname, posix, resolve } from 'node:path';
import { Refusal } from '@tabgrid/core';
import {
  type BuildFailure,
  type BuildOptions,
  build,
  type Loader,
  type Message,
  type Plugin,
} from 'esbuild';

export interface Module {
  name: string;
  source: string;
}

export interface CompiledApp {
  code: string;
  sourceMap: string;
  /** A module with the app's `compare` and what that needs, if the app exports one. */
  comparator?: string;
}

interface Bundle {
  texts: string[];
  exports: string[];
}

const LOADERS: Record<string, Loader> = {
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.ts': 'ts',
  '.mts': 'ts',
  '.json': 'json',
};
const endingOf = (name: string): string => extname(name).toLowerCase();

function describe({ location, text }: Message): string {
  if (!location) return text;
  return `${location.file.replace(/^upload:/, '')}:${location.line}:${location.column + 1}: ${text}`;
}

async function bundle(options: BuildOptions): Promise<Bundle> {
  const result = await build({
    ...options,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    outfile: 'app.js',
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).catch((failure: Partial<BuildFailure>) => {
    if (!failure.errors) throw failure;
    throw new Refusal(failure.errors.slice(0, 5).map(describe).join('\n'));
  });
  return {
    texts: result.outputFiles.map((file) => file.text),
    exports: result.metafile.outputs['app.js']?.exports ?? [],
  };
}

async function bundleApp(name: string, options: BuildOptions): Promise<Bundle> {
  const app = await bundle(options);
  if (app.exports.includes('default')) return app;
  throw new Refusal(
    `${name} has no default export. Write "export default async function run(input, task) { … }".`,
  );
}

/** For the CLI, on the scientist's own disk. The source map inside survives `compileApp`. */
export async function bundleFromDisk(path: string): Promise<string> {
  const { texts } = await bundleApp(basename(path), {
    absWorkingDir: dirname(resolve(path)),
    entryPoints: [resolve(path)],
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return texts[0] ?? '';
}

/** Resolves every import among the uploaded modules, so that none is read from the server's disk. */
function uploadsOnly(app: Module, modules: readonly Module[]): Plugin {
  const sources = new Map(
    [...modules, app].map((each) => [posix.normalize(each.name), each.source]),
  );
  return {
    name: 'uploads',
    setup(plugin) {
      plugin.onResolve({ filter: /.*/ }, ({ path, importer }) => {
        const wanted = posix.join(posix.dirname(importer), path);
        const found = [wanted, `${wanted}.ts`, `${wanted}.js`, wanted.replace(/\.js$/, '.ts')].find(
          (name) => sources.has(name),
        );
        if (found) return { path: found, namespace: 'upload' };
        const text = `"${path}" was not uploaded with the app. Add it, or use "tabgrid submit", which bundles imports.`;
        return { errors: [{ text }] };
      });
      plugin.onLoad({ filter: /.*/ }, ({ path }) => ({
        contents: sources.get(path),
        loader: LOADERS[endingOf(path)] ?? 'text',
      }));
    },
  };
}

async function shakeOutComparator(code: string): Promise<string | undefined> {
  const entry = { name: 'entry.js', source: "export { compare } from './code.js';" };
  const { texts } = await bundle({
    entryPoints: [entry.name],
    plugins: [uploadsOnly(entry, [{ name: 'code.js', source: code }])],
    tsconfigRaw: {},
  });
  return texts[0];
}

export async function compileApp(app: Module, modules: readonly Module[]): Promise<CompiledApp> {
  const { texts, exports } = await bundleApp(app.name, {
    entryPoints: [app.name],
    plugins: [uploadsOnly(app, modules)],
    sourcemap: 'external',
    sourcesContent: false,
    tsconfigRaw: {},
  });
  const [sourceMap = '', code = ''] = texts;
  const comparator = exports.includes('compare') ? await shakeOutComparator(code) : undefined;
  return { code, sourceMap, comparator };
}
