import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Program, SourceFile } from '../../runtime.ts';
import { codeOf, type Import, importsOf } from './imports.ts';

/** The files that an import in `importer` would run, if they exist. */
function candidates(importer: string, { level, path, names }: Import): string[] {
  const own = importer.split('/');
  if (level > own.length) return [];
  const parts = [...(level > 0 ? own.slice(0, -level) : []), ...path];
  const modules = [
    ...parts.map((_, at) => parts.slice(0, at + 1)),
    ...names.filter((name) => name !== '*').map((name) => [...parts, ...name.split('.')]),
  ];
  return modules.flatMap((each) => [`${each.join('/')}.py`, `${each.join('/')}/__init__.py`]);
}

/** The app, and every module in or below its folder that it imports, directly or not. */
export async function gather(path: string): Promise<Program> {
  const sourceOf = (name: string, bytes: Uint8Array): SourceFile => ({
    name,
    read: async () => bytes,
  });
  const app = sourceOf(basename(path), await readFile(path));
  const found = [app];
  const seen = new Set([app.name]);
  for (const file of found) {
    const imports = importsOf(codeOf(await file.read()));
    for (const name of imports.flatMap((each) => candidates(file.name, each))) {
      if (seen.has(name)) continue;
      seen.add(name);
      const bytes = await readFile(join(dirname(path), name)).catch((error) => {
        if (!['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code)) throw error;
      });
      if (bytes) found.push(sourceOf(name, bytes));
    }
  }
  return { app, modules: found.slice(1) };
}
