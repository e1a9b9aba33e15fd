// The changes to NumPy's compiled code that tabgrid/numpy64.py needs, and cannot make from Python.
import type { PythonEngine } from './emscripten.ts';

/** NumPy's numbers for C's types. */
const [LONG, LONG_LONG, DOUBLE, COMPLEX] = [7, 9, 12, 15];
/** WebAssembly's codes for two instructions. */
const [CONSTANT, CALL] = [0x41, 0x10];
const NEAR_BYTES = 40;
const CORE = /\/numpy\/_core\/_multiarray_umath\.[^/]+\.so$/;

function isAt(code: Uint8Array, at: number, wanted: readonly number[]): boolean {
  return wanted.every((byte, offset) => code[at + offset] === byte);
}

/** Where `call` is next made with the constant `type`, if that is near `from`. Otherwise -1. */
function nextCall(code: Uint8Array, from: number, type: number, call: number[]): number {
  for (let at = from; from >= 0 && at < from + NEAR_BYTES; at++) {
    if (isAt(code, at, [CONSTANT, type, ...call])) return at;
  }
  return -1;
}

/** Each place where a function is called with the constant for `long`, and that call's bytes. */
function* callsWithLong(code: Uint8Array): Generator<[at: number, call: number[]]> {
  for (let at = code.indexOf(CONSTANT); at >= 0; at = code.indexOf(CONSTANT, at + 1)) {
    if (code[at + 1] !== LONG || code[at + 2] !== CALL) continue;
    const indexBytes = 1 + code.subarray(at + 3, at + 8).findIndex((byte) => byte < 0x80);
    yield [at, [...code.subarray(at + 2, at + 3 + indexBytes)]];
  }
}

function widenConstants(code: Uint8Array): void {
  const calls = [...callsWithLong(code)];
  // `dtype(int)` is decided where one function is called for `long`, `double` and `complex` in turn.
  const [ofInt, typeFor] =
    calls.find(
      ([at, call]) => nextCall(code, nextCall(code, at, DOUBLE, call), COMPLEX, call) >= 0,
    ) ?? [];
  if (ofInt === undefined || !typeFor) return;
  // A Python `int` among a ufunc's operands has a stand-in, made by `zeros(0, NULL, type, 0)`.
  const zeros = [CONSTANT, 0, CONSTANT, 0, CONSTANT, LONG, ...typeFor, CONSTANT, 0, CALL];
  for (const [at] of calls) if (at === ofInt || isAt(code, at - 4, zeros)) code[at + 1] = LONG_LONG;
}

/** Changes NumPy's core between the unpacking of its wheel and its linking. */
export function patchNumpyOnLinking(engine: PythonEngine): void {
  const link = engine._emscripten_dlopen_promise;
  engine._emscripten_dlopen_promise = (at, flags) => {
    const path = engine.UTF8ToString(at);
    if (CORE.test(path)) {
      const { buffer, byteOffset, length } = engine.FS.lookupPath(path).node.contents as Uint8Array;
      widenConstants(new Uint8Array(buffer, byteOffset, length));
    }
    return link(at, flags);
  };
}

/** Objects are given by their addresses, which is what `id` returns. */
export function numpyPatcher(engine: PythonEngine): object {
  const words = (): Uint32Array => new Uint32Array(engine.HEAPU8.buffer);
  return {
    read_pointer: (at: number) => words()[at / 4],
    type_modified: (type: number) => engine._PyType_Modified(type),
    /** Makes the C function in `slot`, of two arguments at most, return `wide` in place of `narrow`. */
    widen_result(slot: number, arity: number, narrow: number, wide: number): void {
      const original = engine.wasmTable.get(words()[slot / 4] as number);
      const widened = (first: number, second: number): number => {
        const result = original(first, second) >>> 0;
        if (result !== narrow) return result;
        engine._Py_IncRef(wide);
        return wide;
      };
      const address = engine.addFunction(widened, 'i'.repeat(1 + arity));
      words()[slot / 4] = address;
    },
    /** Makes the object at `start` refer to `next` in place of `old`. */
    swap_member(start: number, sizeBytes: number, old: number, next: number): void {
      const members = words().subarray(start / 4, (start + sizeBytes) / 4);
      engine._Py_IncRef(next);
      members[members.indexOf(old)] = next;
    },
  };
}
