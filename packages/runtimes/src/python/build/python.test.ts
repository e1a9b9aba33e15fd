import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileOfText } from '../../runtime.ts';
import { gather } from './gather.ts';
import { codeOf, importsOf } from './imports.ts';
import { checkProvided, packagesAmong } from './packages.ts';
import { readDistribution } from './pyodide.ts';
import { python } from './python.ts';

const pyodide = await readDistribution();
const fileOf = (project) => pyodide.packages.find(({ name }) => name === project).file_name;
const build = (app, files = []) =>
  python.build({ limits: {}, app, modules: [], files: files.map((name) => fileOfText(name, '')) });

test('the modules that an app imports are gathered from its folder, and nothing else', async () => {
  const wanted = {
    'first.py': 'import app, second as two  # import in_comment',
    'second.py': '\ufeffimport größe\r\n',
    'größe.py': '',
    'model/__init__.py': 'from .laws import *\nfrom ... import outside',
    'model/laws.py': 'from . import (\n  units,  # )\n  tables as t,\n)',
    'model/units.py': 'def f():\n    x = "\\""; import \\\n lazy',
    'model/tables.py': 'from.sums import total',
    'model/sums.py': '',
    'bare/part.py': 'if True: import inline',
    'inline.py': '',
    'lazy.py': '',
  };
  const others = ['in_comment.py', 'in_text.py', 'model/unused.py', '../outside.py', 'math'];
  const app = `"""\nimport in_text\n"""\nimport math, first\nimport model\nfrom bare import part`;
  const root = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const all = [...Object.entries(wanted), ...others.map((name) => [name, '']), ['app.py', app]];
  for (const [name, text] of all) {
    const path = join(root, 'project', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const { modules } = await gather(join(root, 'project/app.py'));
  expect(modules.map(({ name }) => name).sort()).toEqual(Object.keys(wanted).sort());
});

test('only an import at the top level is certain to run', () => {
  const code = 'import a.b\ntry:\n    import c\nexcept E: import d\nfrom e import f\nimportant = 1';
  const found = importsOf(codeOf(Buffer.from(code)));
  expect(found.map(({ path, certain }) => `${path[0]} ${certain}`)).toEqual([
    'a true',
    'c false',
    'd false',
    'e true',
  ]);
});

test('every package that Pyodide publishes is accepted', () => {
  const files = pyodide.packages
    .filter(({ package_type }) => ['package', 'shared_library'].includes(package_type))
    .map(({ file_name }) => file_name)
    .filter((name) => !name.includes('-tests'));
  expect(files.length).toBeGreaterThan(200);
  expect(packagesAmong([...files, 'data.zip'], pyodide).map(({ file }) => file)).toEqual(files);
});

test.each([
  ['numpy-2.2.0-cp314-cp314-manylinux_2_28_x86_64.whl', `${pyodide.url}${fileOf('numpy')}`],
  ['mine-1.0-cp314-cp314-win_amd64.whl', 'ends in py3-none-any.whl'],
  ['mine-1.0-cp313-cp313-pyodide_2025_0_wasm32.whl', 'built for cp313 on pyodide_2025_0_wasm32'],
  ['mine-1.0-py2-none-any.whl', 'built for py2'],
  ['mine-1.0-py3-none-any (1).whl', 'original name'],
])('%s is refused', (name, advice) => {
  expect(() => packagesAmong([name], pyodide)).toThrow(advice);
});

test('two versions of one package are refused', () => {
  const twins = ['My_Tool-1.0-py3-none-any.whl', 'my_tool-2.0-py3-none-any.whl'];
  expect(() => packagesAmong(twins, pyodide)).toThrow('the same package');
});

test('a missing package is refused with the wheels that it still needs', async () => {
  const app = fileOfText('app.py', 'import os, pandas as pd\ndef run(input, task): pass');
  const { message } = await build(app, [fileOf('numpy')]).catch((error) => error);
  const [heading, ...urls] = message.split('\n');
  expect(heading).toMatch(/^app\.py imports pandas.*--file/);
  expect(urls.map((url) => url.trim())).toEqual(
    ['pandas', 'python-dateutil', 'pytz', 'six'].map((name) => pyodide.url + fileOf(name)),
  );
});

test('a wheel that Pyodide does not publish is trusted to hold what is imported', () => {
  const given = packagesAmong(['cv_fork-1.0-py3-none-any.whl'], pyodide);
  expect(() => checkProvided('app.py', ['cv2'], given, pyodide)).not.toThrow();
  expect(() => checkProvided('app.py', ['cv2'], [], pyodide)).toThrow('opencv');
});

test('an app with no run, or saved as UTF-16, is refused', async () => {
  await expect(build(fileOfText('a.py', '# run\ndef main(): pass'))).rejects.toThrow(
    'a.py has no function named run',
  );
  const wide = { name: 'a.py', read: async () => Buffer.from('\ufeffdef run(): 1', 'utf16le') };
  await expect(build(wide)).rejects.toThrow('Save it as UTF-8');
});
