// Runs an app's `compare` in QuickJS: an interpreter inside WebAssembly, given nothing of the server.
import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { isLongWhole, numberText, readWritten, writeValue } from '@tabgrid/core';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from 'quickjs-emscripten-core';

export interface Job {
  /** A module that exports `compare`. */
  code: string;
  /** JSON texts. Without them the module is only loaded. */
  outputs?: [string, string];
}

/** With a fault, the outputs count as different. */
export type Finding = { agree: boolean; fault?: string };

/** Node's types leave it out. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

const WASM_PAGE_BYTES = 65_536;
const MEMORY_BYTES = 128 * 2 ** 20;
const STACK_BYTES = 256 * 2 ** 10;
/** Steps (calls and turns of loops) rather than time, so that a busy server reaches the same verdict. */
const STEPS = { base: 1_000_000, perCharacter: 5, perInterrupt: 10_000 };
const FAULT_CHARACTERS = 300;

/** Inert stand-ins for what apps often touch at their top level, which tree-shaking must keep. */
const PRELUDE = `globalThis.console = new Proxy({}, { get: () => () => {} });
globalThis.TextDecoder = globalThis.TextEncoder = class {};`;
const CALL = `({ compare }, a, b) => {
  if (typeof compare !== 'function') return 'is not a function';
  if (a === undefined) return true;
  const revive = (_, value) => {
    const text = value?.$number;
    if (typeof text !== 'string' || Object.keys(value).length > 1) return value;
    return /^-?\\d{16,}$/.test(text) ? BigInt(text) : /^(NaN|-?Infinity)$/.test(text) ? Number(text) : value;
  };
  const read = (text) => JSON.parse(text, text.includes('$number') ? revive : undefined);
  const agree = compare(read(a), read(b));
  if (typeof agree === 'boolean') return agree;
  return 'returned ' + (agree instanceof Promise ? 'a promise' : typeof agree) + ', not true or false';
}`;

/** QuickJS miscounts its memory under WebAssembly, so the bound is on the instance. */
export function newInterpreter(): Promise<QuickJSWASMModule> {
  const wasmMemory = new WebAssembly.Memory({
    initial: 256,
    maximum: MEMORY_BYTES / WASM_PAGE_BYTES,
  });
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
}

/** The interpreter's `JSON.parse` would round a long whole number, so that is tagged as NaN is. */
function withTags(output: string): string {
  return writeValue(readWritten(output), (value) =>
    isLongWhole(String(value)) && typeof value !== 'number'
      ? `{"$number":"${value}"}`
      : numberText(value),
  );
}

function call(context: QuickJSContext, scope: Scope, { code, outputs }: Job): boolean | string {
  const evaluate = (source: string, type: 'global' | 'module'): QuickJSHandle =>
    scope.manage(context.evalCode(source, 'compare.js', { type }).unwrap());
  evaluate(PRELUDE, 'global');
  const caller = evaluate(CALL, 'global');
  const loading = evaluate(code, 'module');
  context.runtime.executePendingJobs().unwrap();
  const loaded = context.getPromiseState(loading);
  if (loaded.type === 'pending') return 'awaits something that never comes';
  const exported = scope.manage(context.unwrapResult(loaded));
  const texts = (outputs ?? []).map((text) => scope.manage(context.newString(withTags(text))));
  const answer = context.callFunction(caller, context.undefined, exported, ...texts);
  return context.dump(scope.manage(answer.unwrap()));
}

/** Each job gets a new runtime, so no output can leave anything behind for the next. */
export function interpret(interpreter: QuickJSWASMModule, job: Job): Finding {
  const steps = STEPS.base + STEPS.perCharacter * (job.outputs?.join('').length ?? 0);
  let taken = 0;
  return Scope.withScope((scope) => {
    const runtime = scope.manage(interpreter.newRuntime({ maxStackSizeBytes: STACK_BYTES }));
    runtime.setInterruptHandler(() => {
      taken += STEPS.perInterrupt;
      return taken > steps;
    });
    const context = scope.manage(runtime.newContext());
    try {
      const answer = call(context, scope, job);
      return typeof answer === 'boolean' ? { agree: answer } : { agree: false, fault: answer };
    } catch (error) {
      const fault =
        taken > steps
          ? `was stopped after ${steps.toLocaleString('en-US')} steps`
          : `threw ${String(error).slice(0, FAULT_CHARACTERS)}`;
      return { agree: false, fault };
    }
  });
}
