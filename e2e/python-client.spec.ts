import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './testing/command.ts';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';
import { NO_PYTHON, pythonWith } from './testing/python.ts';
import { scriptedHost } from './testing/scripted-host.ts';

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

test('an executor raises when a recall overturns a result that it gave, and only then', async ({
  startCli,
  folder,
  server,
  volunteer,
}) => {
  test.setTimeout(150_000);
  writeFiles(folder, {
    'main.py': `import sys, joblib, tabgrid
def square(n):
    return n * n
def ending(finish):
    try:
        finish()
        return "stands"
    except tabgrid.Recalled as recalled:
        return str(recalled)

grid = tabgrid.Executor()
wrong, right = grid.map(square, [2]), grid.map(square, [3])
got = next(wrong), next(right), grid.submit(square, 4).result()
def calls():
    yield joblib.delayed(square)(5)
    # joblib asks for this once it has the first result.
    print("got", *got, flush=True)
    sys.stdin.readline()
with joblib.parallel_config(backend="tabgrid", executor=grid):
    print(ending(lambda: joblib.Parallel(2, pre_dispatch=1, batch_size=1)(calls())))
print(ending(lambda: list(wrong)))
print(ending(lambda: list(right)))
print(ending(grid.shutdown))
print(ending(grid.shutdown))`,
  });
  const leave = new AbortController();
  const script = { cores: 4, helpsPeers: false, taskMs: 20, output: '9', signal: leave.signal };
  const liar = scriptedHost(server.url, script);
  await expect.poll(() => server.hosts()).toHaveLength(1);
  const [{ id, owner }] = await server.hosts();
  await server.send('PUT', `/hosts/${id}/trust`, { trusted: true });
  const main = startCli(['main.py'], { program });
  await main.says(/got 9 9 9/).finally(() => leave.abort());
  await liar;
  await server.send('PUT', `/owners/${owner.id}/ban`, { banned: true });
  // The rows have not run again yet, so the script must wait for them.
  main.child.stdin.end('\n');
  await volunteer({ trusted: true });
  const { stdout, stderr } = await main.finished;
  const overturned = (row) => expect.stringContaining(`no longer stand: row ${row} of bag 1.`);
  expect(stdout.trim().split('\n').slice(1), stderr).toEqual([
    overturned(3),
    overturned(0),
    'stands',
    overturned(2),
    'stands',
  ]);
});
