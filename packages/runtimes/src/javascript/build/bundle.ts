// Turns a scientist's modules into the one module that hosts run.
import { isBuiltin } from 'node:module';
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
import { missingFromNode, stubbing } from './node-modules.ts';

export interface Module {
  name: string;
  source: string;
}

export interface CompiledApp {
  code: string;
  sourceMap: string;
  exports: string[];
  /** A module with the app's `compare` and what that needs, if the app exports one. */
  comparator?: string;
}

interface Bundle {
  texts: string[];
  /** The paths of the files that were read, from the working folder. */
  inputs: string[];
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

async function bundle(options: BuildOptions, absent: string[] = []): Promise<Bundle> {
  try {
    const { outputFiles, metafile } = await build({
      ...options,
      plugins: [...(absent.length > 0 ? [stubbing(absent)] : []), ...(options.plugins ?? [])],
      bundle: true,
      format: 'esm',
      platform: 'browser',
      target: 'es2022',
      // The app becomes the body of a function, and its real address would differ between hosts.
      define: { 'import.meta': '{"url":"file:///app.js"}' },
      outfile: 'app.js',
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    return {
      texts: outputFiles.map((file) => file.text),
      inputs: Object.keys(metafile.inputs),
      exports: metafile.outputs['app.js']?.exports ?? [],
    };
  } catch (failure) {
    const { errors } = failure as Partial<BuildFailure>;
    if (!errors) throw failure;
    const more = missingFromNode(errors).filter((name) => !absent.includes(name));
    if (more.length > 0) return bundle(options, [...absent, ...more]);
    throw new Refusal(errors.slice(0, 5).map(describe).join('\n'));
  }
}

async function bundleApp(name: string, options: BuildOptions): Promise<Bundle> {
  const app = await bundle(options);
  if (app.exports.includes('default')) return app;
  throw new Refusal(
    `${name} has no default export. Write "export default async function run(input, task) { … }".`,
  );
}

/** For the CLI, on the scientist's own disk. The source map inside survives `compileApp`. */
export async function bundleFromDisk(path: string): Promise<{ code: string; inputs: string[] }> {
  const { texts, inputs } = await bundleApp(basename(path), {
    absWorkingDir: dirname(resolve(path)),
    entryPoints: [resolve(path)],
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return { code: texts[0] ?? '', inputs };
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
        // Left to esbuild, which has no folder to look in, and lets a `require` in a `try` pass.
        if (isBuiltin(path)) return undefined;
        const text = `"${path}" was not uploaded with the app. Add it, or use "tabgrid submit", which bundles imports.`;
        return { errors: [{ text }] };
      });
      plugin.onLoad({ filter: /.*/, namespace: 'upload' }, ({ path }) => ({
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
  return { code, sourceMap, exports, comparator };
}
