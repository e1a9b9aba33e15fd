// `npm run bench [NAME...]` prints the tables that docs/evaluation quotes. Each NAME.ts here is one benchmark.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { markdownTable } from 'markdown-table';

/** Those of docs/evaluation/performance.md, which run when none is named. */
const SPEED = [
  'throughput',
  'executor',
  'repeatable',
  'checkpoint-cost',
  'dispatch',
  'first-task',
  'crowd',
  'locks',
  'isolation',
  'sizes',
];

const all = readdirSync('bench')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -3));
const names = process.argv.length > 2 ? process.argv.slice(2) : SPEED;
const unknown = names.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from ${all.join(', ')}.`);
  process.exit(1);
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
);
const scores = [];
const keep = ({ work, peer = '', target, measured, met }) =>
  scores.push([work, peer, target, measured, met ? 'met' : 'missed']);
for (const name of names) {
  const { default: benchmark } = await import(`./${name}.ts`);
  console.log(`\n## ${name}\n\n${await benchmark(keep)}`);
}
if (scores.length > 0) {
  const table = markdownTable([['work', 'peer', 'target', 'measured', ''], ...scores]);
  console.log(`\n## Targets\n\n${table}`);
}
