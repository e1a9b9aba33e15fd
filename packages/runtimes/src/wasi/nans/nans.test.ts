// Each processor stands in for the other by running a module that was given the other's NaNs.
import binaryen from 'binaryen';
import { describe, expect, test } from 'vitest';
import { processorHere, withNansOf } from './nans.ts';

function wasm(text: string) {
  const module = binaryen.parseText(`(module ${text})`, binaryen.Features.All);
  module.setFeatures(binaryen.Features.All);
  return module.emitBinary();
}

const exportsOf = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
const onArm = (bytes) => exportsOf(withNansOf('arm', bytes));

const OPERATIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  sqrt: Math.sqrt,
};
const NUMBERS = [0, -0, 1.5, -2, Infinity, -Infinity];

describe.each([
  ['f32', Float32Array, Uint32Array, 0xffc0_0000, 0x7fc0_0000],
  ['f32x4', Float32Array, Uint32Array, 0xffc0_0000, 0x7fc0_0000],
  ['f64', Float64Array, BigUint64Array, 0xfff8n << 48n, 0x7ff8n << 48n],
  ['f64x2', Float64Array, BigUint64Array, 0xfff8n << 48n, 0x7ff8n << 48n],
])('%s', (shape, Floats, Bits, ofX86, ofArm) => {
  const type = shape.includes('x') ? 'v128' : shape;
  const operand = (at) => `(${type}.load (i32.const ${at}))`;
  const functions = Object.keys(OPERATIONS).map(
    (name) => `(func (export "${name}") (param i64) (local i32 f32)
      (${type}.store (i32.const 32) (${shape}.${name} ${operand(0)} ${name === 'sqrt' ? '' : operand(16)})))`,
  );
  const module = wasm(`(memory (export "memory") 1) ${functions.join('')}`);
  const [plain, fixed] = [onArm(module), onArm(withNansOf('x86', module))];
  const bitsOf = (value) => new Bits(Floats.of(value).buffer)[0];

  /** The first lane has the operands, and the others have 4. */
  function resultOf(exports, name, ...operands) {
    const { buffer } = exports.memory;
    new Floats(buffer, 0, 8).fill(4);
    for (const [at, bits] of operands.entries()) new Bits(buffer, 16 * at)[0] = bits;
    exports[name](0n);
    if (type === 'v128') expect(new Floats(buffer, 32)[1]).toBe(OPERATIONS[name](4, 4));
    return new Bits(buffer, 32)[0];
  }

  test("arithmetic on ARM makes x86's NaN, and the same numbers as before", () => {
    for (const [name, operation] of Object.entries(OPERATIONS)) {
      for (const [a, b] of NUMBERS.flatMap((a) => NUMBERS.map((b) => [a, b]))) {
        const value = operation(a, b);
        const results = [plain, fixed].map((each) => resultOf(each, name, bitsOf(a), bitsOf(b)));
        expect(results).toEqual(
          Number.isNaN(value) ? [ofArm, ofX86] : [bitsOf(value), bitsOf(value)],
        );
      }
    }
  });

  test("a NaN that is given keeps its sign and payload, as C's NAN and R's NA need", () => {
    const payload = typeof ofArm === 'bigint' ? 1954n : 1954;
    const [signalling, quiet] = [bitsOf(Infinity) + payload, ofArm + payload];
    for (const name of ['add', 'sub', 'mul', 'div']) {
      expect(resultOf(fixed, name, ofArm, bitsOf(1))).toBe(ofArm);
      expect(resultOf(fixed, name, bitsOf(1), signalling)).toBe(quiet);
      expect(resultOf(fixed, name, ofX86, signalling)).toBe(ofX86);
    }
  });
});

test('the processor is told by the NaN that it makes', () => {
  expect(processorHere()).toBe(process.arch === 'x64' ? 'x86' : 'arm');
});

test("arithmetic is found after any other instruction, and never in one's operands", () => {
  // Each number here is the code of an arithmetic instruction, where it can be.
  const others = `
    (type $pair (sub (struct (field (mut i8)) (field (ref null $pair)))))
    (rec (type $list (array (mut f64))) (type $same (func (param f64 (ref null $list)) (result f64))))
    (memory $first 1 1 shared) (memory $second 1) (table 1 funcref) (tag $tag (param i32)) (data "a")
    (func $same (type $same) (param $x f64) (param $list (ref null $list)) (result f64) (local $v v128)
      (drop (i64.const 0x20a0a0a0a0a0)) (drop (f32.const 0x1.252524p-90)) (drop (f64.const -0x1.0a0a0a0a0a0a0p-501))
      (drop (i32.load $second offset=160 (i32.const 160))) (drop (i32.atomic.load offset=160 (i32.const 0)))
      (atomic.fence) (memory.init $second 0 (i32.const 0) (i32.const 0) (i32.const 0))
      (local.set $v (v128.load8_lane offset=160 3 (i32.const 0) (v128.const i64x2 0xa0a0a0a0 0x9292)))
      (drop (struct.get_u $pair 0 (struct.new_default $pair)))
      (drop (block $cast (result (ref null $list)) (br_on_cast $cast anyref (ref null $list) (local.get $list)) (unreachable)))
      (drop (select (result (ref null $list)) (local.get $list) (ref.null $list) (i32.const 1)))
      (drop (block $caught (result i32) (try_table (catch $tag $caught) (throw $tag (i32.const 160))) (i32.const 0)))
      (block $a (block $b (br_table $a $b (i32.const 0))))
      (return_call_indirect (type $same) (f64.div (local.get $x) (local.get $x)) (local.get $list) (i32.const 0)))`;
  const operationsIn = (bytes) => {
    const text = binaryen.readBinary(bytes, binaryen.Features.All).emitText();
    return [...text.matchAll(/\((\w+[._]\w[\w.]*)/g)].map(([, name]) => name).sort();
  };
  const module = wasm(others);
  const [before, after] = [operationsIn(module), operationsIn(withNansOf('x86', module))];
  const isOfCheck = (name) => /^(local\.|f64\.(const|add|eq|ne)$)/.test(name);
  expect(after.filter((name) => !isOfCheck(name))).toEqual(
    before.filter((name) => !isOfCheck(name)),
  );
  expect(after.filter((name) => name === 'f64.ne')).toHaveLength(1);
});
