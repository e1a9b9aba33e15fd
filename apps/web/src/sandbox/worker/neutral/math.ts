// Browsers round these functions differently. WebAssembly's arithmetic is the same everywhere, so
// they come from musl's libm, built by scripts/build-libm.js. Hosts must agree on every bit, so
// libm.wasm may never change.
import libm from './libm.wasm';
import { define } from './replace.ts';

type Binary = (x: number, y: number) => number;

export function fixMath(): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(libm));
  const { memory: _, pow, hypot, ...direct } = exports as unknown as Record<string, Binary>;
  const [power, hypotenuse] = [pow, hypot] as [Binary, Binary];
  const { abs } = Math;
  for (const [name, value] of Object.entries(direct)) {
    Object.defineProperty(value, 'name', { value: name });
  }
  define(Math, {
    ...direct,
    pow(base: number, exponent: number): number {
      const x = +base;
      const y = +exponent;
      if (y === 2) return x * x;
      // C gives 1 for these.
      if (abs(x) === 1 && !(abs(y) < Infinity)) return NaN;
      return power(x, y);
    },
    hypot(...sides: number[]): number {
      let length = 0;
      for (let at = 0; at < sides.length; at++) length = hypotenuse(length, sides[at] as number);
      return length;
    },
  });
}
