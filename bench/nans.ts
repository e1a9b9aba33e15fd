// What the checks for NaNs cost an ARM host. They are timed here on whatever processor is at hand.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { boundMemory } from '../packages/runtimes/src/wasi/build/bound-memory.ts';
import { rewriteInThread } from '../packages/runtimes/src/wasi/build/rewrite-thread.ts';
import { withNansOf } from '../packages/runtimes/src/wasi/nans/nans.ts';
import { buildWasm } from '../packages/runtimes/src/wasi/testing/clang.ts';
import { run } from '../packages/runtimes/src/wasi/testing/run.ts';

const KERNELS = join(import.meta.dirname, 'wasi');
const RUNS = 3;
const MEMORY_MIB = 512;

async function secondsOf(work: () => unknown): Promise<number> {
  const seconds: number[] = [];
  for (let at = 0; at < RUNS; at++) {
    const startMs = performance.now();
    await work();
    seconds.push((performance.now() - startMs) / 1000);
  }
  return median(seconds) ?? 0;
}

async function kernel(file: string): Promise<string[]> {
  const built = buildWasm(join(KERNELS, file), '-msimd128');
  const reply = await rewriteInThread(boundMemory(file, built, MEMORY_MIB));
  if ('fault' in reply) throw new Error(reply.fault);
  const outputs = new Set<string>();
  const time = (bytes: Uint8Array): Promise<number> => {
    const module = new WebAssembly.Module(bytes as BufferSource);
    return secondsOf(async () => {
      const { output } = await run(module, '', { settings: { memoryMib: MEMORY_MIB } });
      outputs.add(JSON.stringify(output));
    });
  };
  const [plain, checked] = [await time(reply.module), await time(withNansOf('x86', reply.module))];
  if (outputs.size > 1) throw new Error(`The checks changed the output of ${file}.`);
  return [
    basename(file, '.c'),
    ...[plain, checked, checked / plain].map((each) => each.toFixed(2)),
  ];
}

export default async function costOfChecks(): Promise<string> {
  const rows = [['program', 'plain, s', 'checked, s', 'checked ÷ plain']];
  for (const file of readdirSync(KERNELS)) rows.push(await kernel(file));
  const python = readFileSync(createRequire(import.meta.url).resolve('pyodide/pyodide.asm.wasm'));
  const adding = await secondsOf(() => withNansOf('x86', python));
  return `${markdownTable(rows)}\n\nAdding the checks to Python takes ${adding.toFixed(2)} s.`;
}
