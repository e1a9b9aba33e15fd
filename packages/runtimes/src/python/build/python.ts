import { Refusal } from '@tabgrid/core';
import { adapterCode } from '../../adapter.ts';
import type { Runtime, SourceFile } from '../../runtime.ts';
import { gather } from './gather.ts';
import { codeOf, importsOf } from './imports.ts';
import { checkProvided, packagesAmong } from './packages.ts';
import { assets, readDistribution } from './pyodide.ts';

async function sourceOf(file: SourceFile): Promise<[name: string, base64: string]> {
  const bytes = Buffer.from(await file.read());
  if (bytes.includes(0)) {
    throw new Refusal(
      `${file.name} is UTF-16 or not text, so Python cannot read it. Save it as UTF-8.`,
    );
  }
  return [file.name, bytes.toString('base64')];
}

export const python: Runtime = {
  name: 'Python',
  endings: ['.py'],
  outputName: 'output',
  spellKey: (key) => (/^[\w .-]*$/.test(key) ? `['${key}']` : `[${JSON.stringify(key)}]`),
  gather,

  async build({ app, modules, files, limits }) {
    const sources = Object.fromEntries(await Promise.all([...modules, app].map(sourceOf)));
    const code = codeOf(await app.read());
    const imports = importsOf(code);
    if (!/\brun\b/.test(code) && !imports.some(({ names }) => names.includes('*'))) {
      throw new Refusal(`${app.name} has no function named run. Write "def run(input, task):".`);
    }

    const pyodide = await readDistribution();
    const fileNames = files.map(({ name }) => name);
    const packages = packagesAmong(fileNames, pyodide);
    const local = [...Object.keys(sources), ...fileNames].map((name) => name.split(/\/|\.py$/)[0]);
    const foreign = imports
      .flatMap(({ certain, level, path }) => (certain && level === 0 ? path.slice(0, 1) : []))
      .filter((name) => !local.includes(name));
    checkProvided(app.name, foreign, packages, pyodide);

    const wheels = pyodide.packages.flatMap(({ imports, file_name }) =>
      imports.map((name) => [name, file_name]),
    );
    const published = { url: pyodide.url, wheels: Object.fromEntries(wheels) };
    const { checkpointBytes } = limits;
    const settings = {
      app: app.name,
      sources,
      files: fileNames,
      packages,
      published,
      checkpointBytes,
    };
    return { code: await adapterCode('python', settings), assets };
  },
};
