import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagesIn } from '../../packages/names.ts';
import { packageSourcesOf } from '../../packages/sources.ts';
import { startMirror, tempFolder } from '../../packages/testing/mirror.ts';
import { fileOfText } from '../../runtime.ts';
import { interpreter } from '../testing/harness.ts';
import { wheelOf } from '../testing/wheel.ts';
import { Catalogue } from './catalogue.ts';
import { readDistribution } from './pyodide.ts';
import { python } from './python.ts';
import standard from './standard-modules.json' with { type: 'json' };
import { wheelNamed } from './wheels.ts';

const pyodide = await readDistribution();
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

function wheel(
  name,
  version,
  { requires = [], module = name, tag = 'py3-none-any', ...listed } = {},
) {
  const bytes = wheelOf(name, { [`${module}/__init__.py`]: '' }, version, requires);
  return { name, filename: `${name}-${version}-${tag}.whl`, bytes, listed };
}

const WHEELS = [
  wheel('model', '1.0'),
  wheel('model', '2.0', {
    requires: [
      'solver',
      'Plot_Kit>=1 ; extra == "plots"',
      'colorama; sys_platform == "win32"',
      'old; python_version < "3.9"',
    ],
  }),
  wheel('model', '2.1', { yanked: true }),
  wheel('model', '2.2', { 'requires-python': '>=3.15' }),
  wheel('model', '3.0rc1'),
  wheel('solver', '1.9'),
  wheel('solver', '1.10', { tag: `cp314-cp314-${pyodide.platform}` }),
  wheel('solver', '2.0', { tag: 'cp314-cp314-manylinux_2_28_x86_64' }),
  wheel('plot_kit', '1.0', { module: 'pk', requires: ['solver (<1.10)'] }),
  wheel('native', '1.0', { tag: 'cp314-cp314-win_amd64' }),
  wheel('helpers', '1.0', { module: 'other' }),
  wheel('tzdata', '2099.1'),
];

function indexOf(wheels, asHtml = false) {
  const files = {};
  for (const { name } of wheels) {
    const own = wheels.filter((each) => each.name === name);
    const listed = own.map(({ filename, bytes, listed }) => {
      files[`/files/${filename}`] = bytes;
      return {
        filename,
        url: `../files/${filename}`,
        hashes: { sha256: sha256(bytes) },
        ...listed,
      };
    });
    const links = listed.map(
      ({ filename, url, hashes }) => `<a href="${url}#sha256=${hashes.sha256}">${filename}</a>`,
    );
    files[`/${name.replace('_', '-')}/`] = asHtml
      ? links.join('')
      : JSON.stringify({ files: listed });
  }
  return files;
}

const given = ({ filename, bytes }) => ({ name: filename, read: async () => bytes });

async function build(source, place, { modules = {}, files = [] } = {}) {
  const built = await python.build({
    limits: {},
    app: fileOfText('app.py', `${source}\ndef run(input, task): pass`),
    modules: Object.entries(modules).map(([name, text]) => fileOfText(name, text)),
    files,
    packageSources: packageSourcesOf([place]),
  });
  return { ...built, packages: packagesIn(built.assets) };
}

test('an import brings the newest wheel that hosts can run, and what that needs', async () => {
  const { url, asked } = await startMirror(indexOf(WHEELS));
  const { packages, notes } = await build('import os, model.laws', url);
  expect(packages).toEqual(['model 2.0', 'solver 1.10']);
  expect(notes).toContain('Packages: model 2.0, solver 1.10.');
  await build('import mine', url, { modules: { 'mine.py': 'from solver import x' } });
  expect(asked.filter((path) => path.startsWith('/files/'))).toHaveLength(2);
});

test('a PEP 723 header chooses versions and extras, and a late bound is met', async () => {
  const { url } = await startMirror(indexOf(WHEELS));
  const header = (...lines) =>
    `# /// script\r\n# dependencies = ${JSON.stringify(lines)}\r\n# ///\r\n`;
  expect((await build(`${header('Model<2')}import model`, url)).packages).toEqual(['model 1.0']);
  expect((await build(header('model==3.0rc1'), url)).packages).toEqual(['model 3.0rc1']);
  expect((await build(`${header('model[Plots]')}import pk`, url)).packages).toEqual([
    'model 2.0',
    'solver 1.9',
    'plot_kit 1.0',
  ]);
  await expect(build(header('model>=9'), url)).rejects.toThrow('other versions: 3.0rc1, 2.0, 1.0');
  await expect(build(header('model @ http://127.0.0.1/x.whl'), url)).rejects.toThrow('no address');
});

test('a requirements file beside the app bounds and names packages, and one that is given needs them', async () => {
  const { url } = await startMirror(indexOf(WHEELS));
  const text =
    '-i http://127.0.0.1/other\n\n# pins\nmodel==1.0 \\\n  --hash=sha256:ab\nplot-kit  # plots\n';
  const modules = { 'requirements.txt': `${text}native\n-e .\n` };
  expect((await build('import model', url, { modules })).packages).toEqual(['model 1.0']);
  expect((await build('import pk', url, { modules })).packages).toEqual([
    'plot_kit 1.0',
    'solver 1.9',
  ]);
  const files = [
    { name: 'requirements.txt', read: async () => Buffer.from(`\ufeff${text}`, 'utf16le') },
  ];
  expect((await build('', url, { files })).packages).toEqual([
    'model 1.0',
    'plot_kit 1.0',
    'solver 1.9',
  ]);
});

test('only an import that is sure to run can stop a bag', async () => {
  const { url, asked } = await startMirror(indexOf(WHEELS));
  await expect(build('import native', url)).rejects.toThrow(
    'app.py needs native, which has no wheel for browsers',
  );
  await expect(build('import helpers', url)).rejects.toThrow('Give helpers.py with --file');
  const source =
    'import zoneinfo\ndef f(): import native\ntry: import solver\nexcept E: pass\nif __name__ == "__main__": import model';
  const { packages, notes } = await build(source, url);
  expect(packages).toEqual(['tzdata 2099.1']);
  expect(notes.at(-1)).toMatch(/^A task that imports native will fail/);
  expect(asked).not.toContain('/solver/');
});

test("a mirror's pages may be HTML, and a file with another hash is refused", async () => {
  const files = indexOf([WHEELS[0], WHEELS[5]], true);
  const { url } = await startMirror({
    ...files,
    [`/files/${WHEELS[5].filename}`]: WHEELS[0].bytes,
  });
  expect((await build('import model', url)).packages).toEqual(['model 1.0']);
  await expect(build('import solver', url)).rejects.toThrow('its hash differs');
});

test("Pyodide's build comes first, and must have the hash in its lock file", async () => {
  const [own, other] = [wheel('six', '1.0'), wheel('six', '2.0')];
  const { file_name } = pyodide.packages.get('six');
  const { url } = await startMirror({ ...indexOf([other]), [`/pyodide/${file_name}`]: own.bytes });
  await expect(build('import six', url)).rejects.toThrow('its hash differs');
  const six = { ...pyodide.packages.get('six'), sha256: sha256(own.bytes) };
  const catalogue = new Catalogue(packageSourcesOf([url]), {
    ...pyodide,
    packages: new Map([['six', six]]),
  });
  expect((await catalogue.best('six', [])).file).toBe(file_name);
  expect((await catalogue.best('six', [{ versions: '>=2' }])).file).toBe(other.filename);
});

test('with no network, what was fetched before still serves, and the rest says what to do', async () => {
  const { url, close } = await startMirror(indexOf(WHEELS));
  await build('import solver', url);
  close();
  expect((await build('import solver', url)).packages).toEqual(['solver 1.10']);
  const secret = url.replace('//', '//me:secret@');
  const { message } = await build('import model', secret).catch((error) => error);
  expect(message).toMatch(
    /^app.py needs model, but http.* could not be fetched .*--file.*--packages/,
  );
  expect(message).not.toContain('secret');
});

test('a folder serves as a mirror does, and a given wheel needs neither', async () => {
  const folder = tempFolder();
  for (const { filename, bytes } of WHEELS.slice(0, 2).concat(WHEELS[5]))
    writeFileSync(join(folder, filename), bytes);
  expect((await build('import model', folder)).packages).toEqual(['model 2.0', 'solver 1.9']);
  const files = [given(WHEELS[8])];
  expect((await build('import pk', folder, { files })).packages).toEqual(['solver 1.9']);
  expect((await build('import pk', 'off', { files })).packages).toEqual([]);
  await expect(build('import model', 'off')).rejects.toThrow('this server fetches no packages');
  expect(() => packageSourcesOf([join(folder, 'none')])).toThrow('a folder, a URL or off');
});

test.each([
  ['mine-1.0-cp314-cp314-win_amd64.whl', 'ends in py3-none-any.whl'],
  ['mine-1.0-cp313-cp313-pyodide_2025_0_wasm32.whl', 'built for cp313 on pyodide_2025_0_wasm32'],
  ['mine-1.0-py2-none-any.whl', 'built for py2'],
  ['mine-1.0-py3-none-any (1).whl', 'original name'],
  ['mine-1.0-py3-none-any.whl', 'is damaged'],
])('%s is refused', async (name, advice) => {
  await expect(build('', 'off', { files: [fileOfText(name, '')] })).rejects.toThrow(advice);
});

test('two versions of one package are refused', async () => {
  await expect(build('', 'off', { files: WHEELS.slice(0, 2).map(given) })).rejects.toThrow(
    'the same package',
  );
});

test('what is known of Pyodide is of the installed one', () => {
  const wheels = [...pyodide.packages.values()].filter(({ file_name }) =>
    file_name.endsWith('.whl'),
  );
  expect(wheels.length).toBeGreaterThan(200);
  expect(wheels.filter(({ file_name }) => !wheelNamed(file_name, pyodide)?.fits)).toEqual([]);
  const { version } = JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve('pyodide/package.json'), 'utf8'),
  );
  expect(packageSourcesOf().pyodide).toContain(`/v${version}/`);
  const listed = interpreter.pyodide.runPython(
    'import sys; " ".join(sorted(sys.stdlib_module_names))',
  );
  expect(standard).toEqual(listed.split(' '));
});
