import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FOLDER, generatedFiles } from './files.ts';

test("the client's generated files match the routes and the settings", async () => {
  const stale = Object.entries(await generatedFiles())
    .filter(([name, text]) => readFileSync(new URL(name, FOLDER), 'utf8') !== text)
    .map(([name]) => name);
  expect(stale, 'Run `npm run generate`, and commit what it writes').toEqual([]);
});
