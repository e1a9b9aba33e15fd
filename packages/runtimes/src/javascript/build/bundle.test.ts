import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { mapStack } from '@tabgrid/core/stack';
import { expect, onTestFinished, test } from 'vitest';
import { bundleFromDisk, compileApp } from './bundle.ts';

const APP =
  "import { half } from './lib/half.js';\nexport default function run(n: number) {\n  return half(n);\n}";
const HALF =
  "type N = number;\n\nexport function half(n: N) {\n  if (n % 2) throw new Error('odd');\n  return n / 2;\n}";

const load = (code: string) =>
  runInNewContext(code.replace(/export \{[^}]*\};/, 'run;'), {}, 'app.js');

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-app-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'lib'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const ways = {
  uploaded: () =>
    compileApp({ name: 'main.ts', source: APP }, [{ name: 'lib/half.ts', source: HALF }]),
  'bundled by the CLI': async () => {
    const folder = folderWith({ 'main.ts': APP, 'lib/half.ts': HALF });
    return compileApp(
      { name: 'main.ts', source: (await bundleFromDisk(join(folder, 'main.ts'))).code },
      [],
    );
  },
};

test.for(Object.keys(ways))('a TypeScript app, %s, runs and blames its own lines', async (way) => {
  const { code, sourceMap } = await ways[way]();
  const run = load(code);
  expect(run(8)).toBe(4);
  const stack = await Promise.resolve(7)
    .then(run)
    .catch((error) => error.stack);
  expect(mapStack(stack, sourceMap)).toMatch(/\(lib\/half\.ts:4:\d+\)\n.*\(main\.ts:3:10\)/);
});

test("an upload cannot import from the server's disk", async () => {
  const path = join(folderWith({ 'secret.json': '"hidden"' }), 'secret.json');
  const source = `import secret from ${JSON.stringify(path)}; export default () => secret;`;
  await expect(compileApp({ name: 'app.js', source }, [])).rejects.toThrow(
    /app.js:1:20: .* was not uploaded/,
  );
});

test.for([
  ['app.js', 'export default () => {\n  return 1 +;\n}', /^app.js:2:13: Unexpected ";"/],
  ['app.js', 'export function run() {}', /no default export/],
] as const)('%s holding %j is refused with the cause', async ([name, source, message]) => {
  await expect(compileApp({ name, source }, [])).rejects.toThrow(message);
});
