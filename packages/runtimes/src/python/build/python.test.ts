import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileOfText } from '../../runtime.ts';
import { gather } from './gather.ts';
import { outlineOf } from './outline.ts';
import { python } from './python.ts';

const build = (app, modules = {}, settings = {}) =>
  python.build({
    limits: {},
    app: typeof app === 'string' ? fileOfText('a.py', app) : app,
    modules: Object.entries(modules).map(([name, text]) => fileOfText(name, text)),
    files: [],
    packageSources: {},
    ...settings,
  });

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
    'lazy.py': 'f"{x["#"]}"; importlib.import_module("named")',
    'named.py': '',
    'requirements.txt': 'import in_text',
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

test('an import is as needed as the place where it stands', () => {
  const code = `import a.b
try:
    import c
except E: import d
from e import f
def g():
    import h
if TYPE_CHECKING: import never
else: import i
if __name__ == '__main__':
    import j
important = "import k"`;
  const { imports } = outlineOf(Buffer.from(code));
  expect(
    imports.map(({ path, need, isInMain }) => `${path[0]} ${isInMain ? 'main' : need}`),
  ).toEqual([
    ...['a certain', 'c guarded', 'd guarded', 'e certain', 'h possible', 'i possible', 'j main'],
  ]);
});

test.each([
  ['def run(input, task): pass', false],
  ['async def run(row, task=None, /, *, extra=1): pass', false],
  ['@wrap\ndef run(x): pass', false],
  ['try:\n  run = make()\nexcept E: pass', false],
  ['from model import go as run', false],
  ['from model import *', false],
  ['# run\ndef main(): pass', true],
  ['def run(args): pass\nrun(1)', true],
  ['def run(a, b, c): pass', true],
  ['from subprocess import run', true],
  ['from math import *\nfor run in range(3): pass', true],
  ['class A:\n  def run(self, x): pass', true],
])('%j runs as a script: %s', async (source, isScript) => {
  const built = await build(source, { 'model.py': 'def run(input, task): pass' });
  expect(built.isScript).toBe(isScript);
  expect(built.notes[0]).toContain(isScript ? 'plain script, since it has no run' : 'as an app');
});

test('--args makes a script of an app, and rows are checked against it', async () => {
  const built = await build('def run(input, task): pass', {}, { args: '{n}' });
  expect(built.notes[0]).toContain('plain script, since --args was given');
  expect(() => built.checkInput({ m: 1 }, 0)).toThrow('no such column');
});

test('an app that was saved as UTF-16 is refused', async () => {
  const wide = { name: 'a.py', read: async () => Buffer.from('\ufeffdef run(): 1', 'utf16le') };
  await expect(build(wide)).rejects.toThrow('Save it as UTF-8');
});
