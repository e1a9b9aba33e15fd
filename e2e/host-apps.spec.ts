import { expect, test } from './testing/fixtures.ts';

test('a TypeScript app gets its input, index, files, random numbers and log', async ({
  server,
  volunteer,
}) => {
  const app = `interface Row { word: string }
  export default async function run({ word }: Row, task: any): Promise<object> {
    const bytes: Uint8Array = await task.file('table.bin');
    const seen = [...bytes];
    bytes.fill(9);
    console.log('saw', word, { big: 1n });
    await task.checkpoint({ word }, 1);
    const { index, parents, restored } = task;
    return { word, seen, index, parents, fresh: restored === undefined, draw: task.random() };
  }`;
  const settings = { appName: 'app.ts', files: { 'table.bin': Uint8Array.of(0, 255, 7) } };
  const rows = [{ word: 'één' }, { word: 'two' }];
  const outputs = async (bag) => (await server.finished(bag)).map(({ output }) => output);
  await volunteer();

  const bag = await server.submit(app, rows, settings);
  const [first, second] = await outputs(bag);
  const shared = { seen: [0, 255, 7], parents: {}, fresh: true, draw: expect.any(Number) };
  expect(first).toEqual({ ...shared, word: 'één', index: 0 });
  expect(second).toEqual({ ...shared, word: 'two', index: 1 });
  expect(second.draw).not.toBe(first.draw);
  expect((await server.story(bag, 1)).attempts[0].log).toBe('saw two { big: 1n }\n');

  const { seed } = await server.status(bag);
  const again = await server.submit(app, rows, { ...settings, seed });
  expect(await outputs(again)).toEqual([first, second]);
  const [reseeded] = await outputs(await server.submit(app, rows, settings));
  expect(reseeded.draw).not.toBe(first.draw);
});

test("a worker is reused for a bag's tasks, and never for another bag", async ({
  server,
  volunteer,
}) => {
  const app = `export function setup() {
    let runs = 0;
    return () => ++runs;
  }
  export default (input, task) => task.shared();`;
  await volunteer();
  const first = await server.finished(await server.submit(app, [{}, {}, {}]));
  expect(first.map(({ output }) => output).sort()).toEqual([1, 2, 3]);
  expect(await server.finished(await server.submit(app, [{}]))).toMatchObject([{ output: 1 }]);
});

test.describe('failures', () => {
  test.use({ serverFlags: ['--limit', 'failedAttempts=1', '--limit', 'checkpointBytes=1000'] });

  test('each way that an app can fail fails only its own task', async ({ server, volunteer }) => {
    const ways = [
      ['throw new RangeError("too hot")', 'too hot'],
      ['return Promise.reject(new Error("rejected"))', 'rejected'],
      ['throw { code: 7 }', '{ code: 7 }'],
      [
        'setTimeout(() => { throw new Error("in a timer"); }); await new Promise(() => {})',
        'in a timer',
      ],
      ['Promise.reject(new Error("unhandled")); await new Promise(() => {})', 'unhandled'],
      ['close()', 'close()'],
      ['return { mean: [() => 1] }', 'output.mean[0]'],
      ['return "é".repeat(600_000)', 'outputBytes'],
      ['await task.file("absent.csv")', 'no file named "absent.csv"'],
      ['for (;;) await task.checkpoint(new Uint8Array(2000))', 'checkpointBytes'],
      ['setTimeout(() => { throw new Error("too late"); }, 20); return "fine"'],
      ['await new Promise((resolve) => setTimeout(resolve, 100)); return "fine"'],
    ];
    const app = `const ways = [${ways.map(([body]) => `async (task) => { ${body}; }`).join(',\n')}];
      export default (input, task) => ways[task.index](task);`;
    await volunteer({ trusted: true });
    const bag = await server.submit(
      app,
      ways.map(() => ({})),
      { policy: 'wq' },
    );

    await expect.poll(() => server.results(bag), { timeout: 90_000 }).toHaveLength(ways.length);
    const results = await server.results(bag);
    expect(results.map(({ output, error }) => output ?? error.message)).toEqual(
      ways.map(([, message]) => (message ? expect.stringContaining(message) : 'fine')),
    );
    const { stack } = (await server.story(bag, 0)).attempts[0].error;
    expect(stack).toMatch(/^RangeError: too hot(\n +at .*app\.js:\d+:\d+\)?)+$/);
  });

  test('quick tasks that follow each other in a worker keep their own ends', async ({
    server,
    volunteer,
  }) => {
    const app = `let busy = false;
    export default async ({ n }, task) => {
      if (busy) throw new Error('two at once');
      busy = true;
      console.log('task', n);
      if (n % 7 === 0) await new Promise((resolve) => setTimeout(resolve, 2));
      if (n % 100 === 50) await task.saveFile('n.bin', Uint8Array.of(n));
      busy = false;
      if (n % 100 === 99) throw new Error('failed ' + n);
      return n;
    }`;
    const rows = Array.from({ length: 400 }, (_, n) => ({ n }));
    await volunteer({ trusted: true, cores: 2 });
    const bag = await server.submit(app, rows);

    await expect.poll(() => server.results(bag)).toHaveLength(rows.length);
    const results = await server.results(bag);
    expect(results.map(({ output, error }) => output ?? error.message)).toEqual(
      rows.map(({ n }) => (n % 100 === 99 ? `failed ${n}` : n)),
    );
    expect(results.filter(({ files }) => files).map(({ index }) => index)).toEqual([
      50, 150, 250, 350,
    ]);
    for (let n = 245; n < 305; n++) {
      const logs = (await server.story(bag, n)).attempts.flatMap(({ log }) => log ?? []);
      expect(new Set(logs)).toEqual(new Set([`task ${n}\n`]));
    }
  });

  test('an app that cannot be loaded fails its tasks with the reason', async ({
    server,
    volunteer,
  }) => {
    await volunteer({ trusted: true });
    for (const [app, message] of [
      ['throw new Error("at the top"); export default () => 1', 'at the top'],
      ['export default 5', 'no default export that is a function'],
    ]) {
      const bag = await server.submit(app, [{}]);
      await expect
        .poll(() => server.results(bag))
        .toMatchObject([{ error: { message: expect.stringContaining(message) } }]);
    }
  });
});
