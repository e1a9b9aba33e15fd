// `npm run bench [NAME...]` prints the tables that docs/ quotes. Each NAME.ts here is one benchmark.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const all = readdirSync('bench')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -3));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from ${all.join(', ')}.`);
  process.exit(1);
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
);
for (const name of names) {
  const outfile = resolve('node_modules/.cache/bench', `${name}.mjs`);
  await build({
    entryPoints: [`bench/${name}.ts`],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['playwright-core', '@playwright/test'],
    // Bundled CommonJS modules still call require.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  const benchmark = (await import(pathToFileURL(outfile).href)).default;
  console.log(`\n## ${name}\n\n${await benchmark()}`);
}
