import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../testing/files.ts';
import { expect, test } from '../testing/fixtures.ts';
import { NO_PYTHON, pythonWith } from '../testing/python.ts';

const python = pythonWith('numpy');
const FISH = `site,length,mature\n${Array.from({ length: 30 }, (_, n) => `${['bay', 'Cove', 'Arm'][n % 3]},${20 + n * 0.7},${Number(n + 7 * (n % 3) > 20)}`).join('\n')}\n`;
test.describe.configure({ timeout: 240_000 });

test.describe('through a stranger and the referee', () => {
  test.use({ serverFlags: ['--referee', '1'] });

  async function expectNativeResults(
    { cli, folder },
    program,
    name,
    numbers,
    { args, flags = [], env = {} },
  ) {
    cpSync(join(import.meta.dirname, name), join(folder, name));
    writeFiles(folder, { 'fish.csv': FISH });
    const { code, stdout, stderr } = await cli([
      ...['run', name, '--grid', `n=${numbers}`, '--args', args, '--file', 'fish.csv', ...flags],
      ...['--format', 'jsonl', '--files', 'got', '--provenance'],
    ]);
    expect(code, stderr).toBe(0);
    expect(stderr).toContain(`${name} runs as a plain script`);
    const rows = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const [index, n] of numbers.entries()) {
      const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } } as const;
      expect(rows[index].output).toBe(
        execFileSync(program, [name, ...args.replace('{n}', n).split(' ')], options),
      );
      const read = (...path) => readFileSync(join(folder, ...path, 'means.txt'), 'utf8');
      expect(read('got', String(index))).toBe(read('out'));
    }
    return rows[0].provenance.packages;
  }

  test('an argparse script gives what it gives natively', async ({ cli, folder, volunteer }) => {
    test.skip(!python, NO_PYTHON);
    await volunteer();
    const packages = await expectNativeResults(
      { cli, folder },
      python,
      'bootstrap.py',
      [100, 200],
      { args: 'fish.csv --rounds {n}' },
    );
    expect(packages).toEqual(['numpy 2.6.0', expect.stringMatching(/^tzdata 20/)]);
  });

  test('an R script gives what it gives natively, with a package', async ({
    cli,
    folder,
    volunteer,
  }) => {
    await volunteer();
    writeFiles(folder, {
      'laws/DESCRIPTION': 'Package: laws\nVersion: 1.0\n',
      'laws/NAMESPACE': 'export(weight_of)\n',
      'laws/R/laws.R': 'weight_of <- function(length) 0.01 * length^3\n',
    });
    mkdirSync(join(folder, 'library'));
    const options = { cwd: folder, stdio: 'pipe' } as const;
    execFileSync(
      'R',
      ['CMD', 'INSTALL', '--no-byte-compile', '--no-docs', '-l', 'library', 'laws'],
      options,
    );
    execFileSync('tar', ['czf', 'laws_1.0.tgz', '-C', 'library', 'laws'], options);
    const how = {
      args: 'fish.csv {n}',
      flags: ['--file', 'laws_1.0.tgz'],
      env: { R_LIBS: join(folder, 'library') },
    };
    expect(await expectNativeResults({ cli, folder }, 'Rscript', 'model.R', [1, 2], how)).toEqual([
      'laws 1.0',
      'webR 0.6.1',
    ]);
  });
});

test("try compares with this machine's Python, seeded alike, and fails on a difference", async ({
  cli,
  folder,
}) => {
  test.skip(!python, NO_PYTHON);
  writeFiles(folder, {
    'alike.py': `import random, numpy as np, msgspec
def run(input, task):
    return [random.random(), np.random.rand(), np.random.default_rng().normal(), task.random(), np.exp(0.1), msgspec.json.encode(input).decode()]`,
    'narrow.py': 'import struct\nprint(struct.calcsize("l"))',
    // This machine's Python need not have the compiled package, which is here to be run in the browser.
    'local/msgspec.py':
      'import types\njson = types.SimpleNamespace(encode=lambda row: b\'{"n":1}\')',
  });
  const env = {
    PATH: `${join(python, '..')}:${process.env.PATH}`,
    PYTHONPATH: join(folder, 'local'),
  };
  const alike = await cli(['try', 'alike.py', '--grid', 'n=1'], { env });
  expect(alike.stderr).toMatch(
    /Packages: numpy 2.6.0, msgspec.*A run on this machine's python3 agrees/s,
  );
  const narrow = await cli(['try', 'narrow.py', '--grid', 'n=1'], { env });
  expect(narrow.code).toBe(1);
  expect(narrow.stderr).toContain('differ by more than rounding: output was 4, and then 8');
});

test("try compares with this machine's R, seeded alike", async ({ cli, folder }) => {
  writeFiles(folder, {
    'app.R': `run <- function(input, task) {
  writeLines(format(runif(2)), "draws.txt")
  data.frame(x = rnorm(2) * input$x, own = task$random(), label = c(input$label, NA), far = c(-Inf, NaN))
}`,
    'rows.csv': 'x,label\n0.1,"é""\\"\n',
  });
  const { code, stderr } = await cli(['try', 'app.R', '--inputs', 'rows.csv']);
  expect(code, stderr).toBe(0);
  expect(stderr).toContain("A run on this machine's Rscript agrees");
});
