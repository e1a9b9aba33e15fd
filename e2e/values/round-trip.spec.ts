// Seeded tables go from pandas and from R through an echo app in each language, and back.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildWasm, hasClang, NO_CLANG } from '../../packages/runtimes/src/wasi/testing/clang.ts';
import { writeFiles } from '../testing/files.ts';
import { expect, test } from '../testing/fixtures.ts';
import { NO_PANDAS, python } from '../testing/python.ts';

/** Set it to try other tables. */
const SEED = process.env.TABGRID_TEST_SEED ?? '1';
const here = (name: string) => join(import.meta.dirname, name);

const WRITERS = {
  pandas: {
    missing: !python && NO_PANDAS,
    program: [python, here('tables.py')],
    tables: ['comma.csv', 'tab.tsv.gz', 'quoted.csv', 'german.csv', 'arrow.parquet'],
    formats: ['csv', 'jsonl', 'xlsx', 'parquet'],
  },
  R: {
    missing: spawnSync('Rscript', ['--version']).status !== 0 && 'This needs R.',
    program: ['Rscript', here('tables.R')],
    tables: ['spaces.txt', 'tabs.tsv', 'comma.csv', 'german.csv'],
    formats: ['csv'],
  },
};

for (const [name, { missing, program, tables, formats }] of Object.entries(WRITERS)) {
  test(`every value of a table from ${name} comes back equal`, async ({
    cli,
    folder,
    server,
    volunteer,
  }) => {
    test.skip(Boolean(missing) || !hasClang, missing || NO_CLANG);
    await volunteer({ trusted: true });
    expect(await cli(['write', SEED], { program })).toMatchObject({ code: 0 });
    const apps = {
      'echo.js': 'export default (input) => input;',
      'echo.py': 'def run(input, task):\n    return input\n',
      'echo.wasm': buildWasm(here('echo.c')),
    };
    writeFiles(folder, apps);
    const exports = [];
    // Every table must give the same inputs, so each language gets one of them.
    const inputs = new Set();
    for (const [at, table] of tables.entries()) {
      const app = Object.keys(apps)[at % 3];
      const { stdout, stderr, code } = await cli(['submit', app, '--inputs', table]);
      expect(code, stderr).toBe(0);
      const bag = Number(stdout);
      await server.finished(bag);
      const lines = await (await server.request(`/bags/${bag}/results`)).text();
      inputs.add(lines.replace(/,"output":.*/g, ''));
      for (const format of formats) {
        const path = `${table}-${app}.${format}`;
        const reply = await server.request(`/bags/${bag}/results?format=${format}`);
        writeFileSync(join(folder, path), await reply.bytes());
        exports.push(path);
      }
    }
    expect([...inputs]).toHaveLength(1);
    expect(await cli(['check', SEED, ...exports], { program })).toMatchObject({ code: 0 });
  });
}
