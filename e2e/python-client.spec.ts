import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { NO_PYTHON, pythonWith } from './testing/python.ts';

const python = pythonWith(
  'tabgrid',
  'pytest',
  'pandas',
  'joblib',
  'nbclient',
  'ipykernel',
  'matplotlib',
);
const program = [python];
test.skip(!python, NO_PYTHON);
test.describe.configure({ timeout: 420_000 });

test("the Python client's own tests pass", async ({ cli, volunteer }) => {
  await volunteer({ trusted: true });
  const args = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', join(repository, 'clients/python')];
  const { code, stdout, stderr } = await cli(args, { program });
  expect(code, stdout + stderr).toBe(0);
});

test.describe('with the default settings', () => {
  test.use({ serverFlags: ['--referee', '1'] });

  test('the notebook fits its model through a stranger, and plots it', async ({
    cli,
    folder,
    server,
    volunteer,
  }) => {
    await volunteer();
    const execute = `import nbclient, nbformat, sys
book = nbformat.read(sys.argv[1], 4)
nbformat.write(nbclient.execute(book, timeout=400), "done.ipynb")`;
    const { code, stderr } = await cli(
      ['-c', execute, join(repository, 'examples/epidemic/fit.ipynb')],
      { program },
    );
    expect(code, stderr).toBe(0);
    const outputs = JSON.parse(readFileSync(join(folder, 'done.ipynb'), 'utf8')).cells.flatMap(
      (cell) => cell.outputs ?? [],
    );
    // Deterministic fits to this outbreak give 3.6 to 3.8.
    const r0 = Number(/R0 = ([\d.]+)/.exec(JSON.stringify(outputs))[1]);
    expect(Math.abs(r0 - 3.8)).toBeLessThan(0.4);
    expect(outputs.at(-1).data).toHaveProperty(['image/png']);
    expect(await server.bags()).toMatchObject([
      { verify: 'quorum:2', tasks: { total: 120, done: 120 } },
    ]);
    expect(await server.get('/bags/1/provenance')).toMatchObject({ packages: ['numpy 2.6.0'] });
  });
});

test('an executor rides out a restart of the server', async ({
  startCli,
  folder,
  server,
  volunteer,
}) => {
  writeFiles(folder, {
    'main.py': `import sys, tabgrid
with tabgrid.Executor() as grid:
    square = lambda n: n * n
    before = grid.submit(square, 2)
    before._is_sent.wait()
    print("sent", flush=True)
    sys.stdin.readline()
    print([before.result(), *grid.map(square, [3, 4])] if not grid.submit(square, 0).result() else None)`,
  });
  const script = startCli(['main.py'], { program });
  await script.says(/sent/);
  await server.kill();
  script.child.stdin.end('\n');
  await script.says(/Waiting for it/);
  await server.start();
  await volunteer({ trusted: true });
  expect((await script.finished).stdout).toContain('[4, 9, 16]');
  expect(await server.bags()).toMatchObject([{ tasks: { total: 4 } }]);
});
