// The tiny tasks on which a host proves a runtime, each joined to the runtime's real adapter.
// Python's is in its adapter, since a host fetches the interpreter only for a Python bag.
import type { KnownTask } from '@tabgrid/core';
import binaryen from 'binaryen';
import { withSettings } from './adapter.ts';
import type { Settings } from './wasi/adapter/settings.ts';

/** The functions of `Math` are the worker's own, and run as WebAssembly. */
const JAVASCRIPT = `async function TABGRID_APP() {
  return { default: () => [Math.exp(1), new Date(0).getHours(), String(3n ** 40n)] };
}
`;

/** Prints 42, by way of SIMD, bulk memory and the other features that compilers use by default. */
const WASI = `(module
  (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
  (memory (export "memory") 1)
  (data (i32.const 0) "\\10\\00\\00\\00\\02\\00\\00\\00")
  (func (export "_start")
    (memory.fill (i32.const 16) (i32.trunc_sat_f64_s (f64.const 52.5)) (i32.const 1))
    (i32.store8 (i32.const 17) (i32x4.extract_lane 3 (i32x4.splat (i32.extend8_s (i32.const 50)))))
    (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))))`;

const WASI_SETTINGS: Settings = {
  args: [['known']],
  memoryMib: 1,
  checkpoints: false,
  resultBytes: 1024,
  outputBytes: 1024,
  checkpointBytes: 1024,
};

function assemble(text: string): number[] {
  const module = binaryen.parseText(text);
  const bytes = [...module.emitBinary()];
  module.dispose();
  return bytes;
}

/** `adapters` holds each built adapter by its name. */
export function knownTasks(adapters: { javascript: string; wasi: string }): KnownTask[] {
  return [
    {
      runtime: 'javascript',
      code: JAVASCRIPT + withSettings(adapters.javascript, {}),
      assets: {},
      output: '[2.718281828459045,0,"12157665459056928801"]',
    },
    {
      runtime: 'wasi',
      code: withSettings(adapters.wasi, WASI_SETTINGS),
      assets: { 'program.wasm': assemble(WASI) },
      output: '42',
    },
  ];
}
