// Browsers round these functions differently. WebAssembly's arithmetic is the same everywhere, so
// they come from musl's libm, built by scripts/build-libm.js. Hosts must agree on every bit, so
// libm.wasm may never change.
import libm from './libm.wasm';
import { define } from './replace.ts';

type Binary = (x: number, y: number) => number;

const LARGE = Number(1n << 400n);
const HEADROOM = Number(1n << 200n);

export function fixMath(): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(libm));
  const { memory: _, pow, hypot, ...direct } = exports as unknown as Record<string, Binary>;
  const [power, hypotenuse] = [pow, hypot] as [Binary, Binary];
  const { abs, sqrt } = Math;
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
      if (sides.length === 2) return hypotenuse(sides[0] as number, sides[1] as number);
      // Scaled by a power of two, which keeps the squares in range and changes no digit.
      let longest = 0;
      for (const side of sides) if (abs(side) > longest) longest = abs(side);
      if (longest === Infinity) return longest;
      const scale =
        longest > LARGE ? 1 / LARGE / HEADROOM : longest < 1 / LARGE ? LARGE * HEADROOM : 1;
      let sum = 0;
      for (const side of sides) sum += side * scale * (side * scale);
      return sqrt(sum) / scale;
    },
  });
}
