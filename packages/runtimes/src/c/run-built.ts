// Runs a program that a build has just linked, on this machine's own files, as the build expects.
import { readFileSync } from 'node:fs';
import { WASI } from 'node:wasi';
import { Exit, type Imports, Process } from '../wasi/adapter/process.ts';
import { rewriteInThread } from '../wasi/build/rewrite-thread.ts';
import { moduleIn } from './driver/program-file.ts';

const args = process.argv.slice(2);
const rewritten = await rewriteInThread(moduleIn(readFileSync(args[0] ?? '')), {
  guardsNull: false,
});
if ('fault' in rewritten) throw new Error(`${args[0]} cannot run: ${rewritten.fault}`);

const system = new WASI({
  version: 'preview1',
  args,
  env: { ...process.env, TABGRID_CWD: process.cwd() },
  preopens: { '/': '/' },
});
const imports: Imports = {
  ...system.wasiImport,
  proc_exit(status) {
    throw new Exit(Number(status));
  },
};
const running = await Process.start(
  await WebAssembly.compile(rewritten.module as Uint8Array<ArrayBuffer>),
  imports,
);
system.initialize({ exports: { memory: running.rawMemory } });
let end = running.step();
while (!end) end = running.step();
if (!('status' in end)) console.error('fault' in end ? end.fault : end.thrown);
// As a shell reports an abort.
process.exitCode = 'status' in end ? end.status : 134;
